import type { ItemType } from '../../emby/item-types.ts';
import type { Wish } from './wish.ts';

const GO_ON = '(?:carry on|continue|resume|keep)(?: watching| playing)?';
const CARRY_ON = new RegExp(`^(?:${GO_ON}|where (?:i|we) left off)$`, 'i');
const VERB = new RegExp(`^(?:${GO_ON}(?: with)?|watch|play|shuffle|put on|listen to) `, 'i');
const NEXT_EPISODE = /^(?:the |my )?next episode(?: of (.+))?$|^(.+) next episode$/i;
const OF_KIND = /^the (film|movie|series|show|album|song) (.+)$/i;
const BY_ARTIST = /^(?:some )?(?:songs?|music|something|anything) by (.+)$/i;
const OF_GENRE = /^(?:some |an? |any )?(.+?)(?: (music|song|film|movie|series|show)s?)?$/i;

const KINDS: Readonly<Record<string, readonly ItemType[]>> = {
  film: ['Movie'],
  movie: ['Movie'],
  series: ['Series'],
  show: ['Series'],
  album: ['MusicAlbum'],
  song: ['Audio'],
  music: ['Audio'],
};

/** Speech-to-text ends a sentence with one. */
const withoutStop = (words: string): string => words.replace(/[\s.!?,]+$/, '');

/** A request may still have its verb. */
function bare(words: string): string {
  const sentence = withoutStop(words);
  return CARRY_ON.test(sentence) ? sentence : sentence.replace(VERB, '');
}

export const saysShuffle = (words: string): boolean => /^shuffle /i.test(words);

const ofKind = (word: string | undefined): Wish => (word === undefined ? {} : { types: KINDS[word.toLowerCase()] });

/** What words in the place of a title ask for when they can hardly be a title: "carry on watching". */
export function plainMeaning(words: string): Wish | undefined {
  if (CARRY_ON.test(bare(words))) return { view: 'resumable' };
  const [isNextEpisode, after, series = after] = NEXT_EPISODE.exec(bare(words)) ?? [];
  if (!isNextEpisode) return undefined;
  return series === undefined ? { view: 'next_up' } : { title: series, types: ['Series'], fromStart: false };
}

/** The title inside "watch the film Dune", or the artist in "songs by Queen". */
export function innerMeaning(words: string): Wish | undefined {
  const [, artist] = BY_ARTIST.exec(bare(words)) ?? [];
  const how: Wish = saysShuffle(words) ? { shuffle: true } : {};
  if (artist !== undefined) return { artist, ...how };
  const [, kind, title = bare(words)] = OF_KIND.exec(bare(words)) ?? [];
  return title !== withoutStop(words) ? { title, ...ofKind(kind), ...how } : undefined;
}

/** The words read as a genre: "some jazz", "a comedy film". */
export function genreMeaning(words: string): Wish {
  const [, genre = words, kind] = OF_GENRE.exec(bare(words)) ?? [];
  return { genre, ...ofKind(kind) };
}
