import type { Grammar, PhraseMatch } from './grammar.ts';
import type { Language } from './languages.ts';
import type { Reading, Slots } from './reading.ts';
import { Sentence } from './sentence.ts';
import { mergeSlots } from './slot-readers.ts';

/** A longer text is read only as a name, which bounds the work. */
const MAX_WORDS = 32;
/** How many readings are carried past each word, besides the best one for each name. */
const BEAM = 48;
/** No reading of a longer text is likely to need more phrases that begin at one word. */
const MAX_PHRASES_AT_WORD = 40;

/** How far a sentence has got: through its opening words, up to the name, and past it or where it would be. */
const STAGES = { opening: 0, before: 1, after: 2 } as const;

/** A reading of the first words of a sentence. */
interface PartReading {
  readonly slots: Slots;
  readonly cost: number;
  readonly stage: number;
}

/** A sentence is read by the conversation, and then again by the tool that it calls. */
let last: { readonly text: string; readonly grammar: Grammar; readonly readings: readonly Reading[] } | undefined;

const byCost = (a: { cost: number }, b: { cost: number }): number => a.cost - b.cost;
const keyOf = (slots: Slots): string => JSON.stringify(Object.entries(slots).sort());

/** The likeliest, once each. A costly one stays if it alone has its name, since that may be the very title. */
function prune(parts: readonly PartReading[], keepsStages: boolean): PartReading[] {
  const seen = new Set<string>();
  const names = new Set<string | undefined>();
  return parts.toSorted(byCost).filter(({ slots, stage }) => {
    if (seen.size >= BEAM && names.has(slots.name)) return false;
    const key = keyOf(slots) + (keepsStages ? stage : '');
    names.add(slots.name);
    return !seen.has(key) && seen.add(key);
  });
}

/**
 * Every plausible way to understand a text, likeliest first. Each cuts it into phrases of the grammar and at most one
 * run of other words, the name. The last resort, which is always among them, takes all of it as the name.
 */
export function parse(text: string, { grammar }: Pick<Language, 'grammar'>): readonly Reading[] {
  if (text.trim() === '') return [];
  if (last?.text !== text || last.grammar !== grammar) last = { text, grammar, readings: readingsOf(text, grammar) };
  return last.readings;
}

function readingsOf(text: string, grammar: Grammar): Reading[] {
  const sentence = new Sentence(text);
  const { length } = sentence.words;
  if (length === 0 || length > MAX_WORDS) return [{ name: text.trim(), cost: length }];

  const phrases = sentence.words.map((_, at) =>
    grammar.phrasesAt(sentence, at).sort(byCost).slice(0, MAX_PHRASES_AT_WORD),
  );
  const reached: PartReading[][] = Array.from({ length: length + 1 }, () => []);
  reached[0]?.push({ slots: {}, cost: 0, stage: STAGES.opening });
  for (const [start, here] of phrases.entries()) {
    const names = namesFrom(sentence, start, (end) => phrases[end]?.length !== 0);
    for (const part of prune(reached[start] ?? [], true)) {
      for (const phrase of here) reached[phrase.end]?.push(...extended(part, phrase));
      for (const { end, name } of part.stage === STAGES.after ? [] : names)
        reached[end]?.push({ slots: { ...part.slots, name }, cost: part.cost + end - start, stage: STAGES.after });
    }
  }
  const readings = prune(reached[length] ?? [], false).map(({ slots, cost }) => ({ ...slots, cost }));
  // To take a "not" for the "no" before a correction would do the opposite of what was said.
  return readings[0]?.not ? readings.filter((said) => said.not || said.answer !== 'no') : readings;
}

function extended({ slots, cost, stage }: PartReading, phrase: PhraseMatch): PartReading[] {
  const { side } = phrase;
  const merged = side !== 'either' && stage > STAGES[side] ? undefined : mergeSlots(slots, phrase.slots);
  if (!merged) return [];
  const least = merged.name !== undefined ? STAGES.after : merged.act !== undefined ? STAGES.before : STAGES.opening;
  return [
    { slots: merged, cost: cost + phrase.cost, stage: Math.max(stage, least, side === 'either' ? 0 : STAGES[side]) },
  ];
}

function namesFrom(
  sentence: Sentence,
  start: number,
  canFollow: (end: number) => boolean,
): { end: number; name: string }[] {
  if (sentence.isAttached(start)) return [];
  return Array.from({ length: sentence.words.length - start }, (_, more) => start + 1 + more)
    .filter((end) => canFollow(end) && !sentence.isAttached(end))
    .map((end) => ({ end, name: sentence.slice(start, end) }));
}
