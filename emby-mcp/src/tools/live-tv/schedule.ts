import type { Caller } from '../../access/caller.ts';
import { isItemId } from '../../emby/item-types.ts';
import { listPrograms } from '../../emby/live-tv.ts';
import { searchGuide } from '../../live-tv/guide.ts';
import type { Airing } from '../../live-tv/lineup.ts';
import { firstOfEach } from '../../live-tv/naming.ts';
import { book, visibleTimers } from '../../live-tv/schedule.ts';
import { Failure } from '../../runtime/failure.ts';
import { type Arguments, flag, text } from '../parameters.ts';
import { unlessEmpty } from '../rows.ts';
import { id } from '../shared-parameters.ts';
import { defineTool } from '../tool.ts';
import { airingRow, askWhich, barredFromRecording, period, type TvView, timerRow, tvViewOf } from './shared.ts';

const MAX_RIVALS = 5;

const parameters = { title: text(), channel: text(), when: period(), program_id: id(), series: flag() };

/** The next airing of the one programme that the arguments name. */
async function airingMeant(args: Arguments<typeof parameters>, caller: Caller, view: TvView): Promise<Airing> {
  const { title, channel, when, program_id: programId } = args;
  const { lineup, clock, language } = view;
  if (programId !== undefined) {
    const programs = isItemId(programId) ? await listPrograms(caller.emby, { ids: [programId], from: Date.now() }) : [];
    const [airing] = lineup.allowed(programs);
    if (airing) return airing;
    throw new Failure('not_found', 'No programme still to come has that program_id. Get one from retrieve_tv_guide.');
  }
  if ((title ?? channel) === undefined)
    throw new Failure('bad_argument', 'Say what to record: title, channel or program_id.');
  const found = await searchGuide(caller, lineup, clock, { title, channel, period: when, language });
  const toCome = found.airings.filter(({ program }) => program.end > Date.now());
  const distinct = firstOfEach(toCome, ({ program }) => program.title);
  const [first] = distinct;
  if (!first)
    throw new Failure('not_found', 'The guide has no such programme. Try retrieve_tv_guide.', {
      spoken: { reason: 'not_in_guide', title },
    });
  if (distinct.length === 1 && found.closeness !== 'near') return first;
  throw askWhich(
    'program_id',
    distinct.map((airing) => airingRow(airing, view)),
    view,
  );
}

export const scheduleRecording = defineTool({
  name: 'schedule_recording',
  toolset: 'live_tv',
  effect: 'changes',
  hasPreview: true,
  isIdempotent: true,
  refusesUnusedArguments: true,
  barredBy: barredFromRecording,
  description: 'Record a TV programme or its series.',
  parameters,
  async run(args, context) {
    const { caller } = context;
    const view = await tvViewOf(context, caller);
    const { program } = await airingMeant(args, caller, view);
    const isSeries = args.series ?? false;
    if (isSeries && !program.kinds.includes('series'))
      throw new Failure('bad_argument', `The guide does not list ${program.title} as a series. Leave series out.`, {
        spoken: { reason: 'not_a_series', title: program.title },
      });
    if (context.isPreview) return { status: 'preview' };
    const { timer, wasThere, hasConflict, rivals } = await book(caller, program, isSeries);
    if (timer.state === 'failed') throw new Failure('unavailable', "Emby could not record it. See Emby's own log.");
    const shown = await visibleTimers(caller, view.lineup, rivals);
    return {
      status: hasConflict ? 'conflict' : wasThere ? 'already_scheduled' : 'scheduled',
      message: hasConflict ? 'There are too few tuners, so not all will be recorded. Cancel one.' : undefined,
      now: view.clock.format(Date.now()),
      ...timerRow({ ...timer, title: program.title, channelId: program.channelId }, view),
      conflicts_with: unlessEmpty(shown.slice(0, MAX_RIVALS).map((rival) => timerRow(rival, view))),
    };
  },
});
