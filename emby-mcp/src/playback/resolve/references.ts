import type { Item } from '../../emby/item.ts';
import { visibleItems } from '../../emby/item-queries.ts';
import type { Reading } from '../../language/reading.ts';
import { seasonBeside } from '../../library/episode-choice.ts';
import { mainRun, readEpisodes } from '../../library/episodes.ts';
import { findFranchise, nthFilm } from '../../library/franchises.ts';
import { titleForms } from '../../search/scoring/title-forms.ts';
import type { PlaybackUsers } from '../users.ts';
import { descriptionOptions } from './descriptions.ts';
import { hasAny, mediumAsked, type PlayIntent, saysNoMoreThan, withoutUndefined } from './intent.ts';
import { selectItem } from './namesakes.ts';
import { type Lookups, mediumOf, type Option, type Resolution, selected } from './option.ts';
import { type Description, draw } from './picks.ts';

/** Above a title such as It or Again, since there is something for the word to point at. */
const SCORE = 1.3;

/** What "it", "the next one" and "something else" can point back at. */
export interface Antecedent {
  /** What was last spoken of, if that is fresher than what is playing. */
  readonly itemId?: string;
  /** What was last spoken of is something that the library lacks. */
  readonly isMissing?: boolean;
  /** What was last asked for without a title, and what it has brought up so far. */
  readonly description?: Description;
  readonly drawnIds?: readonly string[];
}

const POINTERS = [
  'this',
  'again',
  'fromStart',
  'similar',
  'other',
  'order',
  'same',
  'season',
  'whichSeason',
  'episode',
  'year',
  'decade',
  'version',
  'animated',
  'chapter',
  'with',
  'director',
  'by',
] as const;

/** "The whole album", "track two" and "more by this band" mean those of the song that is playing. */
function isAboutItsMusic(said: Reading): boolean {
  if (said.kind === 'artist') return said.this === true && saysNoMoreThan(said, ['kind', 'this', 'any']);
  const isWhole = (said.order ?? 'all') === 'all';
  return said.kind === 'album' && isWhole && saysNoMoreThan(said, ['kind', 'this', 'order', 'track']);
}

export function pointsBack({ said }: PlayIntent): boolean {
  if (isAboutItsMusic(said)) return true;
  const isRandomEpisode = said.order === 'random' && said.kind === 'episode';
  const isIndefinite = said.any && !hasAny(said, ['other', 'similar', 'same']) && !isRandomEpisode;
  // Any words before "song" or "film" read as its maker, as in "I love this song".
  if (said.by !== undefined && (said.kind ?? said.this) && (said.act ?? said.answer) === undefined) return false;
  // "The second one" alone answers a question. After "no" or a verb, it is another of what is playing.
  const pointers =
    said.answer === 'no' || said.act === 'play' || said.kind === 'episode' ? [...POINTERS, 'nth' as const] : POINTERS;
  return hasAny(said, pointers) && !isIndefinite && saysNoMoreThan(said, [...pointers, 'kind', 'any']);
}

/** The episodes of an episode's series, or the films of a film's franchise. */
async function runOf(item: Item, { caller, find }: Lookups): Promise<readonly Item[]> {
  if (item.seriesId !== undefined) return mainRun(await readEpisodes(caller, item.seriesId));
  // A franchise's name is the start of its films' titles, though it is not known how much of it.
  const words = (titleForms(item.title)[0]?.text ?? '').split(/\s+/);
  for (const length of new Set([Math.min(words.length, 3), Math.min(words.length, 2), 1])) {
    const name = words.slice(0, length).join(' ');
    const { items } = await find({ spoken: { name }, filter: { types: ['Movie', 'BoxSet'] } });
    const films = (await findFranchise(caller, name, items))?.films ?? [];
    if (films.some(({ id }) => id === item.id)) return films;
  }
  return [];
}

