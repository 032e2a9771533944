import type { Caller } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import { isItemId } from '../../emby/item-types.ts';
import type { Language } from '../../language/languages.ts';
import type { Slots } from '../../language/reading.ts';
import { Facets } from '../../library/facets.ts';
import type { LiveTv } from '../../live-tv/live-tv.ts';
import type { PlayerDirectory } from '../../players/directory.ts';
import type { Player } from '../../players/player.ts';
import { startEarly } from '../../runtime/deadline.ts';
import { Failure } from '../../runtime/failure.ts';
import { type Found, findTitles, readSoundAlikes } from '../../search/find-titles.ts';
import type { TitleIndex } from '../../search/sync/title-index.ts';
import type { Settings } from '../../settings/schema.ts';
import { type PlaybackUsers, playbackUsersAt, visibleToAll } from '../users.ts';
import { copiesOf, itemWithId, optionForItem } from './by-id.ts';
import { countWords, type Given, hasAny, type PlayIntent, readIntents, saysNoMoreThan } from './intent.ts';
import { LiveTvOptions } from './live-tv.ts';
import { selectItem } from './namesakes.ts';
import { type Lookups, mediumOf, type Option, selected } from './option.ts';
import { Placement } from './placement.ts';
import { type Antecedent, readSubject } from './references.ts';
import type { Selection } from './selection.ts';
import { optionsFromWords, readAhead } from './word-options.ts';

/** How many options are put to the library before the answer is that nothing fits. */
const MAX_TRIED = 8;
const SURE_SCORE = 0.9;
/** Beside a speaker, words that do not say "watch" seldom mean something for a screen. */
const OTHER_MEDIUM_SCORE = -0.25;

interface Resolvers {
  readonly titles: TitleIndex;
  readonly players: PlayerDirectory;
  readonly liveTv: LiveTv;
  readonly settings: Pick<Settings, 'default_player'>;
}

/** What a conversation knows beside the words. */
export interface Dialogue extends Antecedent {
  /** The request that a question was about, with what the answer chose. */
  readonly answered?: { readonly intent: PlayIntent; readonly itemId?: string; readonly selection?: Selection };
  /** Something will listen for the answer to a question. */
  readonly takesAnswer?: boolean;
  /** That of the sentence, for the tools that take none as an argument. */
  readonly language?: Language;
}

export interface SpokenRequest {
  /** A title, or a whole sentence. */
  readonly title?: string;
  readonly language: Language;
  readonly itemId?: string;
  readonly player?: string;
  /** Where the speaker is. Unlike `player`, it need not name one. */
  readonly area?: string;
  /** The arguments that words could also have said, and the others. */
  readonly slots?: Slots;
  readonly given?: Given;
  /** Set when `title` is a sentence that was overheard, and may not be about media at all. */
  readonly dialogue?: Dialogue;
}

export type Decision =
  | {
      readonly status: 'decided';
      readonly intent: PlayIntent;
      readonly selection: Selection;
      readonly player: Player;
      readonly users: PlaybackUsers;
    }
  | {
      readonly status: 'several_rooms';
      readonly intent: PlayIntent;
      readonly selection: Selection;
      readonly rooms: readonly (readonly Player[])[];
    }
  | {
      readonly status: 'which_title';
      readonly intent: PlayIntent;
      readonly choices: readonly Item[];
      readonly isNear: boolean;
    }
  | {
      readonly status: 'which_player';
      readonly intent: PlayIntent;
      readonly selection: Selection;
      readonly players: readonly Player[];
    }
  /** `asked` is the title as it was understood. `choices` are its kin, such as the first film of a missing sequel. */
  | {
      readonly status: 'not_found';
      readonly asked?: string;
      readonly choices: readonly Item[];
      readonly isIndexing: boolean;
    }
  | { readonly status: 'unknown_room'; readonly room: string; readonly players: readonly Player[] }
  | { readonly status: 'not_understood' };

