import type { Caveat, FailureCode, SpokenFailure } from '../runtime/failure.ts';
import type { Language } from './languages.ts';
import { sayLiveTv } from './live-tv-speech.ts';
import type { Outcome, SpokenItem, Subject } from './outcomes.ts';
import { sayInTurn, sayRoom } from './room-speech.ts';
import { sayAboutTitle } from './title-answers.ts';
import { Wording } from './wording.ts';

const MAX_LISTED = 6;
/** What a failure with no more exact reason sounds like. */
const GENERAL_REASONS: Partial<Record<FailureCode, string>> = {
  unauthorized: 'not_signed_in',
  not_configured: 'not_signed_in',
  forbidden: 'forbidden',
  rate_limited: 'rate_limited',
  emby_failed: 'emby_failed',
  emby_too_slow: 'emby_too_slow',
  home_assistant_failed: 'home_assistant_failed',
  too_large: 'too_large',
};

type Of<Kind extends Outcome['kind']> = Outcome & { readonly kind: Kind };

function sayReason(wording: Wording, group: 'failure' | 'caveat', reason: SpokenFailure | Caveat): string {
  const values = Object.entries(reason).map(([name, value]) => {
    if (name === 'runTimeMs') return ['length', wording.duration(value)];
    if (!Array.isArray(value)) return [name, value];
    const texts = name === 'languages' ? value.map((code) => wording.languageName(code)) : value;
    return [name, wording.all([...new Set(texts)].slice(0, MAX_LISTED)) || undefined];
  });
  return wording.say(`${group}.${reason.reason}`, { player: undefined, ...Object.fromEntries(values) });
}

function saySubject(wording: Wording, subject: Subject): string {
  if (subject.kind === 'version') return wording.fullTitle(subject.item);
  const title = wording.title(subject.item);
  return subject.kind === 'item'
    ? title
    : wording.say(`subject.${subject.kind}`, { title, more: 'more' in subject ? subject.more : 0 });
}

function sayStarted(wording: Wording, { how, subject, player, caveat, missingTrack }: Of<'started'>): string {
  const aside = caveat && sayReason(wording, 'caveat', caveat);
  // While a TV wakes, what is holding it up is the whole news.
  if (how === 'waking' && aside) return aside;
  const lacks =
    missingTrack &&
    wording.say(`missing.${missingTrack.kind}`, {
      language: missingTrack.language && wording.languageName(missingTrack.language),
    });
  return [wording.say(`started.${how}`, { subject: saySubject(wording, subject), player }), aside, lacks]
    .filter(Boolean)
    .join(' ');
}

const isAudio = ({ type, mediaType }: SpokenItem): boolean =>
  mediaType === 'Audio' || ['Audio', 'MusicAlbum', 'MusicArtist'].includes(type);
const isChannel = (item: SpokenItem | undefined): boolean => item?.type === 'TvChannel';
const areDistinct = (values: readonly unknown[]): boolean =>
  !values.includes(undefined) && new Set(values).size === values.length;

/** Each choice in the fewest words that no other shares. */
function nameChoices(wording: Wording, choices: readonly SpokenItem[], canBeShort: boolean): string[] {
  const titles = choices.map((item) => wording.title(item.type === 'Episode' ? { ...item, number: undefined } : item));
  if (areDistinct(titles) && canBeShort) return titles;
  const full = choices.map((item) => wording.fullTitle(item));
  if (choices.some(isChannel) && !choices.every(isChannel))
    return full.map((title, at) =>
      wording.say(isChannel(choices[at]) ? 'live.title' : 'item.ofKind', { title, type: choices[at]?.type }),
    );
  return full.map((title, at) =>
    full.indexOf(title) === full.lastIndexOf(title)
      ? title
      : wording.say('item.ofKind', { title, type: choices[at]?.type }),
  );
}

function askWhichTitle(wording: Wording, { choices, isNear, areNamesakes, takesAnswer }: Of<'whichTitle'>): string {
  if (isNear) return wording.say('ask.didYouMean', { choices: wording.either(nameChoices(wording, choices, true)) });
  if (!takesAnswer) {
    const requests = nameChoices(wording, choices, false).map((title, at) =>
      wording.say(choices[at] && isAudio(choices[at]) ? 'request.play' : 'request.watch', { title }),
    );
    return wording.say('ask.sayTitle', { requests: wording.either([...new Set(requests)]) });
  }
  const differences = [
    { key: 'choice.artist', values: choices.map(({ artists }) => artists?.[0]) },
    { key: 'choice.kind', values: choices.map(({ type }) => type) },
    { key: 'choice.year', values: choices.map(({ year }) => year?.toString()) },
  ];
  const difference = areNamesakes ? differences.find(({ values }) => areDistinct(values)) : undefined;
  if (!difference)
    return wording.say('ask.doYouMean', { choices: wording.either(nameChoices(wording, choices, true)) });
  return wording.say('ask.which', {
    choices: wording.either(
      difference.values.map((value) => wording.say(value === 'TvChannel' ? 'live.choice' : difference.key, { value })),
    ),
  });
}

