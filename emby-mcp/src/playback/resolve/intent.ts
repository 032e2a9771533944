import type { ItemType } from '../../emby/item-types.ts';
import { foldText } from '../../language/fold.ts';
import { ENGLISH, type Language } from '../../language/languages.ts';
import { parse } from '../../language/parser.ts';
import { type Reading, type Slots, saysOnly, yearsOf } from '../../language/reading.ts';
import { yearsIn } from '../../language/values.ts';
import { KIND_TYPES, type Medium, moodOf } from '../../language/vocabulary.ts';
import type { View } from '../../library/views.ts';

/** What a request gives as arguments, beside its words. */
export interface Given {
  readonly types?: readonly ItemType[];
  readonly artist?: string;
  readonly person?: string;
  readonly genre?: string;
  readonly years?: readonly number[];
  readonly view?: View;
  readonly maxMinutes?: number;
}

/** One way to understand a request to play something. */
export interface PlayIntent {
  readonly said: Reading;
  readonly given: Given;
}

/** The slots that say how or where to play, whatever is played. */
export const MANNER = [
  'act',
  'answer',
  'medium',
  'discarded',
  'room',
  'secondRoom',
  'everywhere',
  'count',
  'onScreen',
  'when',
  'shuffle',
  'loops',
  'resume',
  'again',
  'fromStart',
  'subtitles',
  'language',
  'audio',
  'durationIs',
  'hours',
  'minutes',
  'seconds',
] as const satisfies readonly (keyof Slots)[];

const AUDIO_TYPES: readonly ItemType[] = ['Audio', 'MusicAlbum', 'MusicArtist', 'AudioBook', 'Playlist'];

export const EPISODE_SLOTS = [
  'season',
  'whichSeason',
  'episode',
  'episodeTitle',
  'day',
  'month',
  'weekday',
  'daysAgo',
] as const;

export const EXCLUDING = ['without', 'notMoods'] as const;

export const hasAny = (said: Slots, slots: readonly (keyof Slots)[]): boolean =>
  slots.some((slot) => said[slot] !== undefined);

/** Whether the words say nothing beyond these slots and the manner of playing. */
export const saysNoMoreThan = (said: Reading, slots: readonly (keyof Slots)[]): boolean =>
  saysOnly(said, [...MANNER, ...slots]);

export const countWords = (...texts: (string | undefined)[]): number =>
  texts.join(' ').match(/[\p{L}\p{N}]+/gu)?.length ?? 0;

/** The types asked for, by an argument or else by a word such as "film". */
export function typesOf({ said, given }: PlayIntent): readonly ItemType[] | undefined {
  return given.types ?? (said.kind && [KIND_TYPES[said.kind]]);
}

/** For the eyes or for the ears, by the kind, the verb or the genre. */
export function mediumAsked(intent: PlayIntent): Medium | undefined {
  const types = typesOf(intent);
  const ofTypes = types && (types.every((type) => AUDIO_TYPES.includes(type)) ? 'audio' : 'video');
  const ofMoods = intent.said.moods
    ?.split(' ')
    .map((key) => moodOf(key).medium)
    .find(Boolean);
  return ofTypes ?? intent.said.medium ?? ofMoods;
}

export function yearListOf({ said, given }: PlayIntent): readonly number[] | undefined {
  const years = yearsOf(said);
  return given.years ?? (years && yearsIn(years));
}

function isAboutPlaying(said: Reading): boolean {
  const hasStrayTime = hasAny(said, ['hours', 'minutes', 'seconds']) && said.durationIs === undefined;
  // In "play the song Everywhere by Fleetwood Mac", nothing else would be left to play.
  const isTitle = said.everywhere && saysOnly(said, ['act', 'medium', 'everywhere', 'kind', 'by', 'from', 'room']);
  // "No Time to Die" leaves nothing out, since it asks for nothing else.
  const onlyExcludes = said.without !== undefined && saysNoMoreThan(said, ['without']);
  return (said.act ?? 'play') === 'play' && !hasStrayTime && !isTitle && !onlyExcludes;
}

