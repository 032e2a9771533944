import * as z from 'zod';

/** The kinds of thing that people ask for. */
export const KINDS = [
  'film',
  'series',
  'episode',
  'collection',
  'song',
  'album',
  'artist',
  'playlist',
  'book',
  'musicVideo',
  'homeVideo',
  'channel',
  'recording',
] as const;

export const COMMANDS = [
  'pause',
  'unpause',
  'playPause',
  'stop',
  'next',
  'previous',
  'restart',
  'seek',
  'forward',
  'back',
  'chapter',
  'nextChapter',
  'previousChapter',
  'skipIntro',
  'volume',
  'louder',
  'quieter',
  'mute',
  'unmute',
  'toggleMute',
  'subtitles',
  'getSubtitles',
  'audio',
  'repeat',
  'shuffle',
  'speed',
  'faster',
  'slower',
  'message',
  'open',
  'move',
  'turnOff',
  'channelUp',
  'channelDown',
  'cancelTimer',
  'record',
  'cancelRecording',
] as const;

export const QUESTIONS = [
  'whatIsPlaying',
  'timeLeft',
  'cast',
  'director',
  'year',
  'length',
  'plot',
  'seen',
  'nextEpisode',
  'lastWatched',
  'have',
  'whatIsNew',
  'suggest',
  'episodesLeft',
  'timerLeft',
  'guide',
  'whenIsOn',
  'recordings',
  'scheduled',
] as const;

const flag = z.stringbool();
const number = z.coerce.number();
const text = z.string();

/** Everything that a sentence can say. A phrase in a language's `phrases.yaml` fills some of these slots. */
export const slotsSchema = z
  .strictObject({
    /** What is wanted. Absent for a bare name. `chat` is small talk, which must not be taken for a title. */
    act: z.enum(['play', ...COMMANDS, ...QUESTIONS, 'cancel', 'chat']),
    answer: z.enum(['yes', 'no']),
    /** What follows is not wanted: "don't play Frozen", "not the first one". */
    not: flag,
    medium: z.enum(['video', 'audio']),
    kind: z.enum(KINDS),

    /** The words that no phrase accounts for: a title, an artist, a genre. Only the library can tell which. */
    name: text,
    /** An artist, author, composer or director. */
    by: text,
    /** Someone in the cast, or part of an episode's title. */
    with: text,
    /** An artist, album, playlist, series or studio. */
    from: text,
    fromKind: z.enum(KINDS),
    director: text,
    composer: text,
    /** Something that the result should resemble. */
    like: text,
    /** Said to be a genre, whatever it is. */
    genre: text,
    /** Keys of `genres.yaml`, separated by spaces. */
    moods: text,
    /** The same, to leave out. */
    notMoods: text,
    /** A genre, title, artist or person to leave out. */
    without: text,
    episodeTitle: text,
    /** Words, separated by spaces, of which one marks the wanted version in its title: "us", "extended". */
    version: text,
    /** The cartoon version or, if false, the one with actors. */
    animated: flag,
    /** Words that the speaker took back, or that ask for nothing. */
    discarded: text,

    /** Any will do: "a comedy", "some Adele". */
    any: flag,
    /** What is playing, or was just spoken of. */
    this: flag,
    /** Who it shares with what is playing. */
    same: z.enum(['artist', 'director', 'actor']),
    /** Says who will watch, as in "Bluey for the kids". With no title, those words are a genre. */
    audience: flag,
    /** Not what was just chosen. */
    other: flag,
    similar: flag,
    resume: flag,
    again: flag,
    fromStart: flag,
    shuffle: flag,
    /** It is to repeat once it has started. */
    loops: flag,
    unwatched: flag,
    favourite: flag,
    order: z.enum(['next', 'previous', 'latest', 'new', 'last', 'oldest', 'random', 'all', 'best']),
    /** A place among several, from 1: "the second one", "Harry Potter 3". */
    nth: number,
    season: number,
    whichSeason: z.enum(['next', 'previous', 'last']),
    episode: number,
    chapter: number,
    /** A song's place on its album. */
    track: number,
    channel: number,
    /** How many to play before stopping, or to skip. */
    count: number,

    year: number,
    lastYear: number,
    /** Its first year. */
    decade: number,
    day: number,
    month: number,
    /** 0 is Sunday. */
    weekday: number,
    daysAgo: number,
    period: z.enum(['now', 'next', 'tonight', 'tomorrow']),
    /** A time of day, as a whole hour or else as minutes after midnight. */
    atHour: number,
    atMinute: number,

    hours: number,
    minutes: number,
    seconds: number,
    /** What the duration is, unless a command says: a limit on the length, a place to start, or when to stop. */
    durationIs: z.enum(['longest', 'shortest', 'start', 'timer']),
    stopsAfterThis: flag,
    /** What a sleep timer counts, if not whole items. Spanish has one word for an episode and a chapter. */
    unit: z.enum(['chapter', 'episodeOrChapter']),

    room: text,
    secondRoom: text,
    everywhere: flag,
    /** In the speaker's own room, which is the default anyway. */
    here: flag,
    /** On a screen, with no room named: "on the telly". */
    onScreen: flag,
    when: z.enum(['next', 'last']),

    subtitles: z.enum(['on', 'off']),
    /** The codes of the subtitles' language, and of the sound's. */
    language: text,
    audio: text,
    setting: z.enum(['on', 'off', 'one', 'all']),
    /** A volume, a change to it, or a speed. */
    level: number,
    message: text,
  })
  .partial();

export type Slots = z.output<typeof slotsSchema>;
export type Kind = (typeof KINDS)[number];

/** The slots that take any words. */
export const WILDCARDS = [
  'name',
  'by',
  'with',
  'from',
  'director',
  'composer',
  'like',
  'genre',
  'without',
  'episodeTitle',
  'discarded',
  'room',
  'secondRoom',
  'message',
] as const satisfies readonly (keyof Slots)[];

/** One way to understand a sentence. */
export interface Reading extends Slots {
  /** About the number of words that the grammar could not account for. The lower, the likelier. */
  readonly cost: number;
}

/** Whether the reading fills no slot but these. "Here" can be added to anything. */
export function saysOnly(reading: Reading, slots: readonly (keyof Slots)[]): boolean {
  return Object.keys(reading).every(
    (slot) => slot === 'cost' || slot === 'here' || slots.includes(slot as keyof Slots),
  );
}

export function durationMs({ hours, minutes, seconds }: Slots): number | undefined {
  if ((hours ?? minutes ?? seconds) === undefined) return undefined;
  return Math.round((((hours ?? 0) * 60 + (minutes ?? 0)) * 60 + (seconds ?? 0)) * 1000);
}

export type Years = readonly [first: number, last: number];

export function yearsOf({ year, lastYear, decade }: Slots): Years | undefined {
  const first = year ?? decade;
  if (first === undefined) return undefined;
  const last = lastYear ?? year ?? first + 9;
  return [Math.min(first, last), Math.max(first, last)];
}
