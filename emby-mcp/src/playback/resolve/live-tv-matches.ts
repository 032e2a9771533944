import type { Item } from '../../emby/item.ts';
import type { Channel, Recording } from '../../emby/live-tv.ts';
import type { Language } from '../../language/languages.ts';
import { airingsCalled } from '../../live-tv/guide.ts';
import type { Airing, Lineup } from '../../live-tv/lineup.ts';
import type { LocalTime } from '../../live-tv/local-time.ts';
import { channelsNumbered, findChannels, findNamed, saysTopic, topicOf } from '../../live-tv/naming.ts';
import { dayIn, spanOf } from '../../live-tv/periods.ts';
import { countWords, type PlayIntent, typesOf } from './intent.ts';
import { WORD_SCORE } from './option.ts';

/** Set against the scores of titles and descriptions. */
export const LIVE_SCORE = {
  /** "Channel", "live TV" or "recording" was said, and there is such a thing. */
  asked: 1.5,
  exact: 1.15,
  /** The very name of a recording, or of something live where the words suit the library better. */
  second: 0.9,
  /** A bare number, or the part of a name that only one thing has. */
  part: 0.77,
  /** Why nothing can be tuned. It is said only if the library has nothing close. */
  refusal: 0.7,
  near: 0.55,
};

/** Something on live TV that a request may mean. */
export interface LiveMatch {
  readonly score: number;
  readonly items: readonly Item[];
  /** `take` the first item that is allowed, `ask` which of them, or `offer` them as not quite what was said. */
  readonly action: 'take' | 'ask' | 'offer';
  /** For each item, what to call it in a question, if not by its own title. */
  readonly titles?: readonly string[];
}

export const asksForChannel = (intent: PlayIntent): boolean => typesOf(intent)?.join() === 'TvChannel';

function channelMatches(name: string, channels: readonly Channel[], isAsked: boolean, language: Language): LiveMatch[] {
  const { matches: items, closeness, isByNumber } = findChannels(name, channels, language);
  if (items.length === 0) return [];
  if (closeness === 'near') return [{ score: isAsked ? LIVE_SCORE.part : LIVE_SCORE.near, items, action: 'offer' }];
  const isExact = closeness === 'exact' && !isByNumber;
  return [{ score: isExact ? LIVE_SCORE.exact : LIVE_SCORE.part, items, action: items.length > 1 ? 'ask' : 'take' }];
}

function programMatches(name: string, onNow: readonly Airing[], isAsked: boolean, language: Language): LiveMatch[] {
  const topic = topicOf(name, language)?.key;
  // A film, or something for the kids, comes from the library unless live TV is asked for.
  if (!isAsked && (topic === 'film' || topic === 'kids')) return [];
  const { airings, closeness } = airingsCalled(name, onNow, language);
  if (airings.length === 0) return [];
  const [items, titles] = [airings.map(({ channel }) => channel), airings.map(({ program }) => program.title)];
  if (closeness === 'exact' || closeness === 'topic')
    return [{ score: LIVE_SCORE.exact, items, titles, action: 'take' }];
  const isSure = closeness === 'part' && new Set(titles).size === 1 && (isAsked || topic !== undefined);
  const score = closeness === 'part' || isAsked ? LIVE_SCORE.part - WORD_SCORE : LIVE_SCORE.near;
  return [{ score, items, titles, action: isSure ? 'take' : 'offer' }];
}

/** The channels that one reading may mean, by their names or by what they are showing. */
export function matchLive(
  intent: PlayIntent,
  { channels, onNow }: Pick<Lineup, 'channels' | 'onNow'>,
  language: Language,
): LiveMatch[] {
  const { said, given } = intent;
  const name = said.name ?? given.genre;
  const isAsked = asksForChannel(intent);
  if (said.channel !== undefined) {
    const items = name === undefined ? channelsNumbered(String(said.channel), channels) : [];
    // Just short of a name, since Channel 4 is seldom number 4.
    return items.length > 0 ? [{ score: LIVE_SCORE.exact - WORD_SCORE, items, action: 'take' }] : [];
  }
  if (name === undefined ? isAsked : said.act === 'play' && saysTopic(name, 'anything', language))
    return [{ score: LIVE_SCORE.exact, items: channels, action: channels.length > 1 ? 'ask' : 'take' }];
  if (name === undefined) return [];
  const words = WORD_SCORE * countWords(name);
  return [...channelMatches(name, channels, isAsked, language), ...programMatches(name, onNow, isAsked, language)].map(
    (match) => (match.score < LIVE_SCORE.exact ? match : { ...match, score: match.score + words }),
  );
}

/** The newest recording of that name and day. `recordings` are newest first. */
export function matchRecording(
  { said }: PlayIntent,
  recordings: readonly Recording[],
  clock: LocalTime,
  language: Language,
): LiveMatch[] {
  const name = said.name ?? said.from;
  const isAsked = said.kind === 'recording';
  if (name === undefined && !isAsked) return [];
  const namesOf = ({ title, seriesName }: Recording): string[] => (seriesName ? [seriesName, title] : [title]);
  const { matches, closeness } =
    name === undefined ? { matches: recordings, closeness: 'exact' } : findNamed(name, recordings, namesOf, language);
  const day = dayIn(said);
  // Last night's may have begun after midnight.
  const spans = day
    ? [{ day }, { day, time: 'night' as const }].map((part) => spanOf(part, clock, Date.now(), -1))
    : [];
  const within = spans.map(({ from, until }) => matches.filter(({ start = 0 }) => start >= from && start <= until));
  const items = day ? (within.find(({ length }) => length > 0) ?? []) : matches;
  if (items.length === 0) return [];
  const isOneName = new Set(items.map((item) => namesOf(item)[0])).size === 1;
  const isSure = closeness === 'exact' || (closeness === 'part' && isAsked && isOneName);
  if (isSure) return [{ score: isAsked ? LIVE_SCORE.asked : LIVE_SCORE.second, items, action: 'take' }];
  return [{ score: isAsked ? LIVE_SCORE.second : LIVE_SCORE.near, items, action: 'offer' }];
}
