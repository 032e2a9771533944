import { DAY_MS, type ItemSeed, type LibrarySource } from './item.ts';

const split = (words: string): string[] => words.split(' ');
const COMMON = split(
  'Love Night Man Life Day Time World Girl Last House Heart Home Dark Blue Little Story Dream Fire King Black Good ' +
    'Lost City Star Road Summer Dead Light Moon War Secret River Wild Rain Gold Red Long Shadow Song Winter Water Game',
);
const ONSETS = split('b bl br c ch cl cr d dr f fl fr g gl gr h j k l m n p pl pr qu r s sh sl sp st str t th tr v w');
const VOWELS = split('a a e e i i o o u ai ea ee oo ou');
const CODAS = split('b ck d ft g l ld ll m mp n nd ng nt p r rd rk rn s sh st t th x');
const ENDINGS = split('er ing ed y ow en le ton ish ard ion ness ly ent land');
const LINKS = split('of,the in,the and of to for on,the').map((link) => link.replace(',', ' '));
const GENRES = 'Drama,Comedy,Action,Thriller,Romance,Horror,Science Fiction,Family,Crime,Documentary'.split(',');
const MUSIC_GENRES = split('Rock Pop Jazz Classical Electronic Folk Soul Country');
const FILM_RATINGS = split('G PG PG-13 PG-13 R R');
const SERIES_RATINGS = split('TV-Y TV-PG TV-14 TV-MA');
const VOCABULARY_SIZE = 40_000;

/** Seeded choices of words, names and numbers. */
class Inventor {
  #state: number;
  readonly #vocabulary: string[];

  constructor(seed: number) {
    this.#state = seed;
    const words = new Set(COMMON);
    while (words.size < VOCABULARY_SIZE) {
      const syllable = (): string => this.pick(ONSETS) + this.pick(VOWELS);
      const lead = this.chance(0.3) ? syllable() : '';
      const word = lead + syllable() + this.pick(CODAS) + (this.chance(0.5) ? this.pick(ENDINGS) : '');
      words.add(word.charAt(0).toUpperCase() + word.slice(1));
    }
    this.#vocabulary = [...words];
  }

  between(low: number, high: number): number {
    return low + Math.floor(this.#random() * (high - low + 1));
  }

  chance(probability: number): boolean {
    return this.#random() < probability;
  }

  pick<T>(choices: T[]): T {
    return choices[this.between(0, choices.length - 1)] as T;
  }

  name(): string {
    return `${this.#vocabulary[this.between(100, 2000)]} ${this.pick(this.#vocabulary)}`;
  }

  title(): string {
    const words = Array.from({ length: this.pick([1, 2, 2, 2, 3, 3, 4]) }, () => this.#word());
    if (words.length > 1 && this.chance(0.25)) words.splice(-1, 0, this.pick(LINKS));
    if (this.chance(0.15)) words.unshift('The');
    if (this.chance(0.02)) words.push(this.pick(['2', '3', 'II']));
    return words.join(' ');
  }

  /** Zipf-Mandelbrot: a word's frequency falls as 1 / (rank + 10). */
  #word(): string | undefined {
    return this.#vocabulary[Math.floor(10 * (VOCABULARY_SIZE / 10) ** this.#random()) - 10];
  }

  #random(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }
}

function video(invent: Inventor, type: 'Movie' | 'Series', people: string[]): ItemSeed {
  return {
    type,
    name: invent.title(),
    year: invent.between(1960, 2025),
    genres: [...new Set([invent.pick(GENRES), invent.pick(GENRES)])],
    cast: [invent.pick(people), invent.pick(people)],
    officialRating: invent.pick(type === 'Movie' ? FILM_RATINGS : SERIES_RATINGS),
    communityRating: invent.between(30, 95) / 10,
    minutes: type === 'Movie' ? invent.between(75, 170) : undefined,
  };
}

function* show(invent: Inventor, people: string[]): Generator<ItemSeed> {
  const series = video(invent, 'Series', people);
  yield series;
  const [seasons, episodes] = [invent.between(1, 5), invent.between(6, 16)];
  for (let season = 1; season <= seasons; season++) {
    for (let number = 1; number <= episodes; number++) {
      const aired = Date.UTC((series.year ?? 0) + season - 1, 0) + number * 7 * DAY_MS;
      const premiereDate = new Date(aired).toISOString().slice(0, 10);
      yield { type: 'Episode', name: invent.title(), series: series.name, season, number, premiereDate };
    }
  }
}

function* discography(invent: Inventor): Generator<ItemSeed> {
  const artists = [invent.chance(0.6) ? invent.name() : invent.title()];
  const genres = [invent.pick(MUSIC_GENRES)];
  for (let albums = invent.between(1, 5); albums > 0; albums--) {
    const [album, year, tracks] = [invent.title(), invent.between(1960, 2025), invent.between(8, 14)];
    for (let number = 1; number <= tracks; number++) {
      yield { type: 'Audio', name: invent.title(), artists, album, year, genres, number };
    }
  }
}

/**
 * `size` films, series, episodes and tracks: about 15% films, 35% episodes and 50% tracks. Their seasons, albums,
 * artists and people come on top. Items are made as they are read, so only the simulator holds them.
 */
export function generateLibrary(size: number, seed = 1): LibrarySource {
  return {
    *[Symbol.iterator](): Generator<ItemSeed> {
      const invent = new Inventor(seed);
      const people = Array.from({ length: Math.ceil(size / 50) + 10 }, () => invent.name());
      let made = 0;
      for (let round = 0; ; round++) {
        const films = Array.from({ length: 14 }, () => video(invent, 'Movie', people));
        const music = [...discography(invent), ...(round % 2 ? discography(invent) : [])];
        for (const item of [...films, ...show(invent, people), ...music]) {
          if (made++ >= size) return;
          item.created = Date.UTC(2020, 0) + made * 60_000;
          yield item;
        }
      }
    },
  };
}
