import type { Caller } from '../../access/caller.ts';
import type { RecordingTimer } from '../../emby/live-tv-timers.ts';
import type { User } from '../../emby/users.ts';
import { ENGLISH, type Language } from '../../language/languages.ts';
import type { Airing, Lineup } from '../../live-tv/lineup.ts';
import type { LocalTime } from '../../live-tv/local-time.ts';
import { type Period, readPeriod } from '../../live-tv/periods.ts';
import { Failure } from '../../runtime/failure.ts';
import { type Parameter, parsed, text } from '../parameters.ts';
import type { Context } from '../tool.ts';

const MAX_CHOICES = 5;
export const ROWS_PER_PAGE = 12;

export const barredFromWatching = ({ liveTv }: User): string | undefined =>
  liveTv.mayWatch ? undefined : 'Emby does not let this user watch live TV';

export const barredFromRecording = ({ liveTv }: User): string | undefined =>
  liveTv.mayRecord ? undefined : 'Emby does not let this user manage recordings';

export function period(description?: string): Parameter<Period | undefined> {
  const accepted = 'now, next, tonight, or a day and/or a time such as tomorrow, friday 20:00 or 2027-03-28';
  return parsed(text(description), accepted, readPeriod);
}

/** What every live TV tool works with. */
export interface TvView {
  readonly lineup: Lineup;
  readonly clock: LocalTime;
  /** That of the titles and channel names in the arguments. */
  readonly language: Language;
}

export async function tvViewOf({ liveTv, dialogue }: Context, caller: Caller): Promise<TvView> {
  await liveTv.require(caller);
  const [lineup, clock] = await Promise.all([liveTv.lineup(caller), liveTv.localTime(caller.emby)]);
  return { lineup, clock, language: dialogue?.language ?? ENGLISH };
}

function timesOf({ start, end }: { start?: number; end?: number }, clock: LocalTime): object {
  return { start: start && clock.format(start), end: end && clock.format(end).slice(11, 16) };
}

export function airingRow({ program, channel }: Airing, { clock }: TvView): object {
  return {
    program_id: program.id,
    title: program.title,
    episode_title: program.episodeTitle,
    channel: channel.title,
    channel_number: channel.channelNumber,
    ...timesOf(program, clock),
  };
}

export function timerRow(timer: RecordingTimer, { lineup, clock }: TvView): object {
  return {
    timer_id: timer.id,
    title: timer.title,
    series: timer.isSeries || undefined,
    state: timer.state,
    channel: lineup.channel(timer.channelId)?.title,
    ...timesOf(timer, clock),
  };
}

/** An edit never guesses. */
export function askWhich(idName: string, rows: readonly object[], { clock }: TvView): Failure {
  return new Failure('ambiguous', `Nothing was changed. Ask which is meant, then call again with its ${idName}.`, {
    now: clock.format(Date.now()),
    choices: rows.slice(0, MAX_CHOICES),
  });
}
