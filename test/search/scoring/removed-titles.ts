import fc from 'fast-check';
import { Phrase } from '../../../emby-mcp/src/search/scoring/phrase.ts';
import { titleForms } from '../../../emby-mcp/src/search/scoring/title-forms.ts';

const mainName = (title) => titleForms(title)[0]?.text ?? '';

/** What namesakes share: the name with or without its asides, however its words are spaced and its numbers written. */
function keysOf(title) {
  const name = mainName(title);
  const phrases = [...new Set([name, name.replace(/\(.*?\)|\[.*?\]/g, ' ')])].map(Phrase.of);
  return phrases.flatMap(({ key, written }) => [key, written.join('')]).filter(Boolean);
}

/**
 * So many random titles of each type, as they are said. `accept` makes a library without that title, its namesakes of
 * any type, and its tracks, albums or episodes, so that any confident answer is wrong.
 */
export function removedTitles(items, { seed, perType }) {
  const keys = items.map(({ title, parent = '', credits = [] }) => [title, parent, ...credits].flatMap(keysOf));
  return [...new Set(items.map(({ type }) => type))].flatMap((type) => {
    const titles = items.filter((item) => item.type === type).map(({ title }) => title);
    return fc.sample(fc.noBias(fc.nat(titles.length - 1)), { seed, numRuns: perType }).map((at) => {
      const query = mainName(titles[at])
        .toLowerCase()
        .replace(/[,:;!?"()]/g, '');
      const gone = [titles[at], query].flatMap(keysOf);
      return { query, type, accept: (id) => !keys[id].some((key) => gone.includes(key)) };
    });
  });
}
