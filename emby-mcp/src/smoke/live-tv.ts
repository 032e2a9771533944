import { listChannels, listPrograms, listRecordings, type Program, readRatingLevels } from '../emby/live-tv.ts';
import { listTimers } from '../emby/live-tv-timers.ts';
import { call } from './acting.ts';
import type { Assumption, SmokeContext } from './assumption.ts';

const SAMPLE_SIZE = 50;
const SIX_HOURS_MS = 6 * 3_600_000;

/** Untested where the server or the user has no live TV. */
function withLiveTv(statement: string, holds: Assumption['holds']): Assumption {
  return {
    statement,
    holds: async (probe) =>
      probe.caller.user.liveTv.mayWatch && (await probe.services.liveTv.check(probe.caller.emby))
        ? holds(probe)
        : undefined,
  };
}

async function programsAhead({ caller }: SmokeContext): Promise<Program[]> {
  const later = Date.now() + SIX_HOURS_MS;
  return listPrograms(caller.emby, { from: later, until: later, limit: SAMPLE_SIZE });
}

/** Tested on the first programme that suits it, six hours from now. */
function ofSomeProgram(
  statement: string,
  holds: (program: Program, probe: SmokeContext) => Promise<boolean | undefined>,
  suits: (program: Program) => boolean = () => true,
): Assumption {
  return withLiveTv(statement, async (probe) => {
    const program = (await programsAhead(probe)).find(suits);
    return program && holds(program, probe);
  });
}

/** Our client filters the rows again, so a filter that Emby ignores shows as the programme missing from a short list. */
function narrowsBy(what: string, filter: (program: Program) => Parameters<typeof listPrograms>[1]): Assumption {
  return withLiveTv(`The guide can be narrowed by ${what}`, async (probe) => {
    const program = (await programsAhead(probe)).at(-1);
    const found = program && (await listPrograms(probe.caller.emby, { limit: SAMPLE_SIZE, ...filter(program) }));
    return found?.some(({ id }) => id === program?.id);
  });
}

export const LIVE_TV_READS: readonly Assumption[] = [
  withLiveTv('Channels have names and numbers', async ({ caller }) =>
    (await listChannels(caller.emby)).some(({ title, channelNumber }) => title !== '' && channelNumber !== undefined),
  ),
  withLiveTv(
    'The guide lists the programmes that overlap a time, with their channels',
    async (probe) => (await programsAhead(probe)).length > 0,
  ),
  narrowsBy('id', ({ id }) => ({ ids: [id], limit: 1 })),
  narrowsBy('channel', ({ channelId, start }) => ({
    channelIds: [channelId],
    from: start + 1000,
    until: start + 1000,
    limit: 3,
  })),
  narrowsBy('title', ({ title, start }) => ({ searchTerm: title, from: start, until: start })),
  narrowsBy('channel with no user', ({ channelId, start }) => ({
    channelIds: [channelId],
    from: start,
    isUnfiltered: true,
  })),
  ofSomeProgram(
    "The server's list of ratings ranks a programme's",
    async ({ officialRating = '' }, { caller }) =>
      (await readRatingLevels(caller.emby)).has(officialRating.toLowerCase()),
    ({ officialRating }) => officialRating !== undefined,
  ),
  withLiveTv('Timers have titles, and all but series have times', async ({ caller }) => {
    const timers = await listTimers(caller.emby);
    return timers[0] && timers.every(({ title, isSeries, start }) => title !== '' && (isSeries || start !== undefined));
  }),
  withLiveTv('Recordings have titles and dates', async ({ caller }) => {
    const recordings = await listRecordings(caller.emby);
    return recordings[0] && recordings.every(({ title, start }) => title !== '' && start !== undefined);
  }),
];

function recordsAndCancels(what: string, series: boolean): Assumption {
  return withLiveTv(`${what} can be set to record, and cancelled`, async (probe) => {
    const { user, emby } = probe.caller;
    if (!user.liveTv.mayRecord) return undefined;
    const now = Date.now();
    // Nothing of the household's own is touched, and no recording starts.
    const [timers, onNow] = await Promise.all([listTimers(emby), listPrograms(emby, { from: now, until: now })]);
    const taken = new Set([...timers, ...onNow].map(({ title }) => title));
    const program = (await programsAhead(probe)).find(
      ({ title, kinds }) => !taken.has(title) && (!series || kinds.includes('series')),
    );
    if (!program) return undefined;
    const { status, timer_id } = await call(probe, 'schedule_recording', { program_id: program.id, series });
    if (status === 'already_scheduled') return undefined;
    const first = await call(probe, 'cancel_recording', { timer_id });
    const { confirm_token } = first;
    return (
      (confirm_token ? await call(probe, 'cancel_recording', { timer_id, confirm_token }) : first).status ===
      'cancelled'
    );
  });
}

export const LIVE_TV_WRITES: readonly Assumption[] = [
  recordsAndCancels('A programme', false),
  recordsAndCancels('A series', true),
];

export function liveTvPlays(player: string): Assumption[] {
  return [
    withLiveTv('The player tunes a channel, shows it in its session and follows ChannelUp', async (probe) => {
      const [first, second] = await listChannels(probe.caller.emby);
      if (!first || !second) return undefined;
      const { status } = await call(probe, 'play_media', { player, item_id: first.id });
      try {
        return (
          status === 'playing' &&
          (await call(probe, 'control_media_player', { player, command: 'ChannelUp' })).status === 'confirmed'
        );
      } finally {
        await call(probe, 'control_media_player', { player, command: 'Stop' });
      }
    }),
  ];
}
