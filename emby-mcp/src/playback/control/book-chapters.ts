import type { Caller } from '../../access/caller.ts';
import type { Session } from '../../emby/sessions.ts';
import type { Reading } from '../../language/reading.ts';
import { booksAmong } from '../../library/books.ts';
import { tracksOf } from '../../library/contents.ts';
import type { PlayRequest } from '../play-queue.ts';
import { type ChapterCommand, chapterIndex, chapterStarts, noSuchChapter, readChapter } from './chapters.ts';

/**
 * How to reach a chapter of a book that has a file for each. The queue begins where the listener resumed, and so may
 * not hold it. `undefined` for anything else, whose chapters are places within one item.
 */
export async function requestForChapter(
  caller: Caller,
  { playback }: Session,
  command: ChapterCommand,
  said: Reading,
): Promise<PlayRequest | undefined> {
  const { item, positionMs = 0 } = playback ?? {};
  if (item?.albumId === undefined || chapterStarts(item).length > 1) return undefined;
  const choice = readChapter(command, said);
  const [tracks, [book]] = await Promise.all([tracksOf(caller, item.albumId), booksAmong(caller, [item])]);
  const current = tracks.findIndex(({ id }) => id === item.id);
  if (!book || current < 0) return undefined;
  const at = chapterIndex(choice, current, positionMs);
  const items = at < 0 ? [] : tracks.slice(at).map((track) => ({ ...track, isBookPart: true }));
  if (!items[0]) throw noSuchChapter(choice, tracks.length);
  return { selection: { kind: 'queue', item: items[0], items }, when: 'now', startMs: 0 };
}
