import { languageName } from '../language/wording.ts';
import { languageOf } from '../library/care/subtitles.ts';
import { lookUpIn, type Parameter, parsed, text } from './parameters.ts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

function codeOf(englishName: string): string | undefined {
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).find(
    (code) => names.of(code)?.toLowerCase() === englishName.toLowerCase(),
  );
}

/** A name or code of any language that a track can be in, read as its shortest code. */
export function trackLanguage(description?: string): Parameter<string | undefined> {
  return parsed(text(description), 'a language, such as English or en', (given) => {
    const code = languageOf(codeOf(given) ?? given);
    return code !== undefined && languageName(code) !== code ? code : undefined;
  });
}

const lookUpResolution = lookUpIn({ 2160: ['4k', 'uhd', 'ultra hd'], 1080: ['full hd', 'fhd'], 720: ['hd'] } as Record<
  string,
  string[]
>);

/** Read as the 1080 of 1080p. */
export function resolution(description?: string): Parameter<number | undefined> {
  return parsed(text(description), 'a resolution such as 720p, 1080p or 4K', (given) => {
    const lines = lookUpResolution(given) ?? /^([1-9]\d{2,3}) ?[pi]?$/i.exec(given)?.[1];
    return lines === undefined ? undefined : Number(lines);
  });
}
