import { expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { episodes, linkedHousehold, SECOND } from '../support/rooms.ts';

useVirtualClock();

const library = [
  ...episodes('Low Water', ['Landfall', 'Omens', 'Bitter Quarry'], { minutes: 40, chapters: 4 }),
  { type: 'Movie', name: 'Everything Everywhere', minutes: 100 },
  ...['Zinc', 'Everywhere'].map((name) => ({ type: 'Audio', name, album: 'Roost', artists: ['Tin Owls'] })),
];

/** Model-written. */
const SENTENCES = {
  en: {
    twoEpisodes: 'watch two episodes of Low Water',
    chapter: 'go to chapter three',
    afterThis: 'stop after this episode',
    timer: 'stop in 30 minutes',
    timerLeft: 'how long is left on the sleep timer',
    cancel: 'cancel the sleep timer',
    carryOn: 'continue in the bedroom',
    move: 'move this to the lounge',
    twoRooms: 'play Tin Owls in the lounge and the kitchen',
    pause: 'pause everywhere',
    resume: 'resume everywhere',
    stopTwo: 'stop in the lounge and the kitchen',
    everywhere: 'play Tin Owls everywhere',
    stop: 'stop everything',
    offLater: 'turn off the TV in 20 minutes',
    off: 'turn off the TV',
  },
  de: {
    twoEpisodes: 'spiele zwei Folgen von Low Water',
    chapter: 'geh zu Kapitel drei',
    afterThis: 'stopp nach dieser Folge',
    timer: 'hör in einer halben Stunde auf',
    timerLeft: 'wie lange läuft der Schlaftimer noch',
    cancel: 'Schlaftimer löschen',
    carryOn: 'mach im Schlafzimmer weiter',
    move: 'verschieb das ins Wohnzimmer',
    twoRooms: 'spiele Tin Owls im Wohnzimmer und in der Küche',
    pause: 'überall Pause',
    resume: 'überall fortsetzen',
    stopTwo: 'stopp im Wohnzimmer und in der Küche',
    everywhere: 'spiele Tin Owls überall',
    stop: 'stopp überall',
    offLater: 'mach den Fernseher in 20 Minuten aus',
    off: 'mach den Fernseher aus',
  },
  nl: {
    twoEpisodes: 'speel twee afleveringen van Low Water',
    chapter: 'ga naar hoofdstuk drie',
    afterThis: 'stop na deze aflevering',
    timer: 'stop over een half uur',
    timerLeft: 'hoe lang loopt de slaaptimer nog',
    cancel: 'annuleer de slaaptimer',
    carryOn: 'ga verder in de slaapkamer',
    move: 'verplaats dit naar de woonkamer',
    twoRooms: 'speel Tin Owls in de woonkamer en de keuken',
    pause: 'pauzeer overal',
    resume: 'hervat overal',
    stopTwo: 'stop in de woonkamer en de keuken',
    everywhere: 'speel Tin Owls overal',
    stop: 'stop overal',
    offLater: 'zet de tv over 20 minuten uit',
    off: 'doe de tv uit',
  },
  fr: {
    twoEpisodes: 'mets deux épisodes de Low Water',
    chapter: 'va au chapitre trois',
    afterThis: 'arrête après cet épisode',
    timer: 'arrête dans une demi-heure',
    timerLeft: 'combien de temps reste-t-il avant la mise en veille',
    cancel: 'annule la minuterie de veille',
    carryOn: 'continue dans la chambre',
    move: 'transfère ça dans le salon',
    twoRooms: 'mets Tin Owls dans le salon et la cuisine',
    pause: 'pause partout',
    resume: 'reprends partout',
    stopTwo: 'arrête dans le salon et la cuisine',
    everywhere: 'mets Tin Owls partout',
    stop: 'arrête partout',
    offLater: 'éteins la télé dans 20 minutes',
    off: 'éteins la télé',
  },
  es: {
    twoEpisodes: 'pon dos episodios de Low Water',
    chapter: 've al capítulo tres',
    afterThis: 'para después de este episodio',
    timer: 'para dentro de media hora',
    timerLeft: 'cuánto le queda al temporizador de apagado',
    cancel: 'cancela el temporizador de apagado',
    carryOn: 'continúa en el dormitorio',
    move: 'pásalo al salón',
    twoRooms: 'pon Tin Owls en el salón y en la cocina',
    pause: 'pausa en toda la casa',
    resume: 'continúa en toda la casa',
    stopTwo: 'para en el salón y en la cocina',
    everywhere: 'pon Tin Owls en toda la casa',
    stop: 'para en todas partes',
    offLater: 'apaga la tele en 20 minutos',
    off: 'apaga la tele',
  },
  it: {
    twoEpisodes: 'metti due episodi di Low Water',
    chapter: 'vai al capitolo tre',
    afterThis: 'fermati dopo questa puntata',
    timer: 'fermati tra mezz’ora',
    timerLeft: 'quanto manca allo spegnimento automatico',
    cancel: 'annulla il timer di spegnimento',
    carryOn: 'continua in camera da letto',
    move: 'spostalo in salotto',
    twoRooms: 'metti Tin Owls in salotto e in cucina',
    pause: 'pausa ovunque',
    resume: 'riprendi ovunque',
    stopTwo: 'ferma in salotto e in cucina',
    everywhere: 'metti Tin Owls in tutta la casa',
    stop: 'ferma tutto',
    offLater: 'spegni la TV tra 20 minuti',
    off: 'spegni la TV',
  },
};

test.each(Object.entries(SENTENCES))('an evening in %s', async (language, sentences) => {
  const { say, call, lounge, bedroom, kitchen, den, tvs } = await linkedHousehold({ simulator: { library } });
  const timer = async () => (await call('retrieve_now_playing', { player: 'lounge' })).sleep_timer;
  const on = (...players) => players.map(({ nowPlaying, state }) => (state.paused ? 'paused' : nowPlaying?.name));
  const minute = ({ state }) => Math.floor(state.positionTicks / SECOND / 60);
  const zinc = expect.stringMatching(/Zinc|Everywhere/);
  const steps = {
    twoEpisodes: [async () => [...on(lounge), (await timer())?.items_left], ['Landfall', 2]],
    chapter: [() => minute(lounge), 20],
    afterThis: [async () => (await timer())?.items_left, 1],
    timer: [async () => (await timer())?.remaining_time, expect.stringMatching(/^00:(29|30)/)],
    timerLeft: [({ status, speech }) => [status, speech], ['answered', expect.stringContaining('30')]],
    cancel: [timer, undefined],
    carryOn: [() => [...on(lounge, bedroom), minute(bedroom)], [undefined, 'Landfall', 20]],
    move: [() => on(lounge, bedroom), ['Landfall', undefined]],
    twoRooms: [() => on(lounge, kitchen, bedroom), [zinc, zinc, undefined]],
    pause: [() => on(lounge, kitchen), ['paused', 'paused']],
    resume: [() => on(lounge, kitchen, bedroom), [zinc, zinc, undefined]],
    stopTwo: [() => on(lounge, kitchen), [undefined, undefined]],
    everywhere: [() => on(lounge, kitchen, bedroom, den), [zinc, zinc, zinc, zinc]],
    stop: [() => on(lounge, kitchen, bedroom, den), [undefined, undefined, undefined, undefined]],
    offLater: [async () => [(await timer())?.turns_off_tv, tvs.lounge.state], [true, 'on']],
    off: [async () => [await timer(), tvs.lounge.state, tvs.den.state], [undefined, 'off', 'on']],
  };
  for (const [step, [look, expected]] of Object.entries(steps)) {
    const reply = await say(sentences[step], { language, area: 'Lounge' });
    expect.soft(await look(reply), `${sentences[step]}: ${reply.speech}`).toEqual(expected);
  }
});

test('other ways to say it', async () => {
  const { say, call, lounge, bedroom, phone, ids } = await linkedHousehold({ simulator: { library } });
  lounge.play(ids('Landfall', 'Omens'), 600 * SECOND);
  phone.play(ids('Omens'));
  expect((await say('continue this in the bedroom')).status).toBe('choose');
  await say('the phone');
  expect([lounge, bedroom, phone].map(({ nowPlaying }) => nowPlaying?.name)).toEqual(['Landfall', 'Omens', undefined]);
  await say('play Tin Owls for half an hour', { area: 'Kitchen' });
  expect((await call('retrieve_now_playing', { player: 'kitchen' })).sleep_timer.remaining_time).toMatch(/^00:(29|30)/);
});

test.each([
  ['play Everywhere', 'Everywhere'],
  ['play Everywhere by Tin Owls', 'Everywhere'],
  ['watch Everything Everywhere', 'Everything Everywhere'],
])('"%s" is a title, and plays in one room', async (text, title) => {
  const { say, lounge, bedroom } = await linkedHousehold({ simulator: { library } });
  await say(text, { area: 'Lounge' });
  expect([lounge.nowPlaying?.name, bedroom.received]).toEqual([title, []]);
});
