import * as z from 'zod';
import type { Language } from './languages.ts';

/** A language's `misheard.yaml`. The English one explains it. */
const schema = z.strictObject({
  verbs: z.array(z.string()),
  before: z.array(z.string()),
  after: z.array(z.string()),
  by: z.string(),
  episode: z.string(),
});

const byLanguage = new Map<Language, z.output<typeof schema>>();

export function misheardWords(language: Language): z.output<typeof schema> {
  const words = byLanguage.get(language) ?? language.read('misheard', schema);
  byLanguage.set(language, words);
  return words;
}
