import { listTimers, type RecordingTimer } from '../../emby/live-tv-timers.ts';
import { findNamed, requireChannels } from '../../live-tv/naming.ts';
import { spanOf } from '../../live-tv/periods.ts';
import { episodesOf, unbook, visibleTimers } from '../../live-tv/schedule.ts';
import { Failure } from '../../runtime/failure.ts';
import { confirmToken, Plan } from '../confirmations.ts';
import { type Arguments, flag, text } from '../parameters.ts';
import { id } from '../shared-parameters.ts';
import { defineTool } from '../tool.ts';
import { askWhich, barredFromRecording, period, type TvView, timerRow, tvViewOf } from './shared.ts';

const parameters = {
  title: text(),
  channel: text(),
  when: period(),
  timer_id: id(),
  series: flag(),
  confirm_token: confirmToken,
};

type CancelArguments = Arguments<typeof parameters>;

/** Timers count as under way by the clock too, since a plan that was not asked for cannot be taken back. */
const isUnderWay = ({ state, start = Infinity }: RecordingTimer): boolean =>
  state === 'recording' || (state === 'scheduled' && start <= Date.now());

/** The timers that the arguments may mean, and whether the words leave no doubt about them. */
function timersMeant(
  { title, channel, when, timer_id: timerId, series }: CancelArguments,
  timers: readonly RecordingTimer[],
  { lineup, clock, language }: TvView,
): { meant: readonly RecordingTimer[]; isSure: boolean } {
  if (timerId !== undefined) {
    const timer = timers.find((each) => each.id === timerId);
    const wantedId = series && !timer?.isSeries ? timer?.seriesTimerId : timer?.id;
    return { meant: timers.filter((each) => each.id === wantedId), isSure: true };
  }
  const channels = channel === undefined ? undefined : requireChannels(channel, lineup.channels, language);
  const span = when === undefined || series ? undefined : spanOf(when, clock, Date.now());
  const fitting = timers.filter(
    ({ channelId, start = Infinity, end = 0 }) =>
      (channels?.some((each) => each.id === channelId) ?? true) && (!span || (end > span.from && start <= span.until)),
  );
  const named = title === undefined ? undefined : findNamed(title, fitting, (timer) => [timer.title], language);
  const all = named?.matches ?? fitting;
  const wholeSeries = all.filter(({ isSeries }) => isSeries);
  const singles = all.filter(({ isSeries }) => !isSeries);
  // With no word on the series, what is recording now is meant before it, and it before one of its episodes.
  const withoutWord = [singles.filter(isUnderWay), all.filter(({ seriesTimerId }) => !seriesTimerId), singles];
  const likeliest = series === undefined ? withoutWord : series ? [wholeSeries] : [singles, wholeSeries];
  const meant = likeliest.find(({ length }) => length > 0) ?? [];
  return {
    meant,
    isSure: named ? named.closeness !== 'near' : (channels ?? span) !== undefined || meant.every(isUnderWay),
  };
}

export const cancelRecording = defineTool({
  name: 'cancel_recording',
  toolset: 'live_tv',
  effect: 'destroys',
  hasPreview: true,
  refusesUnusedArguments: true,
  barredBy: barredFromRecording,
  description: 'Cancel or stop a recording. Deletes nothing.',
  parameters,
  async run(args, context) {
    const { caller } = context;
    const view = await tvViewOf(context, caller);
    const timers = await visibleTimers(caller, view.lineup, await listTimers(caller.emby));
    const { meant, isSure } = timersMeant(args, timers, view);
    const [timer] = meant;
    if (!timer)
      throw new Failure('not_found', 'No such recording is scheduled. See retrieve_recording_list.', {
        spoken: { reason: 'not_scheduled', title: args.title },
      });
    if (meant.length > 1 || !isSure)
      throw askWhich(
        'timer_id',
        meant.map((each) => timerRow(each, view)),
        view,
      );
    if (context.isPreview) return { status: 'preview' };
    const about = { now: view.clock.format(Date.now()), ...timerRow(timer, view), state: undefined };
    const cancel = async (): Promise<object> => {
      await unbook(caller, timer);
      return { status: 'cancelled', ...about };
    };
    const stopsOne = (timer.isSeries ? episodesOf(timer, timers) : [timer]).some(isUnderWay);
    if (!timer.isSeries && !stopsOne) return cancel();
    const summary = timer.isSeries
      ? `Stop recording the series ${timer.title}${stopsOne ? ', one episode of which is recording now' : ''}.`
      : `Stop ${timer.title}, which is recording now.`;
    return new Plan(`${summary} What has been recorded is kept.`, timer.id, cancel, about);
  },
});
