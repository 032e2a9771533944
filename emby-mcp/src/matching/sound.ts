/**
 * English spelling to rough sounds, one character each, applied in order. Capitals are sounds with no letter of their
 * own: C (ch), S (sh), T (th), N (ng), and the long vowels A, E, I, O, U and W (as in "now").
 */
const RULES: readonly [RegExp, string][] = [
  [/\b(?:[kgp](?=n)|p(?=s)|w(?=r)|d(?=j))|(?<=m)[bn]\b|(?<=[wrg])h(?=[aeiouy])|(?<=s)t(?=le\b|en\b)/g, ''],
  [/eigh|a[iy]|ey(?=\B)(?<=\Bey)/g, 'A'],
  [/igh|\beye?|(?<=\b[^aeiou ]{1,2})(?:y|ie|ye|uy)\b/g, 'I'],
  [/[ao]ugh(?=t)|a[uw]/g, 'o'],
  [/ph|(?<=[lrtc][ao]u)gh\b/g, 'f'],
  [/(?<=[aeiou])gh/g, ''],
  [/sch(?=[oe])/g, 'sk'],
  [/s?ch(?=[rln])|ck|que\b|q(?!u)/g, 'k'],
  [/sc?h|(?<=\B)(?:ss?|t|c)i(?=[ao])/g, 'S'],
  [/t?ch|t(?=ure)/g, 'C'],
  [/th/g, 'T'],
  [/qu/g, 'kw'],
  [/\bx|z|s?c(?=[eiyIE])/g, 's'],
  [/x/g, 'ks'],
  [/c/g, 'k'],
  [/dg|g(?=e\b|es\b|en|y)/g, 'j'],
  [/ng\b/g, 'N'],
  [/e[ea]|ie|(?<=\B)e?y\b|i\b|(?<=\b[^aeiou ]{1,2})e\b/g, 'E'],
  [/oo|ew|u[ei]|ou\b/g, 'U'],
  [/oa|o[ewh]?\b/g, 'O'],
  [/o[uw]/g, 'W'],
  [/(?<=[aeiouAEIOUW])h\b/g, ''],
  [/y(?![aeiouAEIOUW])/g, 'i'],
  [/(?<=[^aeiouAEIOUW l])le(?=s?\b)/g, 'el'],
];
const SILENT_E = /([aeiou])?([^aeiouAEIOUW ])e(?=s?\b)/g;

/** How words sound when run together. Unlike a Metaphone code it keeps the vowels, which tell short titles apart. */
export function pronounce(words: readonly string[]): string {
  return RULES.reduce((text, [spelling, sound]) => text.replace(spelling, sound), words.join(' '))
    .replace(SILENT_E, (_, vowel: string | undefined, consonant: string) => `${vowel?.toUpperCase() ?? ''}${consonant}`)
    .replaceAll(' ', '')
    .replace(/(\D)\1+/g, '$1');
}

const VOWELS = 'aeiouAEIOUW';
/** What it costs to hear one sound of a group as another; any other swap costs 1. Later groups override. */
const CONFUSIONS: readonly [cost: number, groups: string][] = [
  [0.7, 'ptkbdg fvTsS bvw lrw mnNl hfT yEi wUO lO'],
  [0.45, `${VOWELS} pb td kg fv sS SCj mnN Td Tt Tf`],
  [0.25, 'aeiou aA eE iE iI oO uU OW UW Ae nN'],
];
/** What it costs to miss a sound or to add one; any other costs 1. */
const FAINT: readonly [cost: number, sounds: string][] = [
  [0.7, 'AEIOUWrtdl'],
  [0.5, 'aeiouhwy'],
];

const ASCII = 128;
const SWAP_COSTS = new Float32Array(ASCII * ASCII).fill(1);
const GAP_COSTS = new Float32Array(ASCII).fill(1);
for (const [cost, groups] of CONFUSIONS) {
  for (const group of groups.split(' ')) {
    for (const a of group) for (const b of group) SWAP_COSTS[a.charCodeAt(0) * ASCII + b.charCodeAt(0)] = cost;
  }
}
for (const [cost, sounds] of FAINT) for (const sound of sounds) GAP_COSTS[sound.charCodeAt(0)] = cost;

const gapCost = (code: number): number => (code < ASCII ? (GAP_COSTS[code] ?? 1) : 1);

function swapCost(a: number, b: number): number {
  if (a === b) return 0;
  return a < ASCII && b < ASCII ? (SWAP_COSTS[a * ASCII + b] ?? 1) : 1;
}

/** Edit distance between two pronunciations, in which easily confused sounds cost less than a whole edit. */
export function soundDistance(a: string, b: string): number {
  const row = [0];
  for (let j = 0; j < b.length; j++) row.push((row[j] ?? 0) + gapCost(b.charCodeAt(j)));
  for (let i = 0; i < a.length; i++) {
    const code = a.charCodeAt(i);
    const gap = gapCost(code);
    let diagonal = row[0] ?? 0;
    let left = diagonal + gap;
    row[0] = left;
    for (let j = 0; j < b.length; j++) {
      const other = b.charCodeAt(j);
      const above = row[j + 1] ?? 0;
      left = Math.min(diagonal + swapCost(code, other), above + gap, left + gapCost(other));
      row[j + 1] = left;
      diagonal = above;
    }
  }
  return row[b.length] ?? 0;
}
