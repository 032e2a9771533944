import type { Item } from '../../emby/item.ts';
import type { Reading } from '../../language/reading.ts';
import { chooseEpisodes, type EpisodeChoice } from '../../library/episode-choice.ts';
import { readMergedEpisodes } from '../../library/episodes.ts';
import { Phrase } from '../../search/scoring/phrase.ts';
import { rankTitles } from '../../search/scoring/rank.ts';
import { type PlaybackUsers, visibleToAll } from '../users.ts';
import { EPISODE_SLOTS, hasAny, type PlayIntent } from './intent.ts';
import type { Resolution } from './option.ts';

const DAY_MS = 86_400_000;
/** Shorter words, such as "the" and "of", tell no episodes apart. */
const SHORTEST_TELLING_WORD = 4;
const LEAST_FIT = 0.74;

/** What a request says of which episode to play. */
export function episodeChoiceOf({ said, given }: PlayIntent, item: Item): EpisodeChoice {
  const { season, whichSeason, episode, nth, order, kind, again, shuffle } = said;
  // Beside "next episode" or "carry on", it is the current episode that starts again.
  const fromStart = said.fromStart && order !== 'next' && given.view === undefined;
  if (item.type !== 'Series') return { season, episode, fromStart };
  const isLast = order === 'last' || order === 'latest' || order === 'new';
  const which =
    order === 'previous' || (isLast && again)
      ? 'lastWatched'
      : isLast
        ? 'latest'
        : order === 'random'
          ? 'random'
          : order === 'all' || shuffle
            ? 'all'
            : undefined;
  // "Stranger Things 4" is a season.
  return kind === 'episode' || (season ?? whichSeason) !== undefined
    ? { season, whichSeason, episode, nth, which, fromStart }
    : { season: nth, episode, which, fromStart };
}

function airedAsSaid(episodes: readonly Item[], { year, month, day, weekday, daysAgo }: Reading): Item[] {
  const today = new Date();
  const dayMeant = new Date(Date.UTC(today.getFullYear(), today.getMonth(), today.getDate()) - (daysAgo ?? 0) * DAY_MS);
  const fits = ({ premiereDate }: Item): boolean => {
    const aired = new Date(premiereDate ?? Number.NaN);
    if (daysAgo !== undefined) return aired.getTime() === dayMeant.getTime();
    if (day === undefined) return aired.getUTCDay() === weekday;
    return (
      aired.getUTCDate() === day &&
      aired.getUTCMonth() + 1 === month &&
      aired.getUTCFullYear() === (year ?? aired.getUTCFullYear())
    );
  };
  return episodes
    .filter(fits)
    .sort((a, b) => (a.premiereDate ?? '').localeCompare(b.premiereDate ?? ''))
    .slice(-1);
}

/** The episodes with that title or, failing that, with the most of its telling words. */
function titledAsSaid(episodes: readonly Item[], words: string): Item[] {
  const { confident, equals, matches } = rankTitles({ name: words }, episodes, { sizes: { Episode: episodes.length } });
  if (confident) return equals;
  const stemsOf = (text: string): string[] => Phrase.of(text).terms.map((term) => term.replace(/s$/, ''));
  const wanted = stemsOf(words).filter((stem, _, all) => all.length === 1 || stem.length >= SHORTEST_TELLING_WORD);
  const counts = episodes.map(({ title }) => wanted.filter((stem) => stemsOf(title).includes(stem)).length);
  const most = Math.max(...counts, Math.ceil(wanted.length / 2), 1);
  const holders = episodes.filter((_, at) => counts[at] === most);
  // Among so few titles, one that is merely near is the one that was misheard.
  const near = matches.filter(({ score }) => score >= LEAST_FIT).map(({ candidate }) => candidate);
  return holders.length === 1 || near.length === 0 ? holders : near;
}

/** Of series that share a name, those that have the episode asked for, or else all of them. */
export async function holdersOfEpisode(
  namesakes: readonly Item[],
  intent: PlayIntent,
  users: PlaybackUsers,
): Promise<readonly Item[]> {
  if (namesakes.length < 2 || !hasAny(intent.said, EPISODE_SLOTS)) return namesakes;
  const holds = async (item: Item): Promise<boolean> => {
    const named = await findEpisode({ item, copyIds: [] }, intent.said, users);
    if (named) return named.status !== 'missing';
    const episodes = await readMergedEpisodes(users.watcher, [item.id]);
    return chooseEpisodes(episodes, episodeChoiceOf(intent, item)).length > 0;
  };
  const holding = await Promise.all(namesakes.map(holds));
  return holding.includes(true) ? namesakes.filter((_, at) => holding[at]) : namesakes;
}

/** The episode that is meant by words of its title or by its date, if the request has either. */
export async function findEpisode(
  series: { readonly item: Item; readonly copyIds: readonly string[] },
  said: Reading,
  users: PlaybackUsers,
): Promise<Resolution | undefined> {
  const { episodeTitle, season } = said;
  if (episodeTitle === undefined && !hasAny(said, ['day', 'weekday', 'daysAgo'])) return undefined;
  const all = await readMergedEpisodes(users.watcher, [series.item.id, ...series.copyIds]);
  const episodes = all.filter(({ parentNumber }) => season === undefined || parentNumber === season);
  const fitting = episodeTitle === undefined ? airedAsSaid(episodes, said) : titledAsSaid(episodes, episodeTitle);
  const choices = await visibleToAll([users.caller, ...users.others], fitting);
  const [item, another] = choices;
  if (!item) return { status: 'missing', choices: [] };
  return another
    ? { status: 'choose', choices, isNear: false }
    : { status: 'selected', selection: { kind: 'item', item } };
}
