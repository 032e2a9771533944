import { isNumber, Phrase, spokenWords } from './phrase.ts';

/** The ways in which people name a title, each with the most that a match on it can score. */
export const FORM_WEIGHTS = {
  whole: 1,
  /** Without its asides, brand or middle: still this title and no other. */
  shortened: 0.96,
  subtitle: 0.95,
  /** What precedes a subtitle or a number, which the rest of a franchise shares. */
  franchise: 0.9,
} as const;

export interface TitleForm {
  text: string;
  phrase: Phrase;
  kind: keyof typeof FORM_WEIGHTS;
}

const REWORKED = /\b(?:\w*mix|live|acoustic|instrumental|karaoke|demo|dub|cover|unplugged|rework|session|vivo)\b/i;
const REISSUED =
  /\b(?:remaster\w*|version|edit|edition|deluxe|expanded|extended|mono|stereo|single|bonus|feat|ft|featuring|with|from|explicit|soundtrack|unabridged|cut|disc)\b/i;
const SUFFIX = /\s[-–—]\s|\s?[([]|\s(?=(?:feat|ft)\.?\s|featuring\s)/gi;
const ASIDE = /\([^()]*\)|\[[^[\]]*\]/g;
const DIVIDER = /:\s|\s[-–—/]\s|—|,?\sor:?\s(?=\(?(?:how|the)\b)/i;
const BRAND = /^(?:[\p{L}.]+\s){0,2}[\p{L}.]+['’]s\s(?=\S+\s\S)/u;
/** A subtitle this long is a description, which nobody says. */
const DESCRIPTION_WORDS = 5;

/** Splits off what a store adds to a name: "- 2011 Remaster", "(feat. …)", "[Live]". */
function splitEdition(title: string): { name: string; edition: string } {
  for (const { index } of title.matchAll(SUFFIX)) {
    const edition = title.slice(index);
    const first = edition.split(/[)\]]|(?<=\S.*)\s[-–—]\s/, 1)[0] ?? '';
    if (index > 0 && (REWORKED.test(first) || REISSUED.test(first))) return { name: title.slice(0, index), edition };
  }
  return { name: title, edition: '' };
}

/** Whether this is a remix, a live recording or the like, rather than the original or a reissue of it. */
export function isReworked(title: string): boolean {
  return REWORKED.test(splitEdition(title).edition.replace(/original mix/i, ''));
}

/** Every name that a title goes by. The first is its name without any store suffix. */
export function titleForms(title: string): TitleForm[] {
  const forms: TitleForm[] = [];
  const add = (kind: TitleForm['kind'], text: string): void => {
    const phrase = Phrase.of(text);
    if (phrase.key !== '' && !forms.some((form) => form.phrase.key === phrase.key)) forms.push({ text, phrase, kind });
  };
  const { name } = splitEdition(title);
  add('whole', name);
  if (name !== title) add('whole', title);
  const plain = name.replace(ASIDE, ' ').trim();
  if (plain !== name) add('shortened', plain);
  if (BRAND.test(plain)) add('subtitle', plain.replace(BRAND, ''));

  const [head = '', ...rest] = plain.split(DIVIDER);
  const tail = rest.at(-1);
  if (tail === undefined) return forms;
  const isNumbering = (text: string): boolean =>
    new Phrase(['of', ...spokenWords(text)]).terms.slice(1).every(isNumber);
  if (!isNumbering(tail)) add('subtitle', tail);
  if (rest.length > 1) {
    add('shortened', `${head} ${rest[0]}`);
    add('shortened', `${head} ${tail}`);
    add('subtitle', rest.join(' '));
  }
  const headTerms = Phrase.of(head).terms;
  const isNumbered = headTerms.length > 1 && isNumber(headTerms.at(-1) ?? '');
  if (isNumbered) add('shortened', `${headTerms.slice(0, -1).join(' ')} ${tail}`);
  add(isNumbered || spokenWords(tail).length >= DESCRIPTION_WORDS ? 'shortened' : 'franchise', head);
  return forms;
}
