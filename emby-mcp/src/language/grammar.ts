import * as z from 'zod';
import { type Slots, slotsSchema, WILDCARDS } from './reading.ts';
import type { Sentence } from './sentence.ts';
import { mergeSlots, readWildcard, type SlotReader } from './slot-readers.ts';
import { parseTemplate, type Template } from './template.ts';

const lines = z.string().transform((text) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean),
);

/** A language's `phrases.yaml`. The English one explains it. */
export const phrasesSchema = z.strictObject({
  rules: z.record(z.string(), lines),
  phrases: z.record(z.string(), lines),
});

/** Where a phrase may stand, relative to the name. An opening one also comes before the verb, or is it. */
type Side = 'opening' | 'before' | 'after' | 'either';

/** A phrase, found in a sentence. */
export interface PhraseMatch {
  /** The index after its last word. */
  readonly end: number;
  readonly slots: Slots;
  readonly cost: number;
  readonly side: Side;
}

interface PhraseSearch {
  readonly sentence: Sentence;
  readonly start: number;
  readonly found: PhraseMatch[];
}

/** Matches part of a template at an offset of the sentence's line, and goes on with the rest wherever it fits. */
type Step = (search: PhraseSearch, offset: number, slots: Slots, cost: number) => void;

/** So that one long phrase is preferred to two short ones. */
const PHRASE_COST = 0.1;

function sideOf(template: string): Side {
  if (template.startsWith('^')) return 'opening';
  return template.endsWith('…') ? 'before' : template.startsWith('…') ? 'after' : 'either';
}

/** The offset of the next word, unless this one is in the middle of a word. */
function nextWord({ line }: Sentence, offset: number): number | undefined {
  if (line[offset] === ' ') return offset + 1;
  return offset === 0 || offset === line.length || line[offset - 1] === ' ' ? offset : undefined;
}

/** Reads "kind=film any cost=1": a slot with no value is a flag, and a value's words are joined by plus signs. */
export function readConstants(text: string): { slots: Slots; cost: number } {
  const pairs = text
    .split(' ')
    .filter((pair) => pair !== 'nothing')
    .map((pair) => pair.split('='));
  const { cost = 0, ...given } = Object.fromEntries(
    pairs.map(([slot, value = 'true']) => [slot, value.replaceAll('+', ' ')]),
  );
  const { data, error } = slotsSchema.safeParse(given);
  if (!data) throw new Error(`"${text}" does not fill slots: ${z.prettifyError(error)}`);
  return { slots: data, cost: Number(cost) };
}

/** The phrases of one language, compiled for matching. */
export class Grammar {
  readonly #phrases: Step[];
  readonly #rules: ReadonlyMap<string, Template>;

  constructor(
    { rules, phrases }: z.output<typeof phrasesSchema>,
    private readonly readers: Readonly<Record<string, SlotReader>>,
  ) {
    const notGenre = rules.genre?.map((option) => option.replace(/\{moods=(\w+)\}.*/, '{notMoods=$1}')) ?? [];
    this.#rules = new Map(
      Object.entries({ ...rules, notGenre }).map(([name, options]) => [name, parseTemplate(options.join('|'))]),
    );
    this.#phrases = Object.entries(phrases).flatMap(([meaning, templates]) =>
      templates.map((template) => {
        const side = sideOf(template);
        const finish: Step = ({ sentence, start, found }, offset, slots, cost) => {
          const end = sentence.indexAt(nextWord(sentence, offset) ?? -1);
          if (end > start) found.push({ end, slots, cost: cost + PHRASE_COST, side });
        };
        return this.#compile(parseTemplate(template.replace(/^\^|…/g, '')), this.#fill(meaning, finish));
      }),
    );
  }

  /** Every phrase that begins at a word. */
  phrasesAt(sentence: Sentence, start: number): PhraseMatch[] {
    const search = { sentence, start, found: [] };
    for (const phrase of this.#phrases) phrase(search, sentence.offsetOf(start), {}, 0);
    return search.found;
  }

  #compile(template: Template, next: Step): Step {
    switch (template.kind) {
      case 'text':
        return (search, offset, slots, cost) => {
          if (search.sentence.line.startsWith(template.text, offset))
            next(search, offset + template.text.length, slots, cost);
        };
      case 'space':
        return (search, offset, slots, cost) => {
          const after = nextWord(search.sentence, offset) ?? (template.isOptional ? offset : undefined);
          if (after !== undefined) next(search, after, slots, cost);
        };
      case 'unbroken':
        return (search, offset, slots, cost) => {
          const { sentence } = search;
          if (sentence.line[offset] === ' ' && !sentence.followsPause(sentence.indexAt(offset + 1)))
            next(search, offset + 1, slots, cost);
        };
      case 'sequence':
        return template.parts.reduceRight((rest, part) => this.#compile(part, rest), next);
      case 'choice': {
        const options = template.parts.map((part) => this.#compile(part, next));
        if (options.length === 1 && options[0]) return options[0];
        return (search, offset, slots, cost) => {
          for (const option of options) option(search, offset, slots, cost);
        };
      }
      case 'rule': {
        const rule = this.#rules.get(template.name);
        if (!rule) throw new Error(`There is no rule <${template.name}>.`);
        return this.#compile(rule, next);
      }
      case 'slot':
        return this.#compileSlot(template.name, next);
    }
  }

  /** `{by}` takes any words, `{number:season}` and `{year}` what their reader does, and `{kind=film}` none. */
  #compileSlot(name: string, next: Step): Step {
    const [readerName = '', slot = readerName] = name.split(':');
    const read = WILDCARDS.some((wildcard) => wildcard === name) ? readWildcard : this.readers[readerName];
    if (!read) return this.#fill(name, next);
    if (!(slot in slotsSchema.shape)) throw new Error(`{${name}} names no slot.`);
    return (search, offset, slots, cost) => {
      const { sentence } = search;
      const start = sentence.indexAt(nextWord(sentence, offset) ?? -1);
      for (const { end, value, cost: more = 0 } of start < 0 ? [] : read(sentence, start)) {
        const filled = mergeSlots(slots, { [slot]: value });
        if (filled) next(search, sentence.offsetOf(end), filled, cost + more);
      }
    };
  }

  #fill(meaning: string, next: Step): Step {
    const constants = readConstants(meaning);
    return (search, offset, slots, cost) => {
      const filled = mergeSlots(slots, constants.slots);
      if (filled) next(search, offset, filled, cost + constants.cost);
    };
  }
}
