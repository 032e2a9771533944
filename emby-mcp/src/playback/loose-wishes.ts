import type { Wish } from './wish.ts';

const CARRY_ON = /^(?:carry on|continue|resume|keep)(?: watching| playing)?$|^where (?:i|we) left off$/i;
const NEXT_EPISODE = /^(?:the |my )?next episode(?: of (.+))?$/i;
const BY_ARTIST = /^(?:some )?(?:songs?|music|something|anything) by (.+)$/i;
const OF_GENRE = /^(?:some |an? |any )?(.+?)(?: (music|songs?)| (film|movie)s?| (series|show)s?)?$/i;

/** What words in the place of a title ask for when they can hardly be a title: "carry on watching". */
export function plainMeaning(words: string): Wish | undefined {
  if (CARRY_ON.test(words)) return { view: 'resumable' };
  const [isNextEpisode, series] = NEXT_EPISODE.exec(words) ?? [];
  if (!isNextEpisode) return undefined;
  return series === undefined ? { view: 'next_up' } : { title: series, types: ['Series'] };
}

/** What they may ask for when the library has no such title: "some jazz", "a comedy film", "songs by Queen". */
export function otherMeaning(words: string): Wish {
  const [, artist] = BY_ARTIST.exec(words) ?? [];
  if (artist !== undefined) return { artist };
  const [, genre, music, film, series] = OF_GENRE.exec(words) ?? [];
  return { genre, types: music ? ['Audio'] : film ? ['Movie'] : series ? ['Series'] : undefined };
}
