import { describe, expect, test } from 'vitest';
import { readLines } from '../search/scoring/catalogue.ts';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';
import { hasShared, needsShared, sharedPath } from '../support/shared.ts';

useVirtualClock();

const SECOND = 10_000_000;

function arrange({ library, watch = [], players = [{ name: 'Lounge' }] }, { emby, home }, ids, screens) {
  const userId = emby.users.admin.id;
  for (const { title, key = title, series, aired, end, ...rest } of library) {
    ids.set(
      key,
      emby.addItem({ ...rest, name: title, series: ids.get(series), premiereDate: aired, numberEnd: end }).id,
    );
  }
  for (const { item, seconds, at, ...state } of watch) {
    emby.setUserData(userId, ids.get(item), { ...state, positionTicks: seconds && seconds * SECOND, lastPlayed: at });
  }
  for (const player of Object.values(emby.players)) player.close();
  const player_links = [];
  for (const { name, playing, seconds = 0, tvOff } of players) {
    const player = emby.addPlayer({ name, userId });
    screens.push(player);
    if (playing) player.play([ids.get(playing)], seconds * SECOND);
    if (tvOff) {
      // The TV is given no player, so that the session outlives it.
      const entityId = 'media_player.tv';
      home.addTv({ entityId, kind: 'webostv', name, off: true });
      player_links.push({ names: name, emby_device_id: player.deviceId, ha_entity: entityId });
    }
  }
  return { player_links, default_player: players.length === 1 ? players[0].name : undefined };
}

function check(wanted, result, ids, screens) {
  const idsOf = (keys) => keys.map((key) => ids.get(key));
  const player = screens.find(({ name }) => name === wanted.on) ?? screens[0];
  const queue = player.state.queue.map(({ id }) => id);
  if (wanted.orAsks && result.status === 'choose')
    return expect(screens.flatMap(({ received }) => received)).toEqual([]);
  // An app puts the earlier episodes of a series ahead of the one that it was sent.
  const ahead = queue.slice(queue.indexOf(player.nowPlaying?.id));
  if (wanted.plays) expect(ahead.slice(0, wanted.plays.length)).toEqual(idsOf(wanted.plays));
  if (wanted.all) expect(queue.toSorted()).toEqual(idsOf(wanted.all).sort());
  if (wanted.shuffled) expect(queue).not.toEqual(idsOf(wanted.all));
  if (wanted.among) expect(idsOf(wanted.among)).toEqual(expect.arrayContaining([queue[0], ...queue]));
  // To within 50 seconds, since a player runs on while the program starts.
  const seconds = wanted.seconds ?? wanted.position;
  if (seconds !== undefined) expect(player.state.positionTicks / SECOND).toBeCloseTo(seconds, -2);
  if (wanted.first) expect(idsOf(wanted.first)).toContain((result.items?.[0] ?? result).item_id);
  if (wanted.online === false) expect(result.filter((row) => row.online !== false)).toEqual([]);
}

describe.skipIf(!hasShared)(needsShared('libraries as people really keep them'), () => {
  for (const row of hasShared ? readLines(sharedPath('speech/library-cases.jsonl')) : []) {
    test(row.id, async ({ onTestFinished }) => {
      const [ids, screens] = [new Map(), []];
      const { call } = await household((simulators) => arrange(row, simulators, ids, screens), {
        simulator: { library: [] },
        cleanUp: onTestFinished,
      });
      const args = Object.entries(row.arguments).map(([name, value]) => [
        name,
        String(value).startsWith('@') ? ids.get(value.slice(1)) : value,
      ]);
      check(row.expect, await call(row.tool, Object.fromEntries(args)), ids, screens);
    });
  }
});