function askWhichPlayer(wording: Wording, { players, takesAnswer }: Of<'whichPlayer'>): string {
  if (takesAnswer)
    return wording.say(players.length === 1 ? 'ask.onPlayer' : 'ask.which', { choices: wording.either(players) });
  return wording.say('ask.sayPlayer', {
    places: wording.either(players.map((player) => wording.say('request.place', { player }))),
  });
}

function sayOutcome(wording: Wording, outcome: Outcome): string {
  switch (outcome.kind) {
    case 'started':
      return sayStarted(wording, outcome);
    case 'whichTitle':
      return askWhichTitle(wording, outcome);
    case 'whichPlayer':
      return askWhichPlayer(wording, outcome);
    case 'notFound': {
      const missing = wording.say(outcome.asked === undefined ? 'failure.nothing_to_play' : 'failure.no_such_title', {
        title: outcome.asked?.replace(/[?!.]+$/, ''),
      });
      return outcome.isIndexing ? `${missing} ${wording.say('notFound.indexing')}` : missing;
    }
    case 'nothingIn': {
      const { item, season, episode } = outcome;
      const part =
        season === undefined
          ? episode === undefined
            ? 'anything'
            : 'episode'
          : episode === undefined
            ? 'season'
            : 'both';
      return wording.say(`notFound.${part}`, {
        title: item.title,
        season: season?.toString(),
        episode: episode?.toString(),
      });
    }
    case 'controlled': {
      const { command, player, isConfirmed, volume, isOff } = outcome;
      return wording.say(isConfirmed ? 'controlled' : 'notFollowed', {
        command,
        player,
        volume: volume?.toString(),
        isOff,
      });
    }
    case 'nowPlaying': {
      const titleOf = (item: SpokenItem): string =>
        outcome.namesAlbum && item.album
          ? wording.say('item.fromSeries', { title: item.title, series: item.album })
          : wording.title(item);
      const sentences = outcome.playing.map(({ item, player, isPaused }) =>
        wording.say('nowPlaying', { title: item ? titleOf(item) : wording.say('item.hidden'), player, isPaused }),
      );
      return sentences.join(' ') || wording.say('failure.nothing_playing', { player: undefined });
    }
    case 'gotSubtitles':
      return wording.say(outcome.isOn ? 'subtitles.on' : 'subtitles.notOn', {
        ...outcome,
        language: wording.languageName(outcome.language),
      });
    case 'room':
      return sayRoom(wording, outcome);
    case 'inTurn':
      return sayInTurn(wording, outcome.outcomes, (each) => sayOutcome(wording, each));
    case 'timeLeft':
      return wording.say('timeLeft', {
        title: wording.title(outcome.item),
        length: wording.duration(outcome.remainingMs),
      });
    case 'cast':
    case 'director':
      return wording.say(outcome.kind, {
        title: outcome.item.title,
        names: wording.all(outcome.names),
        count: outcome.names.length,
      });
    case 'have':
    case 'haveNear':
    case 'suggest':
    case 'whatIsNew': {
      const { kind, items, more } = outcome;
      const titles = [...nameChoices(wording, items, true), ...(more > 0 ? [wording.say('item.more', { more })] : [])];
      return wording.say(kind, { titles: wording.all(titles), count: items.length });
    }
    case 'episodesLeft':
      return wording.say('episodesLeft', { title: outcome.item.title, count: outcome.count });
    case 'aboutTitle':
      return sayAboutTitle(wording, outcome);
    case 'liveTv':
      return sayLiveTv(wording, outcome);
    case 'failed':
      return outcome.spoken
        ? sayReason(wording, 'failure', outcome.spoken)
        : wording.say(`failure.${GENERAL_REASONS[outcome.code] ?? 'other'}`);
    default:
      return wording.say(outcome.kind);
  }
}

/** An outcome as a sentence to say aloud. It ends in a question mark exactly when it asks something. */
export function speak(outcome: Outcome, language: Language): string {
  const sentence = sayOutcome(new Wording(language), outcome);
  // A message may begin with a part, such as "the 1984 one", that is written for the middle of a sentence.
  return outcome.kind === 'whichTitle' || outcome.kind === 'whichPlayer'
    ? sentence.replace(/\p{L}/u, (first) => first.toLocaleUpperCase(language.code))
    : sentence;
}
