import type { Item } from '../../emby/item.ts';
import { withoutCopies } from '../../library/lookup.ts';
import type { Found } from '../../search/find-titles.ts';
import { Phrase } from '../../search/scoring/phrase.ts';
import { withoutEditions } from '../../search/scoring/rank.ts';
import { findRun } from '../../search/scoring/title-fit.ts';
import { titleForms } from '../../search/scoring/title-forms.ts';
import { visibleToAll } from '../users.ts';
import { countWords, hasAny, type PlayIntent } from './intent.ts';
import { selectItem } from './namesakes.ts';
import { mediumOf, type Option, WORD_SCORE } from './option.ts';

/** How well a title must fit to be offered. Songs and albums are so many that one is near almost any words. */
const LEAST_FIT = { usual: 0.68, episode: 0.74, music: 0.72, musicWithArtist: 0.7 };
/** A runner-up that is this close is offered too. */
const CLOSE_BEHIND = 0.03;
const MAX_OFFERED = 3;
/** An offer ranks below anything that is sure. */
const OFFER_WEIGHT = 0.6;
const SHORT_NAME_SCORE = 0.78;
/** A show goes by what comes before its host's name. */
const HOST_WORDS = ['with', 'starring', 'hosted'];

/** Whether people would call the item by just these of its words: a surname, or a show without its host. */
function goesBy(said: Phrase, item: Item): boolean {
  const title = Phrase.of(item.title);
  const run = findRun(said, title);
  if (!run) return false;
  if (item.type === 'MusicArtist') return run.start > 0 && run.end === title.terms.length;
  const isUsed = item.favorite === true || item.positionMs > 0;
  const isHosted = HOST_WORDS.some((word) => title.terms[run.end] === Phrase.of(word).key) && run.start === 0;
  return (item.type === 'Series' && isHosted) || (isUsed && mediumOf(item) === 'video' && item.type !== 'Episode');
}

/** A song, its other releases and the album that bears its name are one thing to offer. */
function onceEach(items: readonly Item[]): Item[] {
  const works = items.map(({ id, title, artists: [artist] }) =>
    artist === undefined ? id : `${artist} ${titleForms(title)[0]?.phrase.key}`,
  );
  return items.filter((_, at) => works.indexOf(works[at] ?? '') === at);
}

function leastFit(item: Item, { said }: PlayIntent): number {
  if (mediumOf(item) !== 'audio') return item.type === 'Episode' ? LEAST_FIT.episode : LEAST_FIT.usual;
  // "Top Gun" is not the best of some band with Guns in its name.
  if (said.order !== undefined && countWords(said.name) === 1) return Infinity;
  return said.by === undefined ? LEAST_FIT.music : LEAST_FIT.musicWithArtist;
}

/** What to make of words that are no title: a short name for the only thing that has them, or something to offer. */
export function nearOptions(intent: PlayIntent, found: Found, suits: (item: Item) => boolean): Option[] {
  if (found.confident) return [];
  const said = Phrase.of(intent.said.name ?? '');
  const fits = found.items.map((item, at) => ({ item, fit: found.scores[at] ?? 0 })).filter(({ item }) => suits(item));
  const bonus = (WORD_SCORE / 2) * countWords(intent.said.name);
  const holders = withoutCopies(fits.map(({ item }) => item).filter((item) => goesBy(said, item)));
  const [only, another] = holders;
  const isPlainName = !hasAny(intent.said, ['by', 'with', 'from', 'year']);
  if (only && !another && isPlainName && !found.partial)
    return [
      {
        intent,
        score: SHORT_NAME_SCORE + bonus,
        medium: mediumOf(only),
        resolve: (users) => selectItem(only, intent, users),
      },
    ];

  // Another number makes another film, however alike the rest is.
  const isSameNumber = ({ title }: Item): boolean =>
    !/\d$/.test(said.numbers) ||
    !/\d$/.test(said.key) ||
    Phrase.of(title).numbers.includes(said.numbers) ||
    !said.key.startsWith(Phrase.of(title).key.replace(/\d+$/, ''));
  const near = fits.filter(({ item, fit }) => fit >= leastFit(item, intent) && isSameNumber(item));
  const [best] = near;
  if (!best) return [];
  const offered = near.filter(({ fit }) => best.fit - fit <= CLOSE_BEHIND).map(({ item }) => item);
  const resolve: Option['resolve'] = async ({ others }) => {
    const choices = withoutCopies(onceEach(withoutEditions(await visibleToAll(others, offered)))).slice(0, MAX_OFFERED);
    return choices.length > 0 ? { status: 'choose', choices, isNear: true } : undefined;
  };
  return [{ intent, score: best.fit * OFFER_WEIGHT + bonus, medium: mediumOf(best.item), resolve }];
}