/** "No, the old one" is the same title again, with something added to it. */
export function restated(intent: PlayIntent, subject: Item): PlayIntent[] {
  const { this: _, answer: __, ...said } = intent.said;
  const artist = subject.albumArtist ?? subject.artists[0];
  if (isAboutItsMusic(intent.said) && subject.type === 'Audio') {
    const { order: ___, resume, ...rest } = said;
    const named =
      said.kind === 'artist'
        ? { name: subject.artists[0], shuffle: true }
        : { name: subject.album, by: artist, track: resume ? (subject.number ?? 0) + 1 : said.track };
    return [{ ...intent, said: withoutUndefined({ ...rest, act: 'play', ...named }) }];
  }
  if (said.same) return [];
  if (said.whichSeason && said.whichSeason !== 'last' && subject.type === 'Episode') {
    const season = seasonBeside(subject.parentNumber ?? 0, said.whichSeason);
    return restated({ ...intent, said: withoutUndefined({ ...said, whichSeason: undefined, season }) }, subject);
  }
  const picksEpisode =
    hasAny(said, ['season', 'whichSeason', 'episode']) ||
    (said.kind === 'episode' && (said.order === 'last' || (said.order === 'random' && subject.type === 'Episode')));
  const picksVersion =
    hasAny(said, ['year', 'decade', 'version', 'animated', 'with', 'director', 'by']) ||
    (said.nth !== undefined && subject.seriesId !== undefined) ||
    ['oldest', 'new', 'latest'].includes(said.order ?? '');
  if (!picksVersion && !picksEpisode) return [];
  const title = subject.seriesName ?? subject.title;
  const name =
    titleForms(title)
      .findLast(({ kind }) => kind === 'shortened' || kind === 'whole')
      ?.text.replace(/\s*[([].*/, '') ?? title;
  const kind = said.kind ?? (subject.type === 'Movie' ? 'film' : subject.seriesId ? 'series' : undefined);
  return [
    {
      ...intent,
      said: {
        ...said,
        act: 'play',
        name,
        ...(kind && { kind }),
        ...(said.order === 'latest' && said.kind !== 'episode' && { order: 'new' }),
      },
    },
  ];
}

export async function readSubject(itemId: string | undefined, { caller }: Lookups): Promise<Item | undefined> {
  return itemId === undefined ? undefined : (await visibleItems(caller.emby, [itemId]))[0];
}

/** "Another film by this director", "their latest album": the same description, with the person's name in it. */
async function bySamePerson(
  intent: PlayIntent,
  subject: Item,
  users: PlaybackUsers,
  lookups: Lookups,
): Promise<Resolution> {
  const { same, this: _, order, ...rest } = intent.said;
  const ids = [subject.id, subject.seriesId ?? []].flat();
  const credited = same === 'artist' ? [] : await visibleItems(lookups.caller.emby, ids, { fields: ['people'] });
  const named = (wanted: string): string | undefined =>
    credited.flatMap(({ people }) => people).find(({ job = 'Actor' }) => job === wanted)?.name;
  const artist = subject.type === 'MusicArtist' ? subject.title : (subject.artists[0] ?? subject.albumArtist);
  const who =
    same === 'artist' ? { by: artist } : same === 'actor' ? { with: named('Actor') } : { director: named('Director') };
  // "Another" also reads as the next in a series.
  const said = withoutUndefined({ ...rest, ...who, act: 'play', order: order === 'next' ? undefined : order });
  const avoidIds = said.order === undefined ? [...ids, subject.albumId ?? ''] : [];
  const options = Object.values(who).every(Boolean)
    ? await descriptionOptions([{ ...intent, said }], lookups, { bestSoFar: 0, avoidIds })
    : [];
  for (const option of options.filter(({ medium }) => medium === (mediumOf(subject) ?? medium))) {
    const resolution = await option.resolve(users);
    if (resolution) return resolution;
  }
  return { status: 'missing', choices: [] };
}

/** What the request means if it points at what is playing or was just spoken of. */
export function referenceOptions(
  intent: PlayIntent,
  subject: Item,
  { description, drawnIds = [] }: Antecedent,
  lookups: Lookups,
): Option[] {
  const { said } = intent;
  const option = (resolve: Option['resolve']): Option[] => [
    { intent, score: SCORE, medium: mediumOf(subject), resolve },
  ];
  if ((mediumAsked(intent) ?? mediumOf(subject)) !== mediumOf(subject) || restated(intent, subject).length > 0)
    return [];
  if (said.same) return option((users) => bySamePerson(intent, subject, users, lookups));
  const isAnotherEpisode = said.other && said.order === 'next' && subject.seriesId !== undefined && !description;
  if (said.other && !isAnotherEpisode) {
    const again = description && { ...description, avoidIds: [subject.id, subject.seriesId ?? '', ...drawnIds] };
    return option(async (users) => {
      if (!again && subject.type === 'Audio') return selected({ kind: 'mix', item: subject, skipsItem: true });
      if (!again) return selectItem(subject, { ...intent, said: { ...said, similar: true } }, users);
      const drawn = await draw(again, users);
      return drawn.length > 0
        ? selected({ kind: 'pick', description: again, drawn })
        : { status: 'missing', choices: [] };
    });
  }
  const { nth } = said;
  if (said.order === 'next' || said.order === 'previous' || nth !== undefined) {
    if (mediumOf(subject) !== 'video' || (said.kind === 'episode' && subject.seriesId === undefined)) return [];
    return option(async () => {
      const run = await runOf(subject, lookups);
      const at = run.findIndex(({ id }) => id === subject.id);
      const beside = at < 0 ? undefined : run[at + (said.order === 'next' ? 1 : -1)];
      const item = nth === undefined ? beside : nthFilm({ films: run }, nth);
      return item ? selected({ kind: 'item', item }) : { status: 'missing', choices: [] };
    });
  }
  if (said.similar && subject.type === 'Audio')
    return option(async () => selected({ kind: 'mix', item: subject, skipsItem: true }));
  return said.order === undefined ? option((users) => selectItem(subject, intent, users)) : [];
}
