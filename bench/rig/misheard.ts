import { generateLibrary } from '../../emby-mcp/src/demo/emby/library/generated.ts';

/** What speech-to-text does to a title. */
const SLIPS = [
  (words) => words.replace(/[aeiou](?=[^aeiou]*$)/, (vowel) => (vowel === 'e' ? 'i' : 'e')),
  (words) => words.replace(/ck|c(?!h)/, 'k').replace(/ee|ea/, 'ie'),
  (words) => words.replace(/^the /, '').replace(' ', ''),
  (words) => words.replace(/(\w{3})(\w{3})/, '$1 $2'),
  (words) => words.replace(/(\w{3})\w(\w)/, '$1$2'),
];

/** About `count` titles from all over the generated library of that size, each with a slip in how it is `spoken`. */
export function misheardTitles(size, count) {
  const stride = Math.max(1, Math.floor(size / count));
  const titles = [];
  let at = 0;
  for (const { name } of generateLibrary(size)) {
    if (at++ % stride === 0) titles.push({ name, spoken: SLIPS[titles.length % SLIPS.length](name.toLowerCase()) });
  }
  return titles;
}
