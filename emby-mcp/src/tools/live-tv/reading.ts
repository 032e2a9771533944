import { listTimers } from '../../emby/live-tv-timers.ts';
import { searchGuide } from '../../live-tv/guide.ts';
import { watchableRecordings } from '../../live-tv/limits.ts';
import { visibleTimers } from '../../live-tv/schedule.ts';
import { Listing, pageOf } from '../pager.ts';
import { choice, text } from '../parameters.ts';
import { itemRow } from '../rows.ts';
import { defineTool } from '../tool.ts';
import { airingRow, barredFromWatching, period, ROWS_PER_PAGE, timerRow, tvViewOf } from './shared.ts';

export const tvGuide = defineTool({
  name: 'retrieve_tv_guide',
  toolset: 'live_tv',
  effect: 'reads',
  barredBy: barredFromWatching,
  description: 'Say what is on live TV, or when. Tune with play_media, or command ChannelUp or ChannelDown.',
  parameters: {
    title: text('Or news, sport, film'),
    channel: text(),
    when: period('now, next, tonight, friday 20:00'),
  },
  run: async ({ title, channel, when }, context) =>
    new Listing(
      async (caller, { start, limit }) => {
        const view = await tvViewOf(context, caller);
        const { lineup, clock, language } = view;
        const { airings, channelsRead } = await searchGuide(caller, lineup, clock, {
          title,
          channel,
          period: when,
          language,
        });
        const note = `Only the first ${channelsRead} of ${lineup.channels.length} channels. Give a channel or title.`;
        return {
          rows: airings.slice(start, start + limit).map((airing) => airingRow(airing, view)),
          total: airings.length,
          about: { now: clock.format(Date.now()), note: channelsRead && note },
        };
      },
      { size: ROWS_PER_PAGE },
    ),
});

export const recordingList = defineTool({
  name: 'retrieve_recording_list',
  toolset: 'live_tv',
  effect: 'reads',
  barredBy: barredFromWatching,
  description: 'List TV recordings.',
  parameters: {
    view: choice({ scheduled: ['upcoming', 'timers'], recorded: ['completed', 'finished', 'recordings'] }),
  },
  run: async (args, context) =>
    new Listing(
      async (caller, window) => {
        const view = await tvViewOf(context, caller);
        const [timers, recordings] = await Promise.all([
          args.view === 'recorded'
            ? []
            : listTimers(caller.emby).then((all) => visibleTimers(caller, view.lineup, all)),
          args.view === 'scheduled' ? [] : watchableRecordings(caller),
        ]);
        const rows = [
          ...timers.map((timer) => timerRow(timer, view)),
          ...recordings.map((recording) => ({
            ...itemRow(recording),
            state: recording.type === 'Recording' ? 'recording' : 'recorded',
            start: recording.start && view.clock.format(recording.start),
          })),
        ];
        return pageOf(rows, window, { now: view.clock.format(Date.now()) });
      },
      { size: ROWS_PER_PAGE },
    ),
});