function lookupsFor(
  { titles }: Resolvers,
  caller: Caller,
  request: SpokenRequest,
  placement: Placement | undefined,
  searches: Map<string, Promise<Found>>,
): Lookups {
  return {
    caller,
    text: request.title ?? '',
    language: request.language,
    facets: new Facets(caller),
    isOverheard: request.dialogue !== undefined,
    find(query) {
      const key = JSON.stringify(query);
      // The ranking leaves out anyone's progress, since it is not yet known whose counts.
      const search = searches.get(key) ?? findTitles(titles, caller, { ...query, isImpersonal: true });
      searches.set(key, search);
      return search;
    },
    readSoundAlikes(guesses) {
      const key = JSON.stringify(guesses.map(({ intent, types, scope }) => [intent, types, scope]));
      return caller.emby.once(`sound-alikes of ${key}`, () => readSoundAlikes(titles, caller, guesses));
    },
    sizes: titles.sizesFor(caller.user),
    hasTitle: (name, types) => titles.hasTitle(name, types),
    countSongsBy: (artist) => titles.countSongsBy(artist),
    mediumAt: (intent) => placement?.mediumAt(intent),
  };
}

/** Where the episode or sequel is missing, only a title that takes in more of the words can still be meant. */
function isWholeTitle({ score, chance = 0, intent }: Option, missed: Option): boolean {
  // The words that were taken for an episode's title may be one that was misheard.
  const sureness = missed.intent.said.episodeTitle === undefined ? score : Math.max(score, chance);
  return sureness >= SURE_SCORE && countWords(intent.said.name) > countWords(missed.intent.said.name);
}

function scoreAt({ score, medium, intent }: Option, placement: Placement): number {
  const isAstray = medium === 'video' && placement.mediumAt(intent) === 'audio';
  return score + (isAstray && intent.said.medium === undefined ? OTHER_MEDIUM_SCORE : 0);
}

async function optionsOf(
  request: SpokenRequest,
  intents: readonly [PlayIntent, ...PlayIntent[]],
  lookups: Lookups,
  placement: Placement,
): Promise<Option[]> {
  const { itemId, title, language, slots = {}, given = {}, dialogue = {} } = request;
  const { selection } = dialogue.answered ?? {};
  // It is drawn again, since another player may have another user.
  if (selection)
    return [
      {
        intent: intents[0],
        score: 1,
        resolve: async () => selected(selection.kind === 'pick' ? { ...selection, drawn: undefined } : selection),
      },
    ];
  const chosen = await readSubject(dialogue.answered?.itemId, lookups);
  if (chosen)
    return [
      {
        intent: intents[0],
        score: 1,
        medium: mediumOf(chosen),
        resolve: async (users) => selectItem(chosen, intents[0], users, await copiesOf(chosen, lookups)),
      },
    ];
  if (itemId === undefined) return optionsFromWords(intents, lookups, placement, dialogue);
  const item = isItemId(itemId) ? await itemWithId(itemId, intents[0], title !== undefined, lookups) : undefined;
  const [first = intents[0], ...placed] = intents.filter((intent) => placement.knowsRoom(intent));
  if (item) return [await optionForItem(item, [first, ...placed], lookups)];
  // Models also put a title where the id goes.
  return optionsFromWords(
    title === undefined ? readIntents(itemId, language, slots, given) : intents,
    lookups,
    placement,
    dialogue,
  );
}

