import { foldText } from '../../language/fold.ts';
import { numbersAsDigits } from './number-words.ts';

export interface EpisodePhrase {
  title: string;
  season?: number;
  episode?: number;
  latest?: boolean;
}

const DIGIT_WORD = 'one|two|three|four|five|six|seven|eight|nine';
const ORDINAL_WORD = 'first|second|third|(?:four|fif|six|seven|eigh|nin)th';
const TENS_WORD = '(?:twen|thir|for|fif|six|seven|eigh|nine)t';
const TEEN_WORD = '(?:thir|four|fif|six|seven|eigh|nine)teen|ten|eleven';
const BELOW_HUNDRED = `${TENS_WORD}y(?:[ -](?:${DIGIT_WORD}))?|${TEEN_WORD}|twelve|${DIGIT_WORD}|zero`;
const CARDINAL = `\\d{1,4}|(?:${DIGIT_WORD}|a) hundred(?: (?:and )?(?:${BELOW_HUNDRED}))?|${BELOW_HUNDRED}`;
const ORDINAL = `\\d{1,4}(?:st|nd|rd|th)|(?:${TENS_WORD}y[ -])?(?:${ORDINAL_WORD})|(?:${TEEN_WORD}|${TENS_WORD}ie|twelf)th`;
/** What speech-to-text writes for a number that it took for a word. */
const MISHEARD = new Map(Object.entries({ won: 1, to: 2, too: 2, for: 4, ate: 8 }));
const NUMBER = `(?:number |#)?(?:${CARDINAL}|(?:${[...MISHEARD.keys()].join('|')})(?=$|,| ep| of ))`;

const MARKERS = [
  's(?<season>\\d{1,4})[ .:]?ep? ?(?<episode>\\d{1,4})',
  '(?<season>\\d{1,2})x(?<episode>\\d{2,3})',
  `(?:season|series) ?(?<season>${NUMBER})`,
  `(?:episode|ep\\.?) ?(?<episode>${NUMBER})`,
  `(?:the )?(?<season>${ORDINAL}) (?:season|series)`,
  `(?:the )?(?<episode>${ORDINAL}) episode`,
  '(?:the )?(?<latest>latest|newest|most recent|last|final) episode',
];
const LEADING = MARKERS.map((marker) => new RegExp(`^${marker}(?:[ ,:]+(?:(?:of|from|in) )?|$)`, 'i'));
const TRAILING = MARKERS.map((marker) => new RegExp(`(?:[ ,:-]{1,3}(?:(?:of|from|in) )?|^)${marker}[.!?]?$`, 'i'));

function readNumber(text: string): number {
  const words = foldText(text).replace('number ', '');
  return MISHEARD.get(words) ?? Number(numbersAsDigits(words.split(' '))[0]);
}

/** Takes one marker off either end of the title, unless it repeats what is already known. */
function takeMarker(phrase: EpisodePhrase): EpisodePhrase | undefined {
  for (const pattern of [...TRAILING, ...LEADING]) {
    const { season, episode, latest } = pattern.exec(phrase.title)?.groups ?? {};
    const repeats = (season && 'season' in phrase) || ((episode || latest) && ('episode' in phrase || phrase.latest));
    if (repeats || !(season || episode || latest)) continue;
    return {
      ...phrase,
      title: phrase.title.replace(pattern, ''),
      ...(season && { season: readNumber(season) }),
      ...(episode && { episode: readNumber(episode) }),
      ...(latest && { latest: true }),
    };
  }
  return undefined;
}

/**
 * Separates a series' name from the season and episode said before or after it. A film can be named like that too
 * ("… Episode 4"), so callers try the whole text when no series fits. Markers with no name are left as the title.
 */
export function splitEpisodePhrase(spoken: string): EpisodePhrase {
  const whole: EpisodePhrase = { title: spoken.trim().replace(/\s+/g, ' ') };
  let phrase = whole;
  for (let next = takeMarker(phrase); next; next = takeMarker(phrase)) phrase = next;
  return phrase === whole || phrase.title === '' ? { title: spoken } : phrase;
}
