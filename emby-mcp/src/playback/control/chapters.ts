import type { Item } from '../../emby/item.ts';
import { type Reading, saysOnly } from '../../language/reading.ts';
import { type Failure, unavailable } from '../../runtime/failure.ts';
import { badValue, numberIn } from './values.ts';

/** "Previous chapter" just after one begins means the one before, as on a disc player. */
const CHAPTER_GRACE_MS = 5000;

export const namesChapter = ({ act }: Reading): boolean =>
  act === 'chapter' || act === 'nextChapter' || act === 'previousChapter';

/** A chapter by its number, from 1, or by how many chapters away it is. */
export type ChapterChoice = { readonly number: number } | { readonly steps: number };

/** The way that each command for chapters goes by itself. */
const CHAPTER_DIRECTIONS = { Chapter: undefined, NextChapter: 1, PreviousChapter: -1 } as const;

const SAID_DIRECTIONS: Readonly<Record<string, 1 | -1>> = {
  next: 1,
  nextChapter: 1,
  previous: -1,
  previousChapter: -1,
};

export type ChapterCommand = keyof typeof CHAPTER_DIRECTIONS;

export const isChapterCommand = (command: string): command is ChapterCommand => command in CHAPTER_DIRECTIONS;

export function readChapter(command: ChapterCommand, said: Reading): ChapterChoice {
  const own = CHAPTER_DIRECTIONS[command];
  const number = said.chapter ?? numberIn(said);
  if (number !== undefined) return { number };
  const direction = said.act && SAID_DIRECTIONS[said.act];
  const isStep = saysOnly(said, ['act', 'count']) && (namesChapter(said) || (direction ?? own) !== undefined);
  if (isStep && (direction ?? own) === (own ?? direction))
    return { steps: (direction ?? own ?? 1) * (said.count ?? 1) };
  throw badValue('a chapter such as "chapter 5", "next chapter" or "back two chapters"');
}

export function chapterStarts({ chapters }: Item): number[] {
  return chapters.filter(({ marker }) => marker === 'Chapter').map(({ startMs }) => startMs);
}

/** The place, from 0, of the chapter that is meant by someone who is `intoMs` into the one at `current`. */
export function chapterIndex(choice: ChapterChoice, current: number, intoMs: number): number {
  if ('number' in choice) return choice.number - 1;
  const startsOver = choice.steps < 0 && intoMs > CHAPTER_GRACE_MS;
  return Math.max(0, current + choice.steps + Number(startsOver));
}

export function noSuchChapter(choice: ChapterChoice, chapters: number): Failure {
  const isNext = 'steps' in choice && choice.steps === 1;
  const why = isNext ? 'There is no later chapter.' : `This has only ${chapters} chapters.`;
  return unavailable(chapters === 0 ? 'This has no chapters.' : why, { reason: 'no_such_chapter', chapters });
}
