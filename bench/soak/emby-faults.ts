import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../test/support/program.ts';

/** Past the 8 s deadline, so that a short run need not wait out the 30 s one. */
const SHORT_STALL_MS = 9000;
/** However busy the machine, a fault lasts until it has met this many. */
const MIN_REQUESTS_HIT = 12;
const BITE_LIMIT_MS = 40_000;

const SPIN_UP_MS = 10_000;
const PLAY_LIMIT_MS = 45_000;
const SCAN = { savesPerSecond: 30, searches: 10 };
const FILMS = ['Quiet Engines', 'The Marmalade Heist'];

async function during({ simulators }, faults, holdMs, hasBitten = () => true) {
  await simulators.ask('setFaults', faults);
  const before = await simulators.ask('emby.requestCount');
  await sleep(holdMs);
  await until(async () => (await simulators.ask('emby.requestCount')) >= before + MIN_REQUESTS_HIT);
  await until(hasBitten, BITE_LIMIT_MS);
  await simulators.ask('setFaults', { mode: 'ok', socket: 'ok', latencyMs: 0 });
}

/** The requests that it meets first may all be of callers who can wait, so it lasts until a call has run out of time. */
function stall(house, { holdMs, isShort }) {
  const timeOuts = () => house.ledger.counts['Calls that failed as emby_too_slow'] ?? 0;
  const before = timeOuts();
  return during(house, isShort ? { latencyMs: SHORT_STALL_MS } : { mode: 'stall' }, holdMs, () => timeOuts() > before);
}

async function sleepingDisks({ simulators, bridge, ledger }) {
  const playing = async () => (await simulators.ask('emby.players.phone.nowPlaying'))?.name;
  const title = (await playing()) === FILMS[0] ? FILMS[1] : FILMS[0];
  await simulators.ask('setFaults', { disksWakeAt: Date.now() + SPIN_UP_MS });
  const answer = await bridge.call('play_media', { title, player: "Alex's Phone" });
  const hasPlayed = await until(async () => (await playing()) === title, PLAY_LIMIT_MS).catch(() => false);
  const isTruthful = answer.status === 'waking' || answer.status === 'playing';
  ledger.require('plays', hasPlayed && isTruthful, `played: ${hasPlayed}, after ${JSON.stringify(answer)}`);
}

async function scan({ simulators, emby, bridge, ledger }, { holdMs, items }) {
  const firstId = Number((await emby.item(FILMS[0])).id);
  let isScanning = true;
  const saving = (async () => {
    for (let saved = 0; isScanning; saved++) {
      await simulators.ask('emby.updateItem', String(firstId + (saved % items)), {});
      await sleep(1000 / SCAN.savesPerSecond);
    }
  })();
  await simulators.ask('emby.scan', holdMs);
  for (let searches = 0; searches < SCAN.searches; searches++) {
    await sleep(holdMs / SCAN.searches);
    const found = await bridge.call('search_for_item', { title_or_album: 'the marmalade hiest' });
    ledger.require('finds', found.items?.[0]?.title === FILMS[1], JSON.stringify(found).slice(0, 300));
  }
  isScanning = false;
  await saving;
}

const STALL = 'Emby stalls';
const SLEEP = "Emby's disks are asleep";

/** Each takes ten seconds or more, so a short run has them once. */
export const SLOW_FAULTS = [STALL, SLEEP];

/** Each ends with Emby working again. */
export const OUTAGES = {
  [SLEEP]: sleepingDisks,
  [STALL]: stall,
  'Emby scans its libraries': scan,
  'Emby restarts': ({ simulators }, { holdMs }) => simulators.ask('emby.restart', holdMs),
  'Emby drops the socket': async (house, { holdMs }) => {
    await Promise.all([during(house, { socket: 'refused' }, holdMs), house.simulators.ask('emby.dropSockets')]);
  },
  'Emby truncates replies': (house, { holdMs }) => during(house, { mode: 'truncate' }, holdMs),
};