/** "No Bluey" refuses it, where "no, Bluey" corrects a request. */
function isRefusal({ answer, act, name }: Reading, all: readonly Reading[]): boolean {
  return answer === 'no' && act === undefined && name !== undefined && all.some(({ without }) => without === name);
}

/** "Something by X", "something from X" and "something like X" are about X, as if it had been the name. */
function restatements(said: Reading, language: Language): Reading[] {
  if (said.audience) return said.name === undefined || said.any ? [] : [{ ...said, audience: undefined }];
  // "Carry on with last night's film" means whichever was left last.
  if (said.resume && said.daysAgo !== undefined && said.name === undefined) return [{ ...said, daysAgo: undefined }];
  const { from, fromKind, like, kind, any, ...rest } = said;
  // "The second song on Abbey Road" asks for that album, from that track.
  if (kind === 'song' && said.nth !== undefined && (said.name ?? from) === (from ?? said.name))
    return [said, { ...rest, kind: 'album', name: said.name ?? from, track: said.nth, nth: undefined }];
  if (said.name === undefined) {
    if (like !== undefined) return [{ ...rest, name: like }];
    const { by, ...manner } = rest;
    const isJustTheArtist =
      by !== undefined && (kind ?? 'song') === 'song' && saysNoMoreThan(said, ['by', 'any', 'kind']);
    if (isJustTheArtist && said.medium !== 'video') return [said, { ...manner, name: by, kind: 'artist' }];
    return from === undefined || said.nth !== undefined
      ? [said]
      : [said, { ...rest, name: from, kind: fromKind, any: fromKind ? undefined : any }];
  }
  // "The Bluey with the xylophone" names an episode.
  const { with: topic, ...others } = said;
  if (topic !== undefined && (kind ?? 'series') === 'series')
    return [said, { ...others, kind: 'episode', episodeTitle: topic, cost: said.cost + 0.05 }];
  // Titles are indexed by their English numbers, so those of another language are also tried as digits.
  const words = foldText(said.name).split(' ');
  // A leading "een" or "un" is an article, though it is also the word for one.
  const start = Number(language.articles.includes(words[0] ?? ''));
  const digits =
    language === ENGLISH ? words : [...words.slice(0, start), ...language.numbers.asDigits(words.slice(start))];
  return digits.join(' ') === words.join(' ')
    ? [said]
    : [said, { ...said, name: digits.join(' '), cost: said.cost + 0.05 }];
}

export function withoutUndefined(reading: Reading): Reading {
  return Object.fromEntries(Object.entries(reading).filter(([, value]) => value !== undefined)) as unknown as Reading;
}

/**
 * Every way to understand a request, likeliest first. `fixed` holds the arguments that have a slot of their own, which
 * count where the words say nothing else.
 */
export function readIntents(title: string | undefined, language: Language, fixed: Slots, given: Given): PlayIntent[] {
  const isJustTheGenre = title !== undefined && given.genre !== undefined && foldText(title) === foldText(given.genre);
  const all: readonly Reading[] = title === undefined || isJustTheGenre ? [{ cost: 0 }] : parse(title, language);
  const readings = all.filter((said) => isAboutPlaying(said) && !isRefusal(said, all));
  const moods = parse(given.genre ?? '', language).find((said) => saysOnly(said, ['moods']))?.moods;
  // Where the text begins with a verb, the verb is part of the name only if all of the text is a title.
  const hasVerb = readings[0]?.act === 'play';
  return readings
    .filter((said) => !hasVerb || said.act === 'play' || saysOnly(said, ['name', 'room']))
    .flatMap((said) => restatements(said, language))
    .flatMap((said) => (moods === undefined || said.moods ? [said] : [said, { ...said, moods }]))
    .map((said) => ({ said: withoutUndefined({ ...fixed, ...withoutUndefined(said) }), given }));
}
