/**
 * English spelling to rough sounds, one character each, applied in order. Capitals are sounds with no letter of their
 * own: C (ch), S (sh), T (th), N (ng), and the long vowels A, E, I, O, U and W (as in "now").
 */
const RULES: readonly [RegExp, string][] = [
  [/\b(?:[kgp](?=n)|p(?=s)|w(?=r)|d(?=j)|a(?=e))|(?<=m)[bn]\b|(?<=[wrg])h(?=[aeiouy])|(?<=s)t(?=le\b|en\b)/g, ''],
  [/ei(?:gh|g?(?=n(?:s|ed)?\b))|a[iy]|(?<=\b(?:th|gr|pr|h))ey/g, 'A'],
  [/igh|\beye?|(?<=\b[^aeiouA ]{1,2})(?:y|ie|ye|uy)\b/g, 'I'],
  [/[ao]ugh(?=t)|a[uw]/g, 'o'],
  [/ph|(?<=[lrtc][ao]u)gh\b/g, 'f'],
  [/(?<=[aeiou])gh|(?<=[ao])l(?=[kmn]s?\b)/g, ''],
  [/sch(?=[oe])/g, 'sk'],
  [/s?ch(?=[rln])|ck|que\b|q(?!u)/g, 'k'],
  [/sc?h|\B(?:ss?|t|c)i(?=[ao])/g, 'S'],
  [/t?ch|t(?=ure)/g, 'C'],
  [/th/g, 'T'],
  [/qu/g, 'kw'],
  [/\bx|z|s?c(?=[eiyIE])/g, 's'],
  [/x/g, 'ks'],
  [/c/g, 'k'],
  [/dg|g(?=e\b|es\b|en|y)/g, 'j'],
  [/ng\b/g, 'N'],
  [/e[ea]|ie|\Be?y\b|i+\b|(?<=\b[^aeiouAI ]{1,2})e\b/g, 'E'],
  [/i(?=[ao])|(?<=o)[iy]/g, 'E'],
  [/oo|ew|u[ei]|ou\b/g, 'U'],
  [/oa|o[ewh]?\b/g, 'O'],
  [/o[uw]/g, 'W'],
  [/(?<=[aeiouAEIOUW])h\b/g, ''],
  [/y(?![aeiouAEIOUW])/g, 'i'],
  [/(?<=[^aeiouAEIOUW l])le(?=s?\b)/g, 'el'],
];
const SILENT_E = /([aeiou])?([^aeiouAEIOUW ])e(?=[sd]?\b)(?<=[aeiouAEIOUW][^aeiouAEIOUW ]{1,3}e)/g;

/** Everyday words that the rules get wrong, spelled as they sound. */
const IRREGULAR: ReadonlyMap<string, string> = new Map(
  Object.entries({
    one: 'wun',
    won: 'wun',
    once: 'wuns',
    two: 'too',
    to: 'too',
    do: 'doo',
    who: 'hoo',
    four: 'for',
    your: 'yor',
    the: 'thu',
    and: 'en',
    of: 'uv',
    are: 'ar',
    love: 'luv',
    some: 'sum',
    come: 'kum',
    have: 'hav',
    give: 'giv',
    i: 'eye',
    through: 'throo',
    st: 'street',
  }),
);
const LETTER_NAMES =
  'ay bee see dee ee ef jee aych eye jay kay el em en oh pee kyoo ar es tee yoo vee dublyoo ex why zee'.split(' ');

/** A word without vowels is said letter by letter. */
function respell(word: string): string {
  const isInitials = /^[b-df-hj-np-tv-xz]{1,4}$/.test(word);
  return (
    IRREGULAR.get(word) ??
    (isInitials ? [...word].map((letter) => LETTER_NAMES[letter.charCodeAt(0) - 97]).join(' ') : word)
  );
}

/** Words run together, since a recogniser may split them anywhere. */
export class Utterance {
  readonly words: readonly string[];
  readonly letters: string;
  #sound: string | undefined;

  constructor(words: readonly string[]) {
    this.words = words;
    this.letters = words.join('');
  }

  /** Unlike a Metaphone code this keeps the vowels, which tell short titles apart. */
  get sound(): string {
    this.#sound ??= RULES.reduce(
      (text, [spelling, sound]) => text.replace(spelling, sound),
      this.words.map(respell).join(' '),
    )
      .replace(
        SILENT_E,
        (_, vowel: string | undefined, consonant: string) => `${vowel?.toUpperCase() ?? ''}${consonant}`,
      )
      .replaceAll(' ', '')
      .replace(/(\D)\1+/g, '$1');
    return this.#sound;
  }
}

const VOWELS = 'aeiouAEIOUW';
/** What it costs to hear one sound of a group as another; any other swap costs 1. Later groups override. */
const CONFUSIONS: readonly [cost: number, groups: string][] = [
  [0.85, 'ptkbdgfvThCj'],
  [0.7, 'ptkbdg fvTsS bvw lrw mnNl hfT'],
  [0.45, 'sS SCj Ck gj mnN Td Tt Tf'],
  [0.35, `${VOWELS} yEi wUO lO lW rU`],
  [0.3, 'pb td kg fv'],
  [0.15, 'aeiou aA eE iE iI oO uU OW UW Ae nN'],
];
/** What it costs to miss a sound or to add one; any other costs 1. */
const FAINT: readonly [cost: number, sounds: string][] = [
  [0.75, 'aiourl'],
  [0.5, 'hwytd'],
  [0.35, 'e'],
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
