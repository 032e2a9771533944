import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../test/support/program.ts';

/** Past the 8 s deadline, so that a short run need not wait out the 30 s one. */
const SHORT_STALL_MS = 9000;
/** However busy the machine, a fault lasts until it has met this many. */
const MIN_REQUESTS_HIT = 12;

async function during({ simulators }, faults, holdMs) {
  await simulators.ask('setFaults', faults);
  const before = await simulators.ask('emby.requestCount');
  await sleep(holdMs);
  await until(async () => (await simulators.ask('emby.requestCount')) >= before + MIN_REQUESTS_HIT);
  await simulators.ask('setFaults', { mode: 'ok', socket: 'ok', latencyMs: 0 });
}

export const STALL = 'Emby stalls';

/** Each ends with Emby working again. */
export const OUTAGES = {
  [STALL]: (house, { holdMs, isShort }) =>
    during(house, isShort ? { latencyMs: SHORT_STALL_MS } : { mode: 'stall' }, holdMs),
  'Emby restarts': ({ simulators }, { holdMs }) => simulators.ask('emby.restart', holdMs),
  'Emby drops the socket': async (house, { holdMs }) => {
    await Promise.all([during(house, { socket: 'refused' }, holdMs), house.simulators.ask('emby.dropSockets')]);
  },
  'Emby truncates replies': (house, { holdMs }) => during(house, { mode: 'truncate' }, holdMs),
};
