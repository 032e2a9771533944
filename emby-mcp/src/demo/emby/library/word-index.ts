import { ancestorOf, type Item } from './item.ts';

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’.]/g, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];

const columnsOf = (item: Item): string[] =>
  [item.name, item.originalTitle, ancestorOf(item, 'Series')?.name, item.album].filter((text) => text !== undefined);

/** Emby's full-text search: words are prefixes and are ORed, a quoted term is a phrase, and typos find nothing. */
export class WordIndex {
  readonly #byInitial = new Map<string, Map<string, Item[]>>();

  add(item: Item): void {
    for (const word of new Set(wordsOf(columnsOf(item).join(' ')))) {
      const words = this.#byInitial.get(word.charAt(0)) ?? new Map<string, Item[]>();
      this.#byInitial.set(word.charAt(0), words);
      const items = words.get(word);
      if (items) items.push(item);
      else words.set(word, [item]);
    }
  }

  remove(item: Item): void {
    for (const word of wordsOf(columnsOf(item).join(' '))) {
      const words = this.#byInitial.get(word.charAt(0));
      words?.set(word, words.get(word)?.filter((each) => each !== item) ?? []);
    }
  }

  /** Most relevant first: rare words count for more, and the shorter text wins a tie. */
  search(term: string): Item[] {
    const words = wordsOf(term);
    if (words[0] === 'the') words.shift();
    const scores = new Map<Item, number>();
    for (const prefix of new Set(words)) {
      const hits = this.#startingWith(prefix);
      const weight = 1 / Math.log2(2 + hits.size);
      for (const item of hits) scores.set(item, (scores.get(item) ?? 0) + weight);
    }
    const ranked = [...scores]
      .map(([item, score]) => ({ item, score, length: columnsOf(item).join().length }))
      .sort((a, b) => b.score - a.score || a.length - b.length)
      .map(({ item }) => item);
    if (!/^".*"$/.test(term)) return ranked;
    const phrase = ` ${words.join(' ')} `;
    return ranked.filter((item) => columnsOf(item).some((text) => ` ${wordsOf(text).join(' ')} `.includes(phrase)));
  }

  #startingWith(prefix: string): Set<Item> {
    const hits = new Set<Item>();
    for (const [word, items] of this.#byInitial.get(prefix.charAt(0)) ?? []) {
      if (word.startsWith(prefix)) for (const item of items) hits.add(item);
    }
    return hits;
  }
}
