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
const ANY_INITIAL = 'any';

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
  /** Each with the letters that it can begin with, which spares trying most of them at a word. */
  readonly #phrases: { readonly step: Step; readonly initials: ReadonlySet<string> }[];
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
        const parsed = parseTemplate(template.replace(/^\^|…/g, ''));
        const initials = new Set<string>();
        this.#addInitials(parsed, initials);
        return { step: this.#compile(parsed, this.#fill(meaning, finish)), initials };
      }),
    );
  }

  /** Every phrase that begins at a word. */
  phrasesAt(sentence: Sentence, start: number): PhraseMatch[] {
    const search = { sentence, start, found: [] };
    const offset = sentence.offsetOf(start);
    const initial = sentence.line.charAt(offset);
    for (const { step, initials } of this.#phrases)
      if (initials.has(initial) || initials.has(ANY_INITIAL)) step(search, offset, {}, 0);
    return search.found;
  }

  #rule(name: string): Template {
    const rule = this.#rules.get(name);
    if (!rule) throw new Error(`There is no rule <${name}>.`);
    return rule;
  }

  #readerOf(slot: string): SlotReader | undefined {
    return WILDCARDS.some((wildcard) => wildcard === slot) ? readWildcard : this.readers[slot.replace(/:.*/, '')];
  }

  /** Adds the letters that a template can begin with, and says whether it can also take no words at all. */
  #addInitials(template: Template, initials: Set<string>): boolean {
    switch (template.kind) {
      case 'text':
        initials.add(template.text.charAt(0));
        return false;
      case 'sequence':
        return template.parts.every((part) => this.#addInitials(part, initials));
      case 'choice':
        return template.parts.filter((part) => this.#addInitials(part, initials)).length > 0;
      case 'rule':
        return this.#addInitials(this.#rule(template.name), initials);
      case 'slot':
        if (!this.#readerOf(template.name)) return true;
        initials.add(ANY_INITIAL);
        return false;
      default:
        return true;
    }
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
      case 'rule':
        return this.#compile(this.#rule(template.name), next);
      case 'slot':
        return this.#compileSlot(template.name, next);
    }
  }

  /** `{by}` takes any words, `{number:season}` and `{year}` what their reader does, and `{kind=film}` none. */
  #compileSlot(name: string, next: Step): Step {
    const [readerName = '', slot = readerName] = name.split(':');
    const read = this.#readerOf(name);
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
