import { describe, expect, test } from 'vitest';
import { findLanguage, LANGUAGES } from '../../emby-mcp/src/language/languages.ts';
import { Wording } from '../../emby-mcp/src/language/wording.ts';
import { parseSettings } from '../../emby-mcp/src/settings/load.ts';
import { hasShared, needsShared } from '../support/shared.ts';
import { takenBy } from './matching.ts';
import { NOT_FOR_US, SENTENCES } from './sentences.ts';

test('voice_languages offers exactly the languages that we have', () => {
  const codes = LANGUAGES.map(({ code }) => code);
  const read = (voice_languages) => parseSettings({ voice_languages }, { addOn: false }).voice_languages;
  expect(read(`${codes.join(', ').toUpperCase()}, en`)).toEqual(codes);
  expect(() => read('tlh')).toThrow(/must be one of (\w\w, ){5}\w\w\b/);
  expect(Object.keys(SENTENCES).filter((code) => !findLanguage(code))).toEqual([]);
});

describe.each(LANGUAGES)('the triggers of $code', (language) => {
  const { plays, commands, withAll, never } = SENTENCES[language.code];
  const [byDefault, all] = [takenBy(language), takenBy(language, 'all')];

  test('take by default only what names Emby or is about watching', () => {
    expect([...plays, ...commands, ...withAll, ...never].filter(byDefault)).toEqual([...plays, ...commands]);
  });

  test('take bare requests and commands with `all`', () => {
    expect([...plays, ...commands, ...withAll, ...never].filter(all)).toEqual([...plays, ...commands, ...withAll]);
  });

  test('take whatever we tell people to say', () => {
    const wording = new Wording(language);
    const requests = ['request.watch', 'request.play'].map((key) => wording.say(key, { title: 'Dune 2021' }));
    const place = wording.say('request.place', { player: 'Lounge TV' });
    const answers = ['voice.sayYes', 'voice.sayChoice'].map((key) => wording.say(key).split(': ')[1]);
    const told = [
      ...requests,
      ...[...requests, ...plays.slice(0, 2)].map((request) => `${request} ${place}`),
      ...answers,
    ];
    expect(told.filter((sentence) => !byDefault(sentence))).toEqual([]);
  });

  test.skipIf(!hasShared)(needsShared('take nothing that people say about other things'), () => {
    expect(NOT_FOR_US.length).toBeGreaterThan(2000);
    expect(NOT_FOR_US.filter(byDefault)).toEqual([]);
  });
});
