export type ProgramKind = 'IsMovie' | 'IsSeries' | 'IsNews' | 'IsKids' | 'IsSports';

export interface ProgramSeed {
  name: string;
  /** Epoch milliseconds. */
  start: number;
  minutes: number;
  episodeTitle?: string;
  officialRating?: string;
  genres?: string[];
  tags?: string[];
  kinds?: ProgramKind[];
}

export interface ChannelSeed {
  name: string;
  number: string;
  tags?: string[];
  programs?: ProgramSeed[];
}

type Show = Omit<ProgramSeed, 'start' | 'minutes'>;

const HOUR_MS = 3_600_000;
const GUIDE_HOURS = 72;

const series = (name: string, more: Partial<Show> = {}): Show => ({ name, kinds: ['IsSeries'], ...more });

/** Each channel shows its programmes in turn, for an hour each. */
const CHANNELS: [number: string, name: string, shows: Show[], tags?: string[]][] = [
  ['101', 'Northern One HD', [series('Garden Rescue Squad'), series('The Great Pie Contest'), series('Coast Walks')]],
  ['102', 'Northern Two', [series('Quiz Night'), { name: 'The Tin Astronaut', kinds: ['IsMovie'] }]],
  ['104', 'Meridian 24', [{ name: 'World Report', kinds: ['IsNews'] }]],
  [
    '105',
    'Arena Sport',
    [{ name: 'League Live', episodeTitle: 'Rovers v Athletic', genres: ['Football'], kinds: ['IsSports'] }],
  ],
  ['106', 'Sprout', [series('Otter Island', { officialRating: 'TV-Y', kinds: ['IsSeries', 'IsKids'] })]],
  ['107', 'Nightfall', [series('Abattoir Nights', { officialRating: 'TV-MA' })], ['Late night']],
];

/** A few made-up channels, with a guide that begins at `from`. */
export function builtInLineup(from = Math.floor(Date.now() / HOUR_MS) * HOUR_MS): ChannelSeed[] {
  return CHANNELS.map(([number, name, shows, tags]) => ({
    number,
    name,
    tags,
    programs: Array.from({ length: GUIDE_HOURS }, (_, hour) => ({
      ...(shows[hour % shows.length] as Show),
      start: from + hour * HOUR_MS,
      minutes: 60,
    })),
  }));
}
