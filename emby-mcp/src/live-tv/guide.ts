import type { Viewer } from '../access/caller.ts';
import { type Channel, listPrograms, type ProgramQuery } from '../emby/live-tv.ts';
import type { Language } from '../language/languages.ts';
import type { Airing, Lineup } from './lineup.ts';
import type { LocalTime } from './local-time.ts';
import { type Closeness, findNamed, firstOfEach, requireChannels, topicOf } from './naming.ts';
import { type Period, spanOf } from './periods.ts';

/** How many channels a question about neither a channel nor a title covers, unless it is about now. */
const MAX_CHANNELS = 20;
const MAX_PROGRAMS = 1000;

export interface GuideQuery {
  readonly title?: string;
  readonly channel?: string;
  readonly period?: Period;
  readonly language: Language;
}

export interface GuideAnswer {
  readonly airings: readonly Airing[];
  /** How well the title names them. `topic` if it is a kind of programme, such as the news. */
  readonly closeness?: Closeness | 'topic';
  /** Set if only the first so many channels were read. */
  readonly channelsRead?: number;
}

/** The airings that the words mean: those of that very title, else of that kind, else of a title like it. */
export function airingsCalled(words: string, airings: readonly Airing[], language: Language): GuideAnswer {
  const { matches, closeness } = findNamed(words, airings, ({ program }) => [program.title], language);
  const topic = topicOf(words, language);
  const ofTopic = topic ? airings.filter(({ program }) => topic.fits(program)) : [];
  if (closeness !== 'exact' && ofTopic.length > 0) return { airings: ofTopic, closeness: 'topic' };
  return { airings: topic && closeness === 'near' ? [] : matches, closeness };
}

/** Emby's search takes the beginnings of words, and it is not known whether it wants all of them or any. */
function searchesFor(title: string, language: Language): ProgramQuery[] {
  const words = title.split(/[^\p{L}\p{N}]+/u).filter((word) => !language.articles.includes(word.toLowerCase()));
  const [longest] = words.toSorted((a, b) => b.length - a.length);
  const kind = topicOf(title, language)?.kind;
  const terms = new Set([words.join(' ').trim() || title, longest || title]);
  return [...[...terms].map((searchTerm) => ({ searchTerm })), ...(kind ? [{ kind }] : [])];
}

/** What the viewer may see of the guide. With no period it is what is on now or, for a title, all that is to come. */
export async function searchGuide(
  { emby }: Viewer,
  lineup: Lineup,
  clock: LocalTime,
  { title, channel, period = title === undefined ? 'now' : undefined, language }: GuideQuery,
): Promise<GuideAnswer> {
  const now = Date.now();
  const named = channel === undefined ? undefined : requireChannels(channel, lineup.channels, language);
  const read = async (channels: readonly Channel[] | undefined, searches: ProgramQuery[]): Promise<Airing[]> => {
    if (period === 'now') return lineup.onNow.filter((airing) => channels?.includes(airing.channel) ?? true);
    const span = period === undefined || (period === 'next' && title) ? { from: now } : spanOf(period, clock, now);
    const scope = { ...span, channelIds: channels?.map(({ id }) => id), limit: MAX_PROGRAMS };
    const programs = (await Promise.all(searches.map((search) => listPrograms(emby, { ...scope, ...search })))).flat();
    const airings = lineup.allowed([...new Map(programs.map((program) => [program.id, program])).values()]);
    // What runs over from the day before is not tomorrow's.
    const isLaterDay = typeof period === 'object' && period.day && period.time === undefined && span.from > now;
    const earliest = period === 'next' ? now : isLaterDay ? span.from : 0;
    return airings.filter(({ program }) => program.start >= earliest);
  };
  if (title !== undefined) {
    // One channel's guide is short enough to read whole, which also finds a title that was misheard.
    const searches = named?.length === 1 ? [{}] : searchesFor(title, language);
    return airingsCalled(title, await read(named, searches), language);
  }
  const all = named ?? lineup.channels;
  const isCut = period !== 'now' && all.length > MAX_CHANNELS;
  const airings = await read(isCut ? all.slice(0, MAX_CHANNELS) : period === 'now' ? named : all, [{}]);
  return {
    airings: period === 'next' ? firstOfEach(airings, (airing) => airing.channel.id) : airings,
    channelsRead: isCut ? MAX_CHANNELS : undefined,
  };
}
