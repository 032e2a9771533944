import type { Item } from '../../emby/item.ts';
import type { Reading } from '../../language/reading.ts';
import type { Found } from '../../search/find-titles.ts';
import { Phrase } from '../../search/scoring/phrase.ts';
import { titleForms } from '../../search/scoring/title-forms.ts';
import { countWords, hasAny } from './intent.ts';
import type { Lookups } from './option.ts';

/** With this many songs in the library, an artist is one whom the household is likely to ask for. */
export const COLLECTED_SONGS = 10;
const MANY_TYPES = ['Audio', 'MusicAlbum', 'MusicArtist', 'Episode'];
const WORDS_FOR_SONG = 3;

/**
 * Whether overheard words with no verb of playing ask for what was found. Only the very title counts. Nearly any word
 * or two are the name of some song, band or episode, so those need more to show for it.
 */
export function isAskedForBare(said: Reading, name: string, found: Found, { countSongsBy }: Lookups): boolean {
  const [item] = found.items;
  if (!found.exact || !item) return false;
  if (hasAny(said, ['kind', 'by'])) return true;
  const isCollected = ({ type, title, artists }: Item): boolean =>
    countSongsBy(type === 'MusicArtist' ? title : (artists[0] ?? '')) >= COLLECTED_SONGS;
  const words = countWords(name);
  if (!MANY_TYPES.includes(item.type))
    return words > 1 || titleForms(item.title)[0]?.phrase.terms.length === Phrase.of(name).terms.length;
  if (item.type === 'MusicArtist') return words > 1 || isCollected(item);
  return !said.any && (words >= WORDS_FOR_SONG || (words > 1 && found.equals.some(isCollected)));
}
