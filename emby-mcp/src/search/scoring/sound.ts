/**
 * English spelling to rough sounds, one character each, applied in order. Capitals are sounds with no letter of their
 * own: C (ch), S (sh), T (th), N (ng), and the long vowels A, E, I, O, U and W (as in "now").
 */
const RULES: readonly [RegExp, string][] = [
  [/\b(?:[kgp](?=n)|p(?=s)|w(?=r)|d(?=j)|a(?=e))|(?<=m)[bn]\b|(?<=[wrg])h(?=[aeiouy])|(?<=s)t(?=le\b|en\b)/g, ''],
  [/\bmc/g, 'mik'],
  [/(?<=[^aeiou ][td]|[aeiou][cgsz]|[sc]h|ss|[nr][cgs])e(?=[ds]\b)(?:(?<=[td]e)(?=d)|(?<![td]e)(?=s))/g, 'i'],
  [/ea(?=[dfv]\b|th\b|ther|v[ey]|dy\b|lth|sure)(?<!\b(?:[lb]ea|lea|rea))/g, 'e'],
  [/aigh|ei(?:gh|g?(?=n(?:s|ed)?\b))|a[iy]|(?<=\b(?:th|gr|pr|h))ey/g, 'A'],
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
  [/ng(?=s?\b)/g, 'N'],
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
    could: 'kood',
    would: 'wood',
    should: 'shood',
    people: 'peepul',
    beautiful: 'byootiful',
    island: 'eyelund',
    machine: 'musheen',
    ocean: 'oashun',
    enough: 'inuf',
    hour: 'our',
    sign: 'sine',
    maybe: 'maybee',
    michael: 'mykul',
    sean: 'shawn',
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
