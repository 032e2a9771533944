import type { Item } from '../../emby/item.ts';
import { foldText } from '../../language/fold.ts';
import type { Reading } from '../../language/reading.ts';
import { byRelease, contentsOf } from '../../library/contents.ts';
import { copiesAmong, preferredBy, withoutCopies } from '../../library/lookup.ts';
import type { Found } from '../../search/find-titles.ts';
import { Phrase } from '../../search/scoring/phrase.ts';
import { titleForms } from '../../search/scoring/title-forms.ts';
import { type PlaybackUsers, visibleToAll } from '../users.ts';
import { byAnimation } from './animation.ts';
import { COLLECTED_SONGS } from './bare-names.ts';
import { episodeChoiceOf, findEpisode, holdersOfEpisode } from './episodes.ts';
import type { PlayIntent } from './intent.ts';
import { type Lookups, mediumOf, type Resolution, selected } from './option.ts';

/** With no namesake to compare it with, a title is "the new one" up to this age in years, and "the old one" past it. */
const NEW_FOR_YEARS = 12;
/** These are the version that a title is when it bears no mark. */
const UNMARKED = ['us', 'uk', 'theatrical'];

const FAR_MORE_SONGS = 3;

interface Version {
  readonly items: readonly Item[];
  /** False if the library has the title, but perhaps not in that version. */
  readonly isSure: boolean;
  /** The request without the words that have now been used. */
  intent(whole: PlayIntent): PlayIntent;
}

/** Of the titles that bear the name, those that "the original", "the new", "US" or "director's cut" picks. */
export function pickVersion({ name = '', order, version }: Reading, found: Found): Version | undefined {
  const { key } = Phrase.of(name);
  const bearsName = ({ title }: Item): boolean =>
    titleForms(title).some(
      ({ kind, phrase }) => phrase.key === key && (version !== undefined || kind === 'whole' || kind === 'shortened'),
    );
  const bearers = found.items.filter(bearsName);
  const [first] = bearers.length > 0 || !found.confident ? bearers : found.equals;
  if (!first) return undefined;
  const namesakes = (bearers.length > 0 ? bearers : found.equals).filter(({ type }) => type === first.type);
  const intent = (whole: PlayIntent): PlayIntent => ({ ...whole, said: { ...whole.said, order: undefined } });

  if (version !== undefined) {
    const marks = version.split(' ');
    const wordsOf = ({ title }: Item): string[] => foldText(title).split(' ');
    const marked = namesakes.filter((item) => marks.some((mark) => wordsOf(item).includes(mark)));
    const plain = namesakes.filter(({ title }) => Phrase.of(title).key === key);
    const items = [marked, plain, namesakes].find(({ length }) => length > 0) ?? [];
    return {
      items,
      isSure: items === marked || (items === plain && UNMARKED.includes(marks[0] ?? '')),
      intent: (whole) => whole,
    };
  }
  const sorted = namesakes.filter(({ year }) => year !== undefined).sort(byRelease);
  const picked = (order === 'oldest' ? sorted[0] : sorted.at(-1)) ?? first;
  const items = namesakes.filter(({ year }) => year === picked.year);
  if (items.length < namesakes.length) return { items, isSure: true, intent };
  // "The new" of a lone series is its latest episode.
  if (first.type === 'Series' && order === 'new') return { items, isSure: true, intent: (whole) => whole };
  const isNew = new Date().getFullYear() - (picked.year ?? 0) <= NEW_FOR_YEARS;
  return { items, isSure: isNew === (order === 'new'), intent };
}

/** Plays an item as the request says. `copies` are the same series in other libraries. */
export async function selectItem(
  item: Item,
  intent: PlayIntent,
  users: PlaybackUsers,
  copies: readonly Item[] = [],
): Promise<Resolution> {
  const { said } = intent;
  if (said.similar) return selected({ kind: mediumOf(item) === 'video' ? 'similar' : 'mix', item });
  if (said.track !== undefined) {
    const tracks = await contentsOf(users.watcher, item);
    const at = tracks.findIndex(({ number }, place) => (number ?? place + 1) === said.track);
    return at < 0 ? { status: 'missing', choices: [] } : selected({ kind: 'items', items: tracks.slice(at) });
  }
  const selection = {
    kind: 'item',
    item,
    copyIds: copies.map(({ id }) => id),
    chapter: said.chapter,
    ...episodeChoiceOf(intent, item),
  } as const;
  return item.type === 'Series'
    ? ((await findEpisode(selection, said, users)) ?? selected(selection))
    : selected(selection);
}

/**
 * Of music that shares a name: an artist or a playlist before another's song, and then the song of the artist whom the
 * household collects. What is left comes likeliest first.
 */
function likeliestMusic(choices: readonly Item[], { countSongsBy }: Lookups): readonly Item[] {
  if (choices.length < 2 || choices.some((item) => mediumOf(item) !== 'audio' && item.type !== 'Playlist'))
    return choices;
  const wholes = choices.filter(({ type }) => type === 'MusicArtist' || type === 'Playlist');
  if (wholes.length > 0) return wholes;
  const counted = choices
    .map((item) => ({ item, songs: countSongsBy(item.artists[0] ?? item.albumArtist ?? '') }))
    .sort((a, b) => b.songs - a.songs);
  const [most = 0, second = 0] = counted.map(({ songs }) => songs);
  const isFarAhead = most >= Math.max(COLLECTED_SONGS, second * FAR_MORE_SONGS);
  return counted.slice(0, isFarAhead ? 1 : undefined).map(({ item }) => item);
}

/** The one of several equal titles that the watcher's use picks out, or else the question. */
export async function chooseAmong(
  equals: readonly Item[],
  intent: PlayIntent,
  users: PlaybackUsers,
  lookups: Lookups,
): Promise<Resolution | undefined> {
  // Nothing is offered, even by name, that could not be played there. A lone title is refused with its reason later.
  const visible = equals.length === 1 ? equals : await visibleToAll(users.others, equals);
  const { animated } = intent.said;
  const allowed = animated === undefined ? visible : await byAnimation(visible, animated, users.caller);
  if (allowed.length === 0 && visible.length > 0) return { status: 'choose', choices: visible, isNear: true };
  const [preferred, holders] = await Promise.all([
    preferredBy(users.watcher, allowed),
    holdersOfEpisode(allowed, intent, users),
  ]);
  const fitting = preferred.filter((item) => holders.includes(item));
  const choices = likeliestMusic(withoutCopies(fitting.length > 0 ? fitting : holders), lookups);
  const [item, another] = choices;
  if (!item || another) return item && { status: 'choose', choices, isNear: false };
  return selectItem(item, intent, users, copiesAmong(allowed, item));
}
