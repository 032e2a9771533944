import type { Caller } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import { isItemId } from '../../emby/item-types.ts';
import type { Language } from '../../language/languages.ts';
import type { Medium } from '../../language/vocabulary.ts';
import { watchableRecordings } from '../../live-tv/limits.ts';
import type { Lineup } from '../../live-tv/lineup.ts';
import type { LiveTv } from '../../live-tv/live-tv.ts';
import { findChannels, firstOfEach, topicOf } from '../../live-tv/naming.ts';
import { Failure, isFailure, tolerate } from '../../runtime/failure.ts';
import { everyoneIn, watchableByAll } from '../live-tv.ts';
import { hasAny, type PlayIntent, saysNoMoreThan, typesOf } from './intent.ts';
import { asksForChannel, LIVE_SCORE, type LiveMatch, matchLive, matchRecording } from './live-tv-matches.ts';
import { mediumOf, type Option, type Resolution, selected } from './option.ts';
import type { Placement } from './placement.ts';

/** How much longer than the library the guide may take: beside an exact title, and otherwise. */
const PATIENCE_MS = { besideTitle: 500, alone: 3000 };
/** The least that a title scores when the library is sure of it. It does not wait for the recordings to be read. */
const SURE_TITLE_SCORE = 0.65;
const MAX_READINGS = 8;
const MAX_CHECKED = 20;
const MAX_OFFERED = 3;
const DATES = ['daysAgo', 'weekday', 'day', 'month', 'year'] as const;

interface LiveRequest {
  readonly language: Language;
  readonly itemId?: string;
  readonly dialogue?: { readonly answered?: { readonly itemId?: string; readonly selection?: unknown } };
}

const isUnfiltered = ({ given }: PlayIntent): boolean =>
  [given.artist, given.person, given.years, given.view, given.maxMinutes].every((value) => value === undefined);
const isForScreen = (intent: PlayIntent): boolean =>
  typesOf(intent)?.some((type) => ['TvChannel', 'Movie', 'Series', 'Episode', 'Video'].includes(type)) ?? true;

function mayBeLive(intent: PlayIntent): boolean {
  const { said } = intent;
  const isPlain = saysNoMoreThan(said, ['name', 'kind', 'channel', 'any']) && said.kind !== 'recording';
  return isPlain && !hasAny(said, ['shuffle', 'fromStart', 'resume']) && isUnfiltered(intent) && isForScreen(intent);
}

function mayBeRecording(intent: PlayIntent): boolean {
  const { said } = intent;
  const isNewest = said.order === undefined || said.order === 'latest' || said.order === 'last';
  const isPlain = saysNoMoreThan(said, ['name', 'from', 'kind', 'order', ...DATES]) && isNewest;
  return isPlain && said.medium !== 'audio' && !asksForChannel(intent) && isUnfiltered(intent) && isForScreen(intent);
}

/** The match as the choices of a question, less what anyone concerned may not watch. */
async function allowedOf({ items, titles }: LiveMatch, users: Parameters<Option['resolve']>[0]): Promise<Item[]> {
  const called = items.slice(0, MAX_CHECKED).map((item, at) => ({ ...item, title: titles?.[at] ?? item.title }));
  return watchableByAll(everyoneIn(users), called);
}

function optionOf(intent: PlayIntent, match: LiveMatch): Option {
  const { score, items, action } = match;
  const take = (item: Item | undefined): Resolution | undefined => item && selected({ kind: 'item', item });
  const resolve: Option['resolve'] = async (users) => {
    // Starting it checks the limits, and says so if they forbid it.
    if (action === 'take' && items.length === 1) return take(items[0]);
    const allowed = await allowedOf(match, users);
    if (action === 'take') return take(items.find(({ id }) => id === allowed[0]?.id) ?? items[0]);
    const choices = firstOfEach(allowed, ({ title, seriesName }) => seriesName ?? title).slice(0, MAX_OFFERED);
    return choices[0] && { status: 'choose', choices, isNear: action === 'offer' };
  };
  return { intent, score, medium: (items[0] && mediumOf(items[0])) ?? 'video', resolve };
}

