import { ENGLISH, type Language } from '../../language/languages.ts';
import { durationMs } from '../../language/reading.ts';
import { speak } from '../../language/speech.ts';
import { wakeIfSlow } from '../../playback/early-wake.ts';
import type { PlayRequest } from '../../playback/play-queue.ts';
import { type Decision, decide, type SpokenRequest } from '../../playback/resolve/decision.ts';
import { stopAfterIn } from '../../playback/sleep-timer/stop-after.ts';
import { readAheadForPlay } from '../../playback/users.ts';
import { distinctName, unknownPlayer } from '../../players/naming.ts';
import { isFailure } from '../../runtime/failure.ts';
import { nameKey } from '../../search/scoring/title-forms.ts';
import { type Arguments, choice, flag, integer, text } from '../parameters.ts';
import { count, id, itemTypes, language, view, years } from '../shared-parameters.ts';
import { SpokenAnswer } from '../spoken-answer.ts';
import { type Context, defineTool } from '../tool.ts';
import { answerInTime } from './answer-in-time.ts';
import { move } from './control-move.ts';
import { playInRooms, playOn, roomToLeave } from './play-rooms.ts';
import { stopAfterParameter } from './sleep-timer.ts';
import { playingRow } from './state.ts';

const MAX_CHOICES = 5;
/** Of different titles. Namesakes take fewer words each. */
const MAX_SPOKEN_CHOICES = 3;

const parameters = {
  title: text('As said: a title, or the whole request'),
  player: text('Rooms or everywhere'),
  area: text('Where the speaker is'),
  item_id: id(),
  item_types: itemTypes(),
  artist_name: text(),
  genre_name: text('Genre, mood, tag or studio'),
  person: text(),
  years: years('1994 or 80s'),
  max_minutes: count(1440),
  view: view('resumable, next_up, favorites, unwatched'),
  season: integer(0, 9999),
  episode: count(9999),
  chapter: count(999),
  stop_after: stopAfterParameter,
  shuffle: flag(),
  instant_mix: flag(),
  from_start: flag(),
  when: choice({ now: [], next: [], last: ['end', 'queue', 'later'] }),
  language: language('Of title and speech: en, de, …'),
};

type Decided<Status extends Decision['status']> = Decision & { readonly status: Status };

function askWhichTitle(decision: Decided<'which_title'>, spokenIn: Language, takesAnswer: boolean): SpokenAnswer {
  const listed = decision.choices.slice(0, MAX_CHOICES);
  const areNamesakes = new Set(listed.map(({ title }) => nameKey(title))).size === 1;
  const spoken = listed.slice(0, areNamesakes && takesAnswer ? MAX_CHOICES : MAX_SPOKEN_CHOICES);
  const outcome = { kind: 'whichTitle', choices: spoken, isNear: decision.isNear, areNamesakes, takesAnswer } as const;
  const choices = takesAnswer ? spoken : listed;
  return new SpokenAnswer('choose', outcome, spokenIn, { choices: choices.map(playingRow) }, { ...decision, choices });
}

function askWhichPlayer(decision: Decided<'which_player'>, spokenIn: Language, takesAnswer: boolean): SpokenAnswer {
  const { players } = decision;
  const names = players.slice(0, MAX_CHOICES).map((player) => distinctName(player, players));
  if (names.length === 0)
    return new SpokenAnswer(
      'not_found',
      { kind: 'failed', code: 'not_found', spoken: { reason: 'no_player' } },
      spokenIn,
    );
  const choices = names.map((player, at) => ({
    player,
    session_id: names.indexOf(player) === names.lastIndexOf(player) ? undefined : players[at]?.session?.id,
  }));
  return new SpokenAnswer(
    'choose',
    { kind: 'whichPlayer', players: names, takesAnswer },
    spokenIn,
    { choices },
    decision,
  );
}

