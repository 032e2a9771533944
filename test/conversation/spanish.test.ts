import { describe, expect, test } from 'vitest';
import { familyWhoSpeak } from './family.ts';

describe('a family who speak Spanish', () => {
  const family = familyWhoSpeak('es', { comedy: 'Comedia', christmas: 'Navidad' });

  test.each([
    ['¿Nos puedes poner Pratfall, por favor?', 'Pratfall 1986'],
    ['Esta noche queremos ver la nueva de Sand Tide.', 'Sand Tide 2021'],
    ['poné Ida Quill dos', 'Tin Whistle'],
    ['ponme la última de Ida Quill', 'Tin Whistle'],
    ['pon el 1º capítulo de la segunda temporada de Low Water', 'Bitter Quarry'],
    ['pon el último capítulo de Low Water', 'Bitter Quarry'],
    ['quiero ver algo de risa de menos de hora y media', 'Pratfall 1986'],
    ['ponnos una peli navideña', 'Cellar Door'],
    ['vamos a ver una de miedo', 'Cellar Door'],
    ['Ponga el último disco de los Tin Owls en Embi', 'Down 2019'],
    ['pon rock de los ochenta', 'Zinc 1985'],
    ['quisiera escuchar Zinc de Tin Owls', 'Zinc 1985'],
    ['pon Down de Moult', 'Down 2019'],
  ])('"%s" plays %s', async (text, title) => {
    expect(await family.say(text)).toMatchObject({ status: 'playing', speech: expect.stringMatching(/^Pongo /) });
    expect(family.playingIn('lounge')).toContain(title);
  });

  test('a room is found by its Spanish name', async () => {
    await family.say('pon Zinc en el parlante de la cocina');
    expect(family.playingIn('kitchen')).toBe('Zinc 1985');
  });

  test.each(['pon la calefacción', 'pon un temporizador de diez minutos', 'llama a Amber', 'sube las persianas'])(
    '"%s" is not understood, and starts nothing',
    async (text) => {
      expect((await family.say(text)).status).toBe('not_understood');
      expect(family.commands()).toEqual([]);
    },
  );

  test('a question is asked and answered, and what plays is then controlled', async () => {
    expect((await family.say('quiero ver Sand Tide')).speech).toBe('¿La de 1984 o la de 2021?');
    expect((await family.say('la antigua, por favor')).speech).toBe('Pongo Sand Tide en Lounge TV.');
    expect((await family.say('quién sale en esta película')).speech).toBe('En Sand Tide sale Orla Venn.');
    expect((await family.say('ponla en pausa')).speech).toBe('En pausa.');
    expect((await family.say('sigue')).speech).toBe('Seguimos.');
  });
});