/** Asks which is meant if the library's best is a title too. Anything vaguer, such as a studio's name, gives way. */
function againstLibrary(intent: PlayIntent, match: LiveMatch, rival: Option): Option {
  const live = optionOf(intent, match);
  const resolve: Option['resolve'] = async (users) => {
    const [theirs, [ours]] = await Promise.all([rival.resolve(users), allowedOf(match, users)]);
    const titled =
      theirs?.status === 'choose' && !theirs.isNear
        ? theirs.choices.slice(0, MAX_OFFERED - 1)
        : theirs?.status === 'selected' && theirs.selection.kind === 'item'
          ? [theirs.selection.item]
          : [];
    if (titled.length === 0) return live.resolve(users);
    return ours ? { status: 'choose', choices: [...titled, ours], isNear: false } : theirs;
  };
  return { ...live, score: Math.max(live.score, rival.score) + Number.EPSILON * 4, resolve };
}

/** What a request to play may mean on live TV. It starts reading at once, so as to overlap the library's lookups. */
export class LiveTvOptions {
  private readonly wantedId?: string;
  private readonly isAsked: boolean;
  /** A `Failure` says why a request that is surely for live TV cannot have it. */
  private readonly reading: Promise<Lineup | Failure | undefined>;

  constructor(
    private readonly liveTv: LiveTv,
    private readonly caller: Caller,
    private readonly request: LiveRequest,
    private readonly intents: readonly [PlayIntent, ...PlayIntent[]],
  ) {
    const { itemId, dialogue: { answered } = {} } = request;
    this.wantedId = answered?.itemId ?? (itemId !== undefined && isItemId(itemId) ? itemId : undefined);
    this.isAsked = this.wantedId === undefined && asksForChannel(intents[0]);
    const isWanted = this.wantedId !== undefined || intents.some((each) => mayBeLive(each) || mayBeRecording(each));
    this.reading = isWanted && !answered?.selection ? this.read() : Promise.resolve(undefined);
    this.reading.catch(() => undefined);
  }

  /** The library's options together with ours. */
  async beside(library: Promise<Option[]>, placement: Placement): Promise<Option[]> {
    if (this.wantedId !== undefined) return this.byId(this.wantedId, library);
    const options = await library;
    const [best] = options.toSorted((a, b) => b.score - a.score);
    const rival = best && best.score >= 1 ? best : undefined;
    const lineup = await this.lineup(rival !== undefined);
    if (lineup instanceof Failure) return this.isAsked ? [...options, this.refusal(lineup)] : options;
    if (!lineup) return options;
    const live = this.liveOptions(lineup, placement, rival);
    const isSettled = [...options, ...live].some(({ score }) => score >= SURE_TITLE_SCORE);
    const wantsRecording = !isSettled || this.intents[0].said.kind === 'recording';
    return [...options, ...live, ...(wantsRecording ? await this.recordingOptions(placement) : []), ...this.whyNot()];
  }

  private async read(): Promise<Lineup | Failure | undefined> {
    const { liveTv, caller } = this;
    try {
      if (this.isAsked) await liveTv.require(caller);
      else if (!caller.user.liveTv.mayWatch || !(await liveTv.check(caller.emby))) return undefined;
      return await liveTv.lineup(caller);
    } catch (error) {
      if (isFailure(error)) return error;
      throw error;
    }
  }

  private lineup(isBesideTitle: boolean): Promise<Lineup | Failure | undefined> {
    const patienceMs = this.isAsked ? Infinity : PATIENCE_MS[isBesideTitle ? 'besideTitle' : 'alone'];
    return this.caller.emby.deadline.within(patienceMs, (own) => own.race(this.reading)).catch(tolerate());
  }

  /** An id may be a channel's, that of a programme that is on, or that of a recording which the library does not list. */
  private async byId(id: string, library: Promise<Option[]>): Promise<Option[]> {
    const options = await library.catch(tolerate('not_found'));
    // The library's option for an id is alone, and scores 1.
    const lineup = await this.lineup(options?.length === 1 && options[0]?.score === 1);
    if (!lineup || lineup instanceof Failure) return library;
    const channel = lineup.channel(id) ?? lineup.onNow.find(({ program }) => program.id === id)?.channel;
    const items = channel ? [channel] : options?.[0]?.score === 1 ? [] : await watchableRecordings(this.caller, [id]);
    return items[0] ? [optionOf(this.intents[0], { score: LIVE_SCORE.asked, items, action: 'take' })] : library;
  }

