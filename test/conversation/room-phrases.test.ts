import { expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { episodes, linkedHousehold, SECOND } from '../support/rooms.ts';

useVirtualClock();

const library = [
  ...episodes('Low Water', ['Landfall', 'Omens', 'Bitter Quarry'], { minutes: 40, chapters: 4 }),
  { type: 'Movie', name: 'Sand Tide', minutes: 100, chapters: 10 },
];

/** Model-written. */
const SENTENCES = {
  en: {
    here: 'move it here',
    fromTo: 'move it from the bedroom to the lounge',
    afterTwo: 'stop after two episodes',
    afterChapter: 'stop after this chapter',
    offAfterChapters: 'turn off the TV after two chapters',
    pauseTwo: 'pause the lounge and the bedroom',
    stopTwo: 'stop the lounge and the bedroom',
    allOff: 'turn off all the TVs',
  },
  de: {
    here: 'hol das hierher',
    fromTo: 'verschieb das vom Schlafzimmer ins Wohnzimmer',
    afterTwo: 'hör nach zwei Folgen auf',
    afterChapter: 'stopp nach diesem Kapitel',
    offAfterChapters: 'mach den Fernseher nach zwei Kapiteln aus',
    pauseTwo: 'pausiere das Wohnzimmer und das Schlafzimmer',
    stopTwo: 'stoppe das Wohnzimmer und das Schlafzimmer',
    allOff: 'mach alle Fernseher aus',
  },
  nl: {
    here: 'verplaats dit hierheen',
    fromTo: 'verplaats dit van de slaapkamer naar de woonkamer',
    afterTwo: 'stop na twee afleveringen',
    afterChapter: 'stop na dit hoofdstuk',
    offAfterChapters: 'zet de tv na twee hoofdstukken uit',
    pauseTwo: 'pauzeer de woonkamer en de slaapkamer',
    stopTwo: 'stop de woonkamer en de slaapkamer',
    allOff: 'zet alle tv’s uit',
  },
  fr: {
    here: 'transfère ça ici',
    fromTo: 'transfère ça de la chambre au salon',
    afterTwo: 'arrête après deux épisodes',
    afterChapter: 'arrête à la fin du chapitre',
    offAfterChapters: 'éteins la télé après deux chapitres',
    pauseTwo: 'mets le salon et la chambre en pause',
    stopTwo: 'arrête le salon et la chambre',
    allOff: 'éteins toutes les télés',
  },
  es: {
    here: 'pásalo aquí',
    fromTo: 'pásalo del dormitorio al salón',
    afterTwo: 'para después de dos capítulos',
    afterChapter: 'para cuando acabe este capítulo',
    offAfterChapters: 'apaga la tele después de dos capítulos',
    pauseTwo: 'pausa el salón y el dormitorio',
    stopTwo: 'para el salón y el dormitorio',
    allOff: 'apaga todas las teles',
  },
  it: {
    here: 'spostalo qui',
    fromTo: 'spostalo dalla camera da letto al salotto',
    afterTwo: 'fermati dopo due puntate',
    afterChapter: 'fermati dopo questo capitolo',
    offAfterChapters: 'spegni la TV dopo due capitoli',
    pauseTwo: 'metti in pausa il salotto e la camera da letto',
    stopTwo: 'ferma il salotto e la camera da letto',
    allOff: 'spegni tutte le TV',
  },
};

test.each(Object.entries(SENTENCES))('other ways to say it in %s', async (language, sentences) => {
  const { say, lounge, bedroom, tvs, ids } = await linkedHousehold({ simulator: { library }, den: { off: false } });
  const on = () => [lounge, bedroom].map(({ nowPlaying, state }) => nowPlaying && (state.paused || nowPlaying.name));
  const timer = ({ sleep_timer }) => sleep_timer;
  const step = async (name, look, expected, area = 'Lounge') => {
    const reply = await say(sentences[name], { language, area });
    expect.soft(look(reply), `${sentences[name]}: ${reply.speech}`).toEqual(expected);
  };
  const minutesLeft = (minutes) => ({ remaining_time: expect.stringMatching(`^00:${minutes}:`), items_left: 1 });
  lounge.play(ids('Landfall', 'Omens'), 600 * SECOND);
  await step('here', on, [undefined, 'Landfall'], 'Bedroom');
  await step('fromTo', on, ['Landfall', undefined], 'Kitchen');
  await step('afterTwo', timer, { items_left: 2 });
  lounge.play(ids('Sand Tide'), 330 * SECOND);
  await step('afterChapter', timer, minutesLeft('04'));
  await step('offAfterChapters', timer, { ...minutesLeft('14'), turns_off_tv: true });
  bedroom.play(ids('Omens'));
  await step('pauseTwo', on, [true, true]);
  await step('stopTwo', on, [undefined, undefined]);
  await step('allOff', () => [tvs.lounge.state, tvs.den.state], ['off', 'off']);
});
