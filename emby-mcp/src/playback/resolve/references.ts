import type { Item } from '../../emby/item.ts';
import { visibleItems } from '../../emby/item-queries.ts';
import { type Reading, saysOnly } from '../../language/reading.ts';
import { seasonBeside } from '../../library/episode-choice.ts';
import { nthFilm } from '../../library/franchises.ts';
import { titleForms } from '../../search/scoring/title-forms.ts';
import { hasAny, mediumAsked, type PlayIntent, saysNoMoreThan, withoutUndefined } from './intent.ts';
import { selectItem } from './namesakes.ts';
import { type Lookups, mediumOf, type Option, selected } from './option.ts';
import { type Description, draw } from './picks.ts';
import { bySamePerson, episodeHolding, filmAtEnd, runOf } from './related.ts';

/** Above a title such as It or Again, since there is something for the word to point at. */
const SCORE = 1.3;
/** Below any series that the words may name instead. */
const EPISODE_SCORE = 0.85;
const ENDS: Partial<Record<string, 0 | -1>> = { oldest: 0, new: -1, latest: -1, last: -1 };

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

/** `rank` is the reading's place among those of its sentence, from 0 for the likeliest. */
export function pointsBack({ said }: PlayIntent, rank: number): boolean {
  if (isAboutItsMusic(said)) return true;
  // Any words beside "episode" also read as an episode's title, even those that name a series.
  if (said.episodeTitle !== undefined) return rank === 0 && saysNoMoreThan(said, ['episodeTitle', 'kind', 'this']);
  // "With her" alone asks for nothing.
  if (said.same && saysOnly(said, ['same', 'answer'])) return false;
  const isRandomEpisode = said.order === 'random' && said.kind === 'episode';
  const isIndefinite = said.any && !hasAny(said, ['other', 'similar', 'same']) && !isRandomEpisode;
  // Any words before "song" or "film" read as its maker, as in "I love this song".
  if (said.by !== undefined && (said.kind ?? said.this) && (said.act ?? said.answer) === undefined) return false;
  // "The second one" alone answers a question. After "no" or a verb, it is another of what is playing.
  const pointers =
    said.answer === 'no' || said.act === 'play' || said.kind === 'episode' ? [...POINTERS, 'nth' as const] : POINTERS;
  return hasAny(said, pointers) && !isIndefinite && saysNoMoreThan(said, [...pointers, 'kind', 'any']);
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
  // "The one with John Wayne" also reads as part of an episode's title.
  if (said.episodeTitle !== undefined) {
    const withActor = withoutUndefined({ ...said, with: said.episodeTitle, episodeTitle: undefined, kind: undefined });
    return restated({ ...intent, said: withActor }, subject);
  }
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
  if ((mediumAsked(intent) ?? mediumOf(subject)) !== mediumOf(subject)) return [];
  const words = said.episodeTitle ?? said.with;
  if (words !== undefined && subject.type === 'Episode' && !said.other)
    return [
      {
        intent,
        score: EPISODE_SCORE,
        medium: 'video',
        resolve: (users) => episodeHolding(words, subject, users, lookups),
      },
    ];
  const end = said.order && ENDS[said.order];
  if (
    end !== undefined &&
    subject.type === 'Movie' &&
    said.kind !== 'episode' &&
    saysNoMoreThan(said, ['order', 'kind', 'this'])
  )
    return option(() => filmAtEnd(end, subject, lookups));
  if (restated(intent, subject).length > 0) return [];
  if (said.same) return option((users) => bySamePerson(intent, subject, users, lookups));
  const isAnotherEpisode =
    subject.seriesId !== undefined &&
    (said.kind === 'episode' || (said.order === 'next' && !said.kind && !description));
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
  const order = said.other ? 'next' : said.order;
  if (order === 'next' || order === 'previous' || nth !== undefined) {
    if (mediumOf(subject) !== 'video' || (said.kind === 'episode' && subject.seriesId === undefined)) return [];
    return option(async () => {
      const run = await runOf(subject, lookups);
      const at = run.findIndex(({ id }) => id === subject.id);
      const beside = at < 0 ? undefined : run[at + (order === 'next' ? 1 : -1)];
      const item = nth === undefined ? beside : nthFilm({ films: run }, nth);
      return item ? selected({ kind: 'item', item }) : { status: 'missing', choices: [] };
    });
  }
  if (said.similar && subject.type === 'Audio')
    return option(async () => selected({ kind: 'mix', item: subject, skipsItem: true }));
  return said.order === undefined ? option((users) => selectItem(subject, intent, users)) : [];
}
