import { describe, expect, test } from 'vitest';
import { familyWhoSpeak } from './family.ts';

describe('a family who speak Dutch', () => {
  const family = familyWhoSpeak('nl', { comedy: 'Komedie', christmas: 'Kerst' });

  test.each([
    ['Kun je Pratfall even voor me opzetten?', 'Pratfall 1986'],
    ['We willen vanavond de nieuwe Sand Tide kijken.', 'Sand Tide 2021'],
    ['speel Ida Quill twee af', 'Ida Quill and the Tin Whistle 2003'],
    ['zet de 1e aflevering van ’t tweede seizoen van Low Water op', 'Bitter Quarry'],
    ['ik wil iets grappigs van hooguit anderhalf uur zien', 'Pratfall 1986'],
    ['zet een kerstfilm op', 'Cellar Door 1999'],
    ['zet een enge film op', 'Cellar Door 1999'],
    ['Wilt u het laatste album van Tin Owls afspelen op Embie', 'Down 2019'],
    ['draai rockmuziek uit de jaren tachtig', 'Zinc 1985'],
  ])('"%s" plays %s', async (text, title) => {
    expect(await family.say(text)).toMatchObject({ status: 'playing', speech: expect.stringMatching(/^Ik speel /) });
    expect(family.playingIn('lounge')).toContain(title);
  });

  test('a room is found by its Dutch name, between the parts of the verb', async () => {
    await family.say('zet in de keuken Zinc op');
    expect(family.playingIn('kitchen')).toBe('Zinc 1985');
  });

  test.each(['doe het licht aan', 'doe de deur open', 'zet een timer op tien minuten', 'bel Amber op'])(
    '"%s" starts nothing',
    async (text) => {
      await family.say(text);
      expect(family.commands()).toEqual([]);
    },
  );

  test('a question is asked and answered, and what plays is then controlled', async () => {
    expect((await family.say('ik wil Sand Tide kijken')).speech).toBe('Die uit 1984 of die uit 2021?');
    expect((await family.say('doe maar de oude')).speech).toBe('Ik speel Sand Tide af op Lounge TV.');
    expect((await family.say('wie speelt hierin')).speech).toBe('In Sand Tide speelt Orla Venn.');
    expect((await family.say('zet ’m even op pauze')).speech).toBe('Gepauzeerd.');
    expect((await family.say('ga maar verder')).speech).toBe('We gaan verder.');
  });
});
