import { describe, expect, test } from 'vitest';
import { familyWhoSpeak } from './family.ts';

describe('a family who speak German', () => {
  const family = familyWhoSpeak('de', { comedy: 'Komödie', christmas: 'Weihnachten' });

  test.each([
    ['Kannst du bitte mal Pratfall anmachen?', 'Pratfall 1986'],
    ['Wir wollen heute Abend den neuen Sand Tide schauen.', 'Sand Tide 2021'],
    ['spiel Ida Quill zwei ab', 'Ida Quill and the Tin Whistle 2003'],
    ['spiel die 1. Folge der zweiten Staffel von Low Water', 'Bitter Quarry'],
    ['ich möchte was Lustiges unter anderthalb Stunden sehen', 'Pratfall 1986'],
    ['mach einen Weihnachtsfilm an', 'Cellar Door 1999'],
    ['spiel einen gruseligen Film', 'Cellar Door 1999'],
    ['Spielen Sie das neueste Album von Tin Owls auf Embi', 'Down 2019'],
    ['leg Rockmusik aus den Achtzigern auf', 'Zinc 1985'],
  ])('"%s" plays %s', async (text, title) => {
    expect(await family.say(text)).toMatchObject({ status: 'playing', speech: expect.stringMatching(/^Ich spiele /) });
    expect(family.playingIn('lounge')).toContain(title);
  });

  test('a room is found by its German name, between the parts of the verb', async () => {
    await family.say('mach in der Küche Zinc an');
    expect(family.playingIn('kitchen')).toBe('Zinc 1985');
  });

  test.each(['mach das Licht an', 'mach die Tür auf', 'stell einen Timer auf zehn Minuten', 'ruf Amber an'])(
    '"%s" starts nothing',
    async (text) => {
      await family.say(text);
      expect(family.commands()).toEqual([]);
    },
  );

  test('a question is asked and answered, and what plays is then controlled', async () => {
    expect((await family.say('ich will Sand Tide gucken')).speech).toBe('Von 1984 oder von 2021?');
    expect((await family.say('den alten, bitte')).speech).toBe('Ich spiele Sand Tide auf Lounge TV.');
    expect((await family.say('wer spielt da mit')).speech).toBe('In Sand Tide spielt Orla Venn mit.');
    expect((await family.say('halt mal kurz an')).speech).toBe('Pausiert.');
    expect((await family.say('mach weiter')).speech).toBe('Es geht weiter.');
  });
});
