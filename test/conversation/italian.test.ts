import { describe, expect, test } from 'vitest';
import { familyWhoSpeak } from './family.ts';

describe('a family who speak Italian', () => {
  const family = familyWhoSpeak('it', { comedy: 'Commedia', christmas: 'Natale' });

  test.each([
    ['Ci puoi mettere Pratfall, per favore?', 'Pratfall 1986'],
    ['Stasera vogliamo vedere il nuovo Sand Tide.', 'Sand Tide 2021'],
    ['fai partire Ida Quill due', 'Tin Whistle'],
    ['mettimi l’ultimo Ida Quill', 'Tin Whistle'],
    ['metti la 1ª puntata della seconda stagione di Low Water', 'Bitter Quarry'],
    ['metti l’ultima puntata di Low Water', 'Bitter Quarry'],
    ['fammi vedere qualcosa di divertente sotto un’ora e mezza', 'Pratfall 1986'],
    ['mettici un film di Natale', 'Cellar Door'],
    ['guardiamo un film che fa paura', 'Cellar Door'],
    ['Metta l’ultimo album dei Tin Owls su Embi', 'Down 2019'],
    ['metti del rock anni ottanta', 'Zinc 1985'],
    ['vorrei sentire Zinc dei Tin Owls', 'Zinc 1985'],
    ['metti Down di Moult', 'Down 2019'],
  ])('"%s" plays %s', async (text, title) => {
    expect(await family.say(text)).toMatchObject({ status: 'playing', speech: expect.stringMatching(/^Metto /) });
    expect(family.playingIn('lounge')).toContain(title);
  });

  test('a room is found by its Italian name', async () => {
    await family.say('metti Zinc sulla cassa della cucina');
    expect(family.playingIn('kitchen')).toBe('Zinc 1985');
  });

  test.each(['fai partire la lavatrice', 'metti un timer di dieci minuti', 'chiama Amber', 'abbassa le tapparelle'])(
    '"%s" is not understood, and starts nothing',
    async (text) => {
      expect((await family.say(text)).status).toBe('not_understood');
      expect(family.commands()).toEqual([]);
    },
  );

  test('a question is asked and answered, and what plays is then controlled', async () => {
    expect((await family.say('voglio vedere Sand Tide')).speech).toBe('Quello del 1984 o quello del 2021?');
    expect((await family.say('quello vecchio, per favore')).speech).toBe('Metto Sand Tide su Lounge TV.');
    expect((await family.say('chi recita in questo film')).speech).toBe('In Sand Tide recita Orla Venn.');
    expect((await family.say('metti in pausa')).speech).toBe('In pausa.');
    expect((await family.say('continua')).speech).toBe('Riprendo.');
  });
});
