import { readFileSync } from 'node:fs';
import { hasShared, sharedPath } from '../support/shared.ts';

/** What people have said to an assistant about anything but media. Empty without ../shared. */
export const NOT_FOR_US = hasShared
  ? readFileSync(sharedPath('speech/not-for-us.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).say)
  : [];

/**
 * Model-written. `plays` must start the film Clockwork Tide, and `commands` must be understood while it is playing.
 * `withAll` reach us only with `voice_sentences: all`, and `never` under neither.
 */
export const SENTENCES = {
  en: {
    plays: [
      'Watch Clockwork Tide.',
      'please watch Clockwork Tide',
      'Can you play Clockwork Tide on Emby?',
      'Could you please put on Clockwork Tide on Emby in the lounge, thanks',
      'I’d like to watch Clockwork Tide',
      "Let's watch Clockwork Tide in the lounge",
      'play Clockwork Tide on Emby please',
      'Play Clockwork Tide on MB.',
      'Play Clockwork Tide on in B.',
      'play Clockwork Tide on Emby from the beginning',
      'Emby, play Clockwork Tide',
      'ask Emby to play Clockwork Tide',
    ],
    commands: [
      'pause Emby',
      'can you resume Emby in the lounge please',
      'turn the subtitles off',
      'skip the intro',
      'What are we watching?',
    ],
    withAll: [
      'play Clockwork Tide',
      'can you play some jazz',
      'play Prelude in B',
      'pause',
      'stop the music',
      'next episode',
    ],
    never: ['turn on the MB lights', 'turn on Emby server', 'watchdog status', 'pause the timer', 'stop the vacuum'],
  },
  de: {
    plays: [
      'Schau Clockwork Tide.',
      'Ich möchte Clockwork Tide sehen',
      'wir würden gerne Clockwork Tide gucken',
      'Spiel Clockwork Tide auf Emby ab',
      'Kannst du bitte Clockwork Tide auf Emby abspielen?',
      'spiele auf Emby Clockwork Tide',
      'Clockwork Tide auf Emby anschauen',
      'Emby, spiel Clockwork Tide',
    ],
    commands: ['Emby pausieren', 'pausiere bitte Emby', 'Untertitel aus', 'überspring das Intro'],
    withAll: ['spiel Clockwork Tide', 'Clockwork Tide anschauen', 'Pause', 'nächste Folge'],
    never: ['mach das Licht an', 'Schaukel einschalten', 'starte den Staubsauger'],
  },
  nl: {
    plays: [
      'Bekijk Clockwork Tide.',
      'ik wil graag Clockwork Tide kijken',
      'kijk de film Clockwork Tide',
      'kijk naar Clockwork Tide op Emby',
      'Speel Clockwork Tide af op Emby',
      'Kun je Clockwork Tide op Emby afspelen?',
    ],
    commands: ['pauzeer Emby', 'zet de ondertiteling uit', 'sla de intro over'],
    withAll: ['speel Clockwork Tide af', 'kijk naar Clockwork Tide', 'pauze', 'volgende aflevering'],
    never: ['zet het licht aan', 'stop de timer'],
  },
  fr: {
    plays: [
      'Regarde Clockwork Tide.',
      'je voudrais regarder Clockwork Tide',
      'J’aimerais voir Clockwork Tide',
      'mets Clockwork Tide sur Emby s’il te plaît',
      'Est-ce que tu peux lancer Clockwork Tide sur Emby ?',
    ],
    commands: ['mets Emby en pause', 'masque les sous-titres', 'saute le générique'],
    withAll: ['joue Clockwork Tide', 'mets le film Clockwork Tide', 'pause', 'épisode suivant'],
    never: ['mets le chauffage à 20 degrés', 'lance un minuteur de 5 minutes'],
  },
  es: {
    plays: [
      'Quiero ver Clockwork Tide.',
      'vamos a ver Clockwork Tide',
      'pon Clockwork Tide en Emby por favor',
      '¿Puedes poner Clockwork Tide en Emby?',
    ],
    commands: ['pausa Emby', 'quita los subtítulos', 'salta la intro'],
    withAll: ['reproduce Clockwork Tide', 'ver Clockwork Tide', 'pausa', 'siguiente episodio'],
    never: ['pon la luz al 50 por ciento', 'para el temporizador'],
  },
  it: {
    plays: [
      'Voglio vedere Clockwork Tide.',
      'guardiamo Clockwork Tide',
      'guarda Clockwork Tide su Emby',
      'Puoi mettere Clockwork Tide su Emby per favore?',
    ],
    commands: ['metti in pausa Emby', 'togli i sottotitoli', 'salta la sigla'],
    withAll: ['riproduci Clockwork Tide', 'guarda Clockwork Tide', 'pausa', 'prossimo episodio'],
    never: ['metti la luce al 50 per cento', 'ferma il timer'],
  },
};
