import type { Item } from '../../emby/item.ts';
import { withoutCopies } from '../../library/lookup.ts';
import type { Found } from '../../search/find-titles.ts';
import { Phrase } from '../../search/scoring/phrase.ts';
import { findRun } from '../../search/scoring/title-fit.ts';
import { countWords, hasAny, type PlayIntent } from './intent.ts';
import { selectItem } from './namesakes.ts';
import { mediumOf, type Option, WORD_SCORE } from './option.ts';
import { suits } from './title-intents.ts';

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

/** What the request means if its words are a short name for the only thing that has them. */
export function shortNameOptions(intent: PlayIntent, found: Found): Option[] {
  if (found.confident || found.partial || hasAny(intent.said, ['by', 'with', 'from', 'year'])) return [];
  const said = Phrase.of(intent.said.name ?? '');
  const [only, another] = withoutCopies(found.items.filter((item) => suits(intent, item) && goesBy(said, item)));
  if (!only || another) return [];
  const score = SHORT_NAME_SCORE + (WORD_SCORE / 2) * countWords(intent.said.name);
  return [{ intent, score, medium: mediumOf(only), resolve: (users) => selectItem(only, intent, users) }];
}
