import { beforeEach } from 'vitest';
import { builtInLineup } from '../../emby-mcp/src/demo/emby/live-tv/lineup.ts';
import { sharedHousehold } from '../support/household.ts';

export const HOUR_MS = 3_600_000;

/** A zone in which it is now between noon and one, so that no test meets a midnight that it did not ask for. */
export function zoneAtNoon() {
  const ahead = 12 - new Date().getUTCHours();
  return `Etc/GMT${ahead > 0 ? '-' : '+'}${Math.abs(ahead)}`;
}

/** The guide begins a little before now, so that what is on stays on for the length of a test file. */
export const guideStart = Date.now() - 5 * 60_000;

/** A household with the built-in channels and these, with idle players and no timers before each test. */
export function houseWithTv(channels = [], options = {}) {
  const simulator = { commandDelayMs: 1, channels: [...builtInLineup(guideStart), ...channels] };
  const house = sharedHousehold(options, { simulator, variables: { TZ: zoneAtNoon() } });
  beforeEach(() => {
    house.emby.dvr.cancelAll();
    for (const player of Object.values(house.emby.players)) player.jumpTo(-1);
  });
  return house;
}

/** A channel that shows each of these for an hour, from the start of the guide. */
export const channel = (number, name, ...shows) => ({
  number,
  name,
  programs: shows.map((show, hour) => ({
    ...(typeof show === 'string' ? { name: show } : show),
    start: guideStart + hour * HOUR_MS,
    minutes: 60,
  })),
});
