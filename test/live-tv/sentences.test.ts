import { beforeAll, describe, expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';
import { channel, houseWithTv } from './house.ts';

useVirtualClock();

const house = houseWithTv([
  channel('108', 'Valley', 'Quiet Engines', 'Escape to the Country'),
  channel('109', 'Channel 4', 'Tide Tables', 'Quiz Morning'),
]);
beforeAll(() => void house.emby.dvr.addRecording({ type: 'Recording', name: 'Regatta Day', minutes: 60 }));

async function converse(url, text, language = 'en') {
  const body = JSON.stringify({ text, language, area: 'Lounge' });
  return (await fetch(`${url}/converse`, { method: 'POST', body })).json();
}
const showing = () => house.emby.players.lounge.nowPlaying?.name;
const timers = () => house.emby.dvr.timers.filter(({ isCancelled }) => !isCancelled).map(({ program }) => program);
const hoursAway = ({ start }) => Math.round((start - Date.now()) / 3_600_000);

const SENTENCES = {
  en: 'watch Northern Two|channel up|watch channel one oh five|watch the news|watch Quiet Engines|live TV|watch the recording of Regatta Day|what is on Sprout tonight|when is Coast Walks on|record Coast Walks tonight|what is going to be recorded|cancel the recording of Coast Walks|record every episode of Otter Island|cancel the series recording of Otter Island|yes|what have we recorded',
  de: 'schalte auf Northern Two|nächster Sender|schalte auf Kanal hundertfünf|schau die Nachrichten|schau Quiet Engines|Live-TV|spiel die Aufnahme von Regatta Day|was läuft heute Abend auf Sprout|wann kommt Coast Walks|nimm Coast Walks heute Abend auf|was wird aufgenommen|storniere die Aufnahme von Coast Walks|nimm alle Folgen von Otter Island auf|stoppe die Serienaufnahme von Otter Island|ja|was haben wir aufgenommen',
  nl: 'zap naar Northern Two|volgende zender|kijk kanaal honderdvijf|kijk het nieuws|kijk Quiet Engines|live-tv|speel de opname van Regatta Day|wat is er vanavond op Sprout|wanneer komt Coast Walks|neem Coast Walks vanavond op|welke opnames staan gepland|annuleer de opname van Coast Walks|neem alle afleveringen van Otter Island op|annuleer de serie-opname van Otter Island|ja|wat hebben we opgenomen',
  fr: "mets Northern Two|chaîne suivante|mets la chaîne cent cinq|regarde les infos|regarde Quiet Engines|la télé en direct|regarde l'enregistrement de Regatta Day|qu'y a-t-il ce soir sur Sprout|quand passe Coast Walks|enregistre Coast Walks ce soir|quels enregistrements sont programmés|annule l'enregistrement de Coast Walks|enregistre tous les épisodes de Otter Island|annule l'enregistrement de la série Otter Island|oui|qu'avons-nous enregistré",
  es: 'pon Northern Two|siguiente canal|pon el canal ciento cinco|quiero ver las noticias|quiero ver Quiet Engines|la tele en directo|pon la grabación de Regatta Day|qué hay esta noche en Sprout|cuándo ponen Coast Walks|graba Coast Walks esta noche|qué se va a grabar|cancela la grabación de Coast Walks|graba todos los episodios de Otter Island|cancela la grabación de la serie Otter Island|sí|qué hemos grabado',
  it: "metti Northern Two|canale successivo|metti il canale centocinque|guarda il telegiornale|guarda Quiet Engines|la TV in diretta|guarda la registrazione di Regatta Day|cosa c'è stasera su Sprout|quando inizia Coast Walks|registra Coast Walks stasera|quali registrazioni sono programmate|annulla la registrazione di Coast Walks|registra tutti gli episodi di Otter Island|annulla la registrazione della serie Otter Island|sì|cosa abbiamo registrato",
};

/** For each sentence in turn: its status, and what must then be so. */
const STEPS = [
  ['playing', () => showing() === 'Northern Two'],
  ['confirmed', () => showing() === 'Meridian 24'],
  ['playing', () => showing() === 'Arena Sport'],
  ['playing', () => showing() === 'Meridian 24'],
  ['choose', () => showing() === 'Meridian 24'],
  ['playing', () => showing() === 'Valley'],
  ['playing', () => showing() === 'Regatta Day'],
  ['answered', (speech) => /Sprout.*Otter Island.* (19|20):/.test(speech)],
  ['answered', (speech) => /Coast Walks.*Northern One HD/.test(speech)],
  ['confirmed', () => ['5', '8'].includes(timers().map(hoursAway).join())],
  ['answered', (speech) => speech.includes('Coast Walks')],
  ['confirmed', () => timers().length === 0],
  ['confirmed', () => timers().length > 10],
  ['choose', () => timers().length > 10],
  ['confirmed', () => timers().length === 0],
  ['answered', (speech) => speech.includes('Regatta Day')],
];

test.each(Object.entries(SENTENCES))('an evening in %s', async (language, sentences) => {
  const wrong = [];
  for (const [at, text] of sentences.split('|').entries()) {
    const { status, speech } = await converse(house.bridge.url, text, language);
    const [wanted, holds] = STEPS[at];
    if (status !== wanted || !holds(speech) || speech.endsWith('?') !== (status === 'choose'))
      wrong.push(`${text}: ${speech}`);
  }
  expect(wrong).toEqual([]);
});

describe('in English', () => {
  const say = (text) => converse(house.bridge.url, text);

  test.each([
    ["what's on Northern One", /^On Northern One HD: Garden Rescue Squad\.$/],
    ["what's next on Northern one", /^On Northern One HD: The Great Pie Contest at \d\d:\d\d\.$/],
    ["what's on channel 4", /^On Channel 4: Tide Tables\.$/],
    ["what's on channel one oh four", /^On Meridian 24: World Report\.$/],
    ["what's on TV", /^On TV: Garden Rescue Squad on Northern One HD, /],
    ["what's on in the kitchen", /^Nothing is playing/],
    ["what's on my schedule for today", /did not understand/],
    ["what's on the lounge TV", /^Nothing is playing/],
    ["what's on Sprout at 9", /^On Sprout: Otter Island at 2[01]:\d\d\.$/],
    ['record Otter Island tomorrow at 7:30', /^I will record Otter Island on Sprout tomorrow at 1[89]:/],
    ['record this', /^Nothing is playing/],
    ['how long is left', /^Nothing is playing/],
    ["what's on Sprout tomorrow", /^On Sprout: Otter Island tomorrow at 1[78]:/],
    ['when is the football on', /^League Live is on Arena Sport now\.$/],
    ['when is Zebra Crossing on', /^I cannot find Zebra Crossing in the guide\.$/],
    ['record Escape to the Country', /^I will record Escape to the Country on Valley at/],
    ['record the news on Meridian 24 tomorrow', /^I will record World Report on Meridian 24 at 00:/],
    ['record Sprout', /^I will record Otter Island on Sprout now\.$/],
    ['cancel the recording of Coast Walks', /^Coast Walks is not set to record\.$/],
  ])('"%s"', async (text, speech) => {
    expect((await say(text)).speech).toMatch(speech);
  });

  test('"record this" records what is on, and stopping it takes a yes', async () => {
    await say('watch Northern Two');
    expect((await say('how long is left')).speech).toMatch(/^Quiz Night has [45]\d minutes left\.$/);
    expect((await say('record this')).speech).toBe('I will record Quiz Night on Northern Two now.');
    expect((await say('stop recording')).speech).toBe('Quiz Night is being recorded now. Shall I stop it?');
    expect([(await say('no')).status, timers().length]).toEqual(['cancelled', 1]);
    await say('stop recording');
    await say('yes, stop it');
    expect([timers(), showing()]).toEqual([[], 'Northern Two']);
  });

  test('a title that fits several programmes is asked about', async () => {
    expect((await say('record quiz')).speech).toMatch(/^Do you mean Quiz Night .* or Quiz Morning .*\?$/);
    await say('quiz morning');
    expect(timers().map(({ name }) => name)).toEqual(['Quiz Morning']);
  });

  test('a conflict is reported', async () => {
    for (const name of ['Sprout', 'Valley']) await say(`record ${name}`);
    expect((await say('record the news')).speech).toMatch(/clashes with Otter Island and Quiet Engines/);
  });
});

test('with no tuner, each kind of sentence says so', async () => {
  const { bridge } = await household();
  for (const text of ['watch channel 4', "what's on TV tonight", 'record Bluey', 'what have we recorded', 'channel up'])
    expect((await converse(bridge.url, text)).speech, text).toMatch(/needs a tuner/);
});
