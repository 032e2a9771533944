import { setTimeout as sleep } from 'node:timers/promises';

/** Past the 8 s deadline, so that a short run need not wait out the 30 s one. */
const SHORT_STALL_MS = 9000;

async function during({ simulators }, faults, holdMs) {
  await simulators.ask('setFaults', faults);
  await sleep(holdMs);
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