/** Works out what to play and where. It changes nothing; `buildQueue` then gives the very items. */
export async function decide(resolvers: Resolvers, caller: Caller, request: SpokenRequest): Promise<Decision> {
  const { title, language, slots = {}, given = {}, dialogue, player, area } = request;
  if ([title, request.itemId, ...Object.values(given)].every((value) => value === undefined))
    throw new Failure('bad_argument', 'Say what to play: title, item_id, artist_name, genre_name or view.');
  const [first, ...rest] = dialogue?.answered ? [dialogue.answered.intent] : readIntents(title, language, slots, given);
  if (!first) return { status: 'not_understood' };
  const searches = new Map<string, Promise<Found>>();
  if (request.itemId === undefined && !dialogue?.answered)
    readAhead([first, ...rest], lookupsFor(resolvers, caller, request, undefined, searches));
  const live = new LiveTvOptions(resolvers.liveTv, caller, request, [first, ...rest]);
  const players = await resolvers.players.list(caller, { fresh: true });
  const placement = new Placement(players, {
    player,
    area,
    language,
    defaultPlayer: resolvers.settings.default_player,
  });
  const inLibrary = optionsOf(
    request,
    [first, ...rest],
    lookupsFor(resolvers, caller, request, placement, searches),
    placement,
  );
  const options = await live.beside(inLibrary, placement);

  const usersByPlayer = new Map<Player | undefined, Promise<PlaybackUsers>>();
  const usersFor = ({ intent, medium }: Option): Promise<PlaybackUsers> => {
    const [player, another] = placement.placeFor(intent, medium).players;
    const only = another ? undefined : player;
    const users = usersByPlayer.get(only) ?? playbackUsersAt(caller, only);
    usersByPlayer.set(only, users);
    return users;
  };
  const resolutions = new Map<Option, ReturnType<Option['resolve']>>();
  const resolve = (option: Option): ReturnType<Option['resolve']> => {
    const resolution = resolutions.get(option) ?? startEarly(usersFor(option).then((users) => option.resolve(users)));
    resolutions.set(option, resolution);
    return resolution;
  };
  const tried = options
    .sort((a, b) => scoreAt(b, placement) - scoreAt(a, placement) || a.intent.said.cost - b.intent.said.cost)
    .slice(0, MAX_TRIED);
  let kin: readonly Item[] | undefined;
  let missed: Option | undefined;
  for (const option of tried) {
    if (missed && !isWholeTitle(option, missed)) continue;
    const { intent } = option;
    const room = placement.unknownRoom(intent);
    if (room !== undefined) return { status: 'unknown_room', room, players };
    const { players: meant, isSure, rooms } = placement.placeFor(intent, option.medium);
    const only = meant.length === 1 ? meant[0] : undefined;
    const resolving = resolve(option);
    // "A comedy" may be heard or watched, so both are asked for at once.
    const watched =
      option.medium === 'audio' && tried.find((each) => each.intent === intent && each.medium === 'video');
    if (watched) void resolve(watched);
    const resolution = await resolving;
    if (!resolution) continue;
    if (resolution.status !== 'selected') {
      // Nothing is named that could not be played there.
      const choices = await visibleToAll((await usersFor(option)).others, resolution.choices);
      if (resolution.status === 'choose' && choices.length > 0)
        return { ...resolution, status: 'which_title', intent, choices };
      if (resolution.status === 'missing' && !missed) [missed, kin] = [option, choices];
      continue;
    }
    const { selection } = resolution;
    if (rooms) return { status: 'several_rooms', intent, selection, rooms };
    return only && isSure
      ? { status: 'decided', intent, selection, player: only, users: await usersFor(option) }
      : { status: 'which_player', intent, selection, players: meant };
  }

  const requests = [first, ...rest].filter(
    (intent) =>
      placement.knowsRoom(intent) &&
      (!dialogue || intent.said.act === 'play' || hasAny(intent.said, ['season', 'episode'])),
  );
  const [likeliest] = requests;
  const isOnlyAnAnswer = likeliest?.said.act === undefined && likeliest?.said.name === undefined && dialogue;
  if (!kin && (!likeliest || isOnlyAnAnswer)) return { status: 'not_understood' };
  const isDescribed = likeliest?.said.name === undefined && title !== undefined;
  const asked = isDescribed
    ? undefined
    : (requests.find(({ said }) => saysNoMoreThan(said, ['name', 'any']))?.said.name ?? given.artist ?? given.genre);
  const isIndexing = (await Promise.all(searches.values())).some(({ partial }) => partial);
  return { status: 'not_found', asked, choices: kin ?? [], isIndexing };
}
