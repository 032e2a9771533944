import * as z from 'zod';
import { findLanguage, type Language } from '../language/languages.ts';
import type { Settings } from '../settings/schema.ts';

const lines = z.string().transform((text) => text.trim().split('\n'));

/** A language's `triggers.yaml`. The English one explains it. */
const triggersSchema = z.strictObject({
  rules: z.record(z.string(), lines),
  emby: lines,
  all: lines,
});

export function voiceLanguages({ voice_languages }: Pick<Settings, 'voice_languages'>): Language[] {
  return voice_languages.flatMap((code) => findLanguage(code) ?? []);
}

/** The templates that bring us a language's sentences. Core's triggers have no rules, so those are written out. */
export function triggerSentences(language: Language, scope: Settings['voice_sentences']): string[] {
  const { rules, emby, all } = language.read('triggers', triggersSchema);
  const writeOut = (template: string): string =>
    template.replace(/<(\w+)>/g, (_, name: string) => {
      const rule = rules[name];
      if (!rule) throw new Error(`The triggers of ${language.code} have no rule ${name}.`);
      return `(${writeOut(rule.join('|'))})`;
    });
  return [...emby, ...(scope === 'all' ? all : [])].map(writeOut);
}
