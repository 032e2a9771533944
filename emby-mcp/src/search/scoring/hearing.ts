import { Phrase } from './phrase.ts';
import { soundDistances } from './sound-distance.ts';

/** Words of which one may have been said beside a name, and have run into it as it was heard. */
interface Filler {
  readonly options: readonly Phrase[];
  readonly isNeeded?: boolean;
}

/** What may stand before and after a name, each in the order of the sentence. */
export interface Surroundings {
  readonly before?: readonly Filler[];
  readonly after?: readonly Filler[];
}

const ARTICLES: Filler = { options: ['the', 'a'].map(Phrase.of) };
/** In edits, the cost of taking optional words to have been said. */
const OPTIONAL_COST = 0.5;
/** For each of their sounds. Any worse, and they are likelier to be a part of some other title. */
const MOST_GARBLED = 0.25;

const reversed = (text: string): string => text.split('').reverse().join('');

/** For each length, what it costs to put that much of the heard sounds down to these words. `orient` reverses both for the end. */
function fillerCosts(heard: string, places: readonly Filler[], orient = (sound: string): string => sound): number[] {
  let costs = soundDistances('', orient(heard));
  for (const { options, isNeeded } of places) {
    const before = costs;
    const rows = options.map(({ full: { sound } }) => {
      const most = isNeeded ? Infinity : Math.min(...before) + sound.length * MOST_GARBLED;
      return soundDistances(orient(sound), orient(heard), before).map((cost) => (cost <= most ? cost : Infinity));
    });
    costs = before.map((cost, at) => {
      const ifSaid = Math.min(...rows.map((row) => row[at] ?? 0));
      return isNeeded ? ifSaid : Math.min(cost, ifSaid + OPTIONAL_COST);
    });
  }
  return costs;
}

/** Words as a recogniser wrote them, to be compared with many names. It may have divided them anywhere. */
export class Hearing {
  /** Whether the name can be all of the words. */
  readonly mayStandAlone: boolean;
  readonly #starts: readonly number[];
  readonly #ends: readonly number[];

  constructor(
    readonly phrase: Phrase,
    { before = [], after = [] }: Surroundings = {},
  ) {
    this.mayStandAlone = ![...before, ...after].some(({ isNeeded }) => isNeeded);
    this.#starts = fillerCosts(phrase.full.sound, [...before, ARTICLES]);
    this.#ends = fillerCosts(phrase.full.sound, after.toReversed(), reversed).reverse();
  }

  /** The least that was misheard, if a name with this sound was said. Any words at all may stand on an `open` side. */
  distanceTo(sound: string, open?: 'start' | 'end'): number {
    const starts = open === 'start' ? this.#starts.map(() => 0) : this.#starts;
    const row = soundDistances(sound, this.phrase.full.sound, starts);
    return row.reduce(
      (least, cost, at) => Math.min(least, cost + (open === 'end' ? 0 : (this.#ends[at] ?? 0))),
      Infinity,
    );
  }
}
