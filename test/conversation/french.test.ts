import { describe, expect, test } from 'vitest';
import { familyWhoSpeak } from './family.ts';

describe('a family who speak French', () => {
  const family = familyWhoSpeak('fr', { comedy: 'Comédie', christmas: 'Noël' });

  test.each([
    ['Est-ce que tu peux nous mettre Pratfall, s’il te plaît ?', 'Pratfall 1986'],
    ['J’aimerais bien qu’on regarde le nouveau Sand Tide.', 'Sand Tide 2021'],
    ['lance Ida Quill deux', 'Tin Whistle'],
    ['mets le dernier Ida Quill', 'Tin Whistle'],
    ['mets le 1er épisode de la deuxième saison de Low Water', 'Bitter Quarry'],
    ['mets le dernier épisode de Low Water', 'Bitter Quarry'],
    ['je veux voir un truc drôle de moins d’une heure et demie', 'Pratfall 1986'],
    ['passe-nous un film de Noël', 'Cellar Door'],
    ['on regarde un film qui fait peur', 'Cellar Door'],
    ['Jouez le dernier album des Tin Owls sur Embi', 'Down 2019'],
    ['mets du rock des années quatre-vingt', 'Zinc 1985'],
    ['je voudrais écouter Zinc des Tin Owls', 'Zinc 1985'],
    ['joue Down de Moult', 'Down 2019'],
  ])('"%s" plays %s', async (text, title) => {
    expect(await family.say(text)).toMatchObject({ status: 'playing', speech: expect.stringMatching(/^Je lance /) });
    expect(family.playingIn('lounge')).toContain(title);
  });

  test('a room is found by its French name', async () => {
    await family.say('mets Zinc sur l’enceinte de la cuisine');
    expect(family.playingIn('kitchen')).toBe('Zinc 1985');
  });

  test.each(['mets le chauffage', 'mets un timer de dix minutes', 'appelle Amber', 'monte les volets'])(
    '"%s" is not understood, and starts nothing',
    async (text) => {
      expect((await family.say(text)).status).toBe('not_understood');
      expect(family.commands()).toEqual([]);
    },
  );

  test('a question is asked and answered, and what plays is then controlled', async () => {
    expect((await family.say('je veux voir Sand Tide')).speech).toBe('Celui de 1984 ou celui de 2021 ?');
    expect((await family.say('l’ancien, s’il te plaît')).speech).toBe('Je lance Sand Tide sur Lounge TV.');
    expect((await family.say('qui joue dedans')).speech).toBe('Dans Sand Tide, on retrouve Orla Venn.');
    expect((await family.say('mets sur pause')).speech).toBe('En pause.');
    expect((await family.say('reprends')).speech).toBe('Je reprends.');
  });
});
