import { triggerSentences } from '../../emby-mcp/src/voice/triggers.ts';

// A space in a template may be the one that has just been read, as it is after an optional word that was left out.
const AS_REGEXP = { '(': '(?:', '[': '(?:', ']': ')?', ' ': '(?: |(?<= ))' };

/** Whether Core's sentence triggers take a sentence. test/core/sentences.test.ts compares this with the real thing. */
export function matcher(templates) {
  const sources = templates.map((template) =>
    template.replace(/\{\w+\}|[([\] ]/g, (part) => AS_REGEXP[part] ?? '\\S.*'),
  );
  const patterns = sources.map((source) => new RegExp(`^ ${source} ?$`, 'i'));
  return (sentence) => {
    const words = sentence.replaceAll('’', "'").replace(/[.,?¿!¡;:]+(?!\S)|(?<!\S)[¿¡]+/g, '');
    return patterns.some((pattern) => pattern.test(` ${words.trim().replace(/\s+/g, ' ')} `));
  };
}

export const takenBy = (language, scope = 'emby') => matcher(triggerSentences(language, scope));
