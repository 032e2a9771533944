import { LRUCache } from 'lru-cache';
import { isNumber, Phrase } from './phrase.ts';
import { spokenWords } from './words.ts';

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

const REWORKED =
  /\b(?:\w*mix(?:es)?|live|acoustic|instrumental|karaoke|demo|dub|cover|unplugged|rework|session|vivo)\b/i;
const REISSUED =
  /\b(?:remaster\w*|version|edit|edition|deluxe|expanded|extended|mono|stereo|single|bonus|feat|ft|featuring|with|from|explicit|soundtrack|unabridged|cut|disc)\b/i;
const SUFFIX = /\s[-–—]\s|\s?[([]|\s(?=(?:feat|ft)\.?\s|featuring\s)/gi;
const ASIDE = /\([^()]*\)|\[[^[\]]*\]/g;
/** Introduces a second title: "X, or How …". */
const ALTERNATIVE = /(?:,\sor|\sor:)\s|\sor\s(?=how\b)/i;
const DIVIDER = new RegExp(`${ALTERNATIVE.source}|:\\s|\\s[-–—/]\\s|—`, 'i');
/** An owner's name before the title proper, as a studio's often is. */
const BRAND = /^(?!(?:it|he|she|that|what|who|there|here|let)['’])(?:[\p{L}.]+\s){0,2}[\p{L}.]+['’]s\s(?=\S+\s\S)/iu;
export const STUDIO = /^(?:Marvel|DC|Disney|Walt Disney|DreamWorks|Pixar|Nickelodeon)['’]s\s/;
/** A subtitle that says what the work is, where a sequel's says which one it is. */
const DESCRIPTION = /^(?:an?\s.*\b(?:story|tale|saga|mystery|musical)|the (?:true )?(?:legend|story|life) of .+)$/i;
/** A digit inside a word, drawn in place of the letter that it resembles. */
const DIGIT_AS_LETTER = /(?<=[a-z])\d(?=[a-z]{2})|(?<=[a-z]{4})[35]\b/gi;
const LETTER_FOR_DIGIT = 'oizeasgvbg';
/** A capital V drawn for a U, as on a Roman inscription. */
const V_AS_U = /(?<=[B-DF-HJ-NP-TW])V(?=[B-DF-HJ-NP-TW])/g;
/** No request is longer, so the rest of a title cannot matter. */
const MAX_TITLE_LENGTH = 512;
const SEQUEL_NUMBER = /[\d½⅓]$|\s[IVX]+$|\s(?:Part|Chapter|Volume)\s\w+$/;
/** Initials that the rest of a title only explains. */
const INITIALS = /^(?:[A-Z]\.){2,}(?= )/;
/** A hero's name before the adventure, as in "Jo Bloggs and the …". */
const HERO = /^(?!the\b)(?:\S+ ){2,3}(?:and|&) (?=the \S+ \S)/i;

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

export const isEdition = (title: string): boolean => splitEdition(title).edition !== '';

type NamedText = [kind: TitleForm['kind'], text: string];

/** The number that ends a text, as a sequel's does, and the words before it. */
function splitNumber(text: string): { stem: string; number?: string } {
  const terms = new Phrase(['of', ...spokenWords(text)]).terms.slice(1);
  const number = terms.at(-1) ?? '';
  return isNumber(number) ? { stem: terms.slice(0, -1).join(' '), number } : { stem: text };
}

/** The ways to shorten "Head: Middle - Tail". */
function dividedForms(title: string): NamedText[] {
  const [head = '', ...rest] = title.split(DIVIDER);
  const tail = rest.at(-1);
  if (tail === undefined) return [];
  const [first, last] = [splitNumber(head), splitNumber(tail)];
  const forms: NamedText[] = [];
  if (last.stem) forms.push(['subtitle', tail]);
  if (rest.length > 1) {
    forms.push(['shortened', `${head} ${rest[0]}`], ['shortened', `${head} ${tail}`], ['subtitle', rest.join(' ')]);
  }
  if (first.stem && first.number) forms.push(['shortened', `${first.stem} ${tail}`]);
  const number = last.number ?? /\s(\d)\s/.exec(tail)?.[1];
  if (last.stem && number) forms.push(['franchise', `${head} ${number}`]);
  const standsAlone = SEQUEL_NUMBER.test(head) || ALTERNATIVE.test(title) || DESCRIPTION.test(tail);
  // Of two stories in one file, the first is no more a franchise than the second.
  const headKind = title.startsWith(`${head} / `) ? 'subtitle' : 'franchise';
  return [...forms, [standsAlone ? 'shortened' : headKind, head]];
}

/** Every name that a title goes by. The first is its name without any store suffix. */
export function deriveForms(fullTitle: string): readonly TitleForm[] {
  const title = fullTitle.slice(0, MAX_TITLE_LENGTH);
  const { name } = splitEdition(title);
  const plain = name.replace(ASIDE, ' ').trim().replace(/ or$/, '');
  const texts: NamedText[] = [
    ['whole', name],
    ['whole', title],
    ['whole', name.replace(DIGIT_AS_LETTER, (digit) => LETTER_FOR_DIGIT[Number(digit)] ?? digit)],
    ['whole', name.replace(V_AS_U, 'U')],
    ['whole', name.replace(/\bo['’](?= )/gi, 'of')],
    ['shortened', plain],
    ['shortened', plain.replace(STUDIO, '')],
    ['subtitle', plain.replace(BRAND, '')],
    ['subtitle', plain.replace(HERO, '')],
    ...dividedForms(plain),
    ['shortened', INITIALS.exec(plain)?.[0] ?? plain],
  ];
  const forms: TitleForm[] = [];
  for (const [kind, text] of texts) {
    if (forms.some((form) => form.text === text)) continue;
    const phrase = Phrase.of(text);
    if (phrase.key !== '') forms.push({ text, phrase, kind });
  }
  return forms;
}

/** Each reading of a sentence is compared with much the same few hundred titles. */
const recentForms = new LRUCache<string, readonly TitleForm[]>({ max: 500, memoMethod: deriveForms });

/** `deriveForms`, remembered. Indexing meets each title once, and does without. */
export const titleForms = (title: string): readonly TitleForm[] => recentForms.memo(title);

/** Equal for namesakes, whatever a store has added to either. */
export const nameKey = (title: string): string => titleForms(title)[0]?.phrase.key ?? '';
