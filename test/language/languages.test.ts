import fc from 'fast-check';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { foldText } from '../../emby-mcp/src/language/fold.ts';
import { readConstants } from '../../emby-mcp/src/language/grammar.ts';
import { ENGLISH, findLanguage, LANGUAGES } from '../../emby-mcp/src/language/languages.ts';
import { parse } from '../../emby-mcp/src/language/parser.ts';
import { slotsSchema } from '../../emby-mcp/src/language/reading.ts';
import { anyText, seeded } from '../search/scoring/arbitraries.ts';

const slotsOf = ({ cost: _, ...slots }) => slots;

/** The values that a message uses, at any depth. */
function valuesIn(message) {
  const names = (parts) =>
    parts.flatMap(({ type, value, options = {} }) => [
      ...(type === 0 || value === undefined ? [] : [value]),
      ...Object.values(options).flatMap((option) => names(option.value)),
    ]);
  return [...new Set(names(new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst()))].sort();
}

describe.each(LANGUAGES.map((language) => [language.code, language]))('%s', (code, language) => {
  const examples = Object.entries(language.read('examples', z.record(z.string(), z.string()))).map(
    ([text, meaning]) => [text, readConstants(meaning).slots],
  );

  test.each(examples)('reads "%s"', (text, slots) => {
    const readings = parse(text, language).map(slotsOf);
    expect(readings).toContainEqual(slots);
    if (slots.act !== undefined) expect(readings[0].act).toBe(slots.act);
  });

  test('has an example of every act', () => {
    const shown = new Set(examples.map(([, { act }]) => act));
    expect(slotsSchema.shape.act.unwrap().options.filter((act) => !shown.has(act))).toEqual([]);
  });

  test('has every message, with the same values, and asks only where English does', () => {
    const outline = ({ messages }) =>
      Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, [valuesIn(text), text.endsWith('?')]]));
    expect(outline(language)).toEqual(outline(ENGLISH));
  });

  test('has words for every genre and room', () => {
    expect(Object.keys(language.genres).sort()).toEqual(Object.keys(ENGLISH.genres).sort());
    expect(Object.keys(language.rooms).sort()).toEqual(Object.keys(ENGLISH.rooms).sort());
  });

  test('reads every number below 10,000 as n2words spells it', async () => {
    const { language: base, region } = new Intl.Locale(code).maximize();
    const { toCardinal: spell } = await import(`n2words/${base}-${region}`);
    const misread = Array.from({ length: 10_000 }, (_, value) => [value, foldText(spell(value))]).filter(
      ([value, words]) => language.numbers.asDigits(words.split(' ')).join(' ') !== String(value),
    );
    expect(misread.slice(0, 5)).toEqual([]);
  });

  test('gives a bounded list of readings for any text, and always the whole text as a name', () => {
    const words = examples.flatMap(([text]) => text.split(' '));
    const jumble = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 40 }).map((some) => some.join(' '));
    const property = fc.property(fc.oneof(anyText, jumble), (text) => {
      const readings = parse(text, language);
      expect(readings.length).toBeLessThan(600);
      const whole = readings.find(
        ({ name, ...rest }) => Object.keys(rest).length === 1 && foldText(name ?? '') === foldText(text),
      );
      expect(whole !== undefined || foldText(text) === '').toBe(true);
    });
    fc.assert(property, seeded);
  });
});

test.each([
  ['en-GB', 'en'],
  [' EN_us ', 'en'],
  ['tlh', undefined],
])('the tag "%s" means %s', (tag, code) => {
  expect(findLanguage(tag)?.code).toBe(code);
});