  private liveOptions(lineup: Lineup, placement: Placement, rival: Option | undefined): Option[] {
    const { language, dialogue } = this.request;
    // "A comedy" or "some jazz" describes something in the library before it names a channel.
    const [{ said: likeliest }] = this.intents;
    const isDescription = likeliest.name === undefined && hasAny(likeliest, ['moods']);
    // The words of "channel four" may also be a name.
    const saysChannel = this.isAsked || this.intents.some(({ said }) => said.channel !== undefined && !said.name);
    const readings = this.intents
      .filter(mayBeLive)
      .flatMap((intent) => this.onChannels(intent, lineup, placement, rival !== undefined));
    return readings.slice(0, MAX_READINGS).flatMap(({ intent, part }) => {
      const { said } = intent;
      const isAsked = saysChannel || asksForChannel(intent);
      const isTopic = topicOf(said.name ?? '', language) !== undefined;
      const suitsLibrary = !isAsked && (typesOf(intent) !== undefined || ((isDescription || said.any) && !isTopic));
      return matchLive(intent, part, language).flatMap((match) => {
        const isExact = match.score > LIVE_SCORE.second;
        if (!isExact) return dialogue && !hasAny(said, ['act', 'kind']) ? [] : [optionOf(intent, match)];
        if (isAsked) return [optionOf(intent, { ...match, score: match.score + LIVE_SCORE.asked - LIVE_SCORE.exact })];
        if (suitsLibrary) return [optionOf(intent, { ...match, score: LIVE_SCORE.part })];
        return [rival ? againstLibrary(intent, match, rival) : optionOf(intent, match)];
      });
    });
  }

  /** The part of the lineup that a reading is about. In "the news on BBC One", the channel was read as a room. */
  private onChannels(
    intent: PlayIntent,
    lineup: Lineup,
    placement: Placement,
    hasRival: boolean,
  ): { intent: PlayIntent; part: Pick<Lineup, 'channels' | 'onNow'> }[] {
    const { room = '', ...said } = intent.said;
    if (!placement.knowsRoom(intent)) {
      const { matches, closeness } = findChannels(room, lineup.channels, this.request.language);
      const onNow = lineup.onNow.filter(({ channel }) => matches.includes(channel));
      const isChannel = closeness === 'exact' && onNow.length > 0 && said.name !== undefined;
      return isChannel
        ? [{ intent: { ...intent, said: { ...said, kind: 'channel' } }, part: { channels: [], onNow } }]
        : [];
    }
    // On a speaker, a name that a song and a programme share means the song.
    const medium: Medium | undefined = said.medium ?? (hasRival ? placement.mediumAt(intent) : undefined);
    const suits = (channel: Item): boolean => medium === undefined || (mediumOf(channel) ?? 'video') === medium;
    // What is on now will not wait in a queue.
    const onNow = said.when ? [] : lineup.onNow.filter(({ channel }) => suits(channel));
    return [{ intent, part: { channels: lineup.channels.filter(suits), onNow } }];
  }

  private async recordingOptions(placement: Placement): Promise<Option[]> {
    const { liveTv, caller, request } = this;
    const intents = this.intents.filter((intent) => mayBeRecording(intent) && placement.knowsRoom(intent));
    if (intents.length === 0) return [];
    const [recordings = [], clock] = await Promise.all([
      watchableRecordings(caller).catch(tolerate()),
      liveTv.localTime(caller.emby),
    ]);
    // "Last night's" must not be dropped by a reading that takes it for a part of the name.
    const dated = intents.filter(({ said }) => hasAny(said, DATES) && said.kind === 'recording');
    return (dated.length > 0 ? dated : intents).slice(0, MAX_READINGS).flatMap((intent) =>
      matchRecording(intent, recordings, clock, request.language)
        .filter(({ action }) => action === 'take' || !request.dialogue || hasAny(intent.said, ['act', 'kind']))
        .map((match) => optionOf(intent, match)),
    );
  }

  private whyNot(): Option[] {
    const [{ said }] = this.intents;
    const title = said.channel?.toString() ?? said.name;
    const topic = topicOf(title ?? '', this.request.language)?.kind;
    if (title === undefined || !mayBeLive(this.intents[0])) return [];
    if (said.medium === 'video' && (topic === 'news' || topic === 'sports'))
      return [
        this.refusal(new Failure('not_found', `"${title}" is not on now.`, { spoken: { reason: 'not_on_now' } })),
      ];
    const spoken = { reason: 'no_such_channel', title } as const;
    const missing = new Failure('not_found', `No channel or programme on now is called "${title}".`, { spoken });
    return this.isAsked ? [this.refusal(missing)] : [];
  }

  private refusal(failure: Failure): Option {
    const intent = { said: { cost: 0 }, given: {} };
    return { intent, score: LIVE_SCORE.refusal, resolve: () => Promise.reject(failure) };
  }
}