async function play(
  decision: Decided<'decided' | 'several_rooms'>,
  args: Arguments<typeof parameters>,
  context: Context,
): Promise<SpokenAnswer> {
  const { selection, intent } = decision;
  const {
    when = 'now',
    shuffle,
    order,
    fromStart,
    again,
    durationIs,
    chapter,
    subtitles,
    language: track,
    audio,
  } = intent.said;
  const request: PlayRequest = {
    selection,
    when,
    shuffle: shuffle || (order === 'random' && selection.kind === 'item' && selection.item.type !== 'Series'),
    startMs: durationIs === 'start' ? durationMs(intent.said) : fromStart || again ? 0 : undefined,
    chapter,
    tracks: (subtitles ?? audio) === undefined ? undefined : { subtitles, language: track, audio },
    isCarriedOver: context.dialogue?.answered?.selection !== undefined,
  };
  const manner = {
    language: args.language,
    stopAfter: args.stop_after || stopAfterIn(intent.said),
    loops: intent.said.loops,
    decision,
  };
  if (decision.status === 'several_rooms') return playInRooms(decision.rooms, request, manner, context);
  const { player, users } = decision;
  const isPlaced = (intent.said.room ?? args.player) !== undefined;
  const from = isPlaced ? await roomToLeave(request, intent.said, player, args.area, context) : undefined;
  return from ? move(from, player, manner, context) : playOn(player, users, request, manner, context);
}

async function answer(args: Arguments<typeof parameters>, spokenIn: Language, context: Context): Promise<SpokenAnswer> {
  const { dialogue } = context;
  readAheadForPlay(context.caller);
  const request: SpokenRequest = {
    title: args.title,
    language: spokenIn,
    itemId: args.item_id,
    player: args.player,
    area: args.area,
    dialogue,
    slots: {
      // Season 0 holds the specials, but without an episode it is a model's way of saying nothing.
      season: args.season === 0 && args.episode === undefined ? undefined : args.season,
      episode: args.episode,
      chapter: args.chapter,
      shuffle: args.shuffle || undefined,
      similar: args.instant_mix || undefined,
      fromStart: args.from_start || undefined,
      when: args.when === 'now' ? undefined : args.when,
    },
    given: {
      types: args.item_types,
      artist: args.artist_name,
      person: args.person,
      genre: args.genre_name,
      years: args.years,
      view: args.view,
      maxMinutes: args.max_minutes,
    },
  };
  const early = context.isPreview ? undefined : wakeIfSlow(context, context.caller, request);
  try {
    return await respond(await decide(context, context.caller, request), args, context);
  } finally {
    early?.abort();
  }
}

async function respond(
  decision: Decision,
  args: Arguments<typeof parameters>,
  context: Context,
): Promise<SpokenAnswer> {
  const spokenIn = args.language ?? ENGLISH;
  const { dialogue } = context;
  const takesAnswer = dialogue?.takesAnswer ?? false;
  switch (decision.status) {
    case 'decided':
    case 'several_rooms':
      return play(decision, args, context);
    case 'which_title':
      return askWhichTitle(decision, spokenIn, takesAnswer);
    case 'which_player':
      return askWhichPlayer(decision, spokenIn, takesAnswer);
    case 'unknown_room':
      throw unknownPlayer(decision.room, decision.players);
    case 'not_found': {
      const { asked, isIndexing, choices } = decision;
      return new SpokenAnswer('not_found', { kind: 'notFound', asked, isIndexing }, spokenIn, {
        choices: choices[0] && choices.map(playingRow),
      });
    }
    case 'not_understood':
      return new SpokenAnswer('not_understood', { kind: 'notUnderstood' }, spokenIn);
  }
}

export const playMedia = defineTool({
  name: 'play_media',
  toolset: 'players',
  effect: 'changes',
  hasPreview: true,
  barredBy: ({ mayPlay }) => (mayPlay ? undefined : 'Emby does not let this user play media'),
  description: 'Wake the TV and play or resume; no search needed. Say the returned speech.',
  parameters,
  async run(args, context) {
    const spokenIn = args.language ?? ENGLISH;
    const answering = answerInTime(context, spokenIn, (patient) => answer(args, spokenIn, patient));
    return answering.catch((error: unknown) => {
      if (!isFailure(error) || !error.spoken) throw error;
      const speech = speak({ kind: 'failed', code: error.code, spoken: error.spoken }, spokenIn);
      throw Object.assign(error, {
        details: { ...error.details, status: error.code === 'not_found' ? error.code : undefined, speech },
      });
    });
  },
});
