import { type QUESTIONS, type Reading, saysOnly } from '../language/reading.ts';
import { LIBRARY_QUESTIONS } from './library-questions.ts';
import { timeLeftOnChannel } from './live-tv.ts';
import { answerTimerLeft, readPlaying } from './now-playing.ts';
import { ALWAYS, answered, nothingPlaying, type QuestionRule } from './question-rule.ts';
import { TITLE_QUESTIONS } from './title-questions.ts';
import { NOT_UNDERSTOOD, type Turn, type TurnResult } from './turn.ts';

type QuestionName = (typeof QUESTIONS)[number];

const RULES: Partial<Record<QuestionName, QuestionRule>> = {
  whatIsPlaying: {
    async answer([{ room, kind }], turn) {
      const playing = await readPlaying(turn, room, true);
      return answered({ kind: 'nowPlaying', playing, namesAlbum: kind === 'album' });
    },
  },
  timeLeft: {
    async answer([{ room }], turn) {
      const [{ item, remainingMs } = {}] = await readPlaying(turn, room, true);
      if (item?.type === 'TvChannel') return timeLeftOnChannel(item.title, turn);
      if (!item || remainingMs === undefined) throw nothingPlaying();
      return answered({ kind: 'timeLeft', item, remainingMs });
    },
  },
  timerLeft: { answer: answerTimerLeft },
  ...TITLE_QUESTIONS,
  ...LIBRARY_QUESTIONS,
};

const ruleOf = ({ act }: Reading): QuestionRule | undefined => RULES[act as QuestionName];

export function isQuestion(said: Reading): boolean {
  const rule = ruleOf(said);
  return rule !== undefined && saysOnly(said, [...ALWAYS, ...(rule.takes ?? [])]);
}

/** Answers the question that `said` asks. The sentence's other readings may hold other ways to read its title. */
export async function answerQuestion(said: Reading, readings: readonly Reading[], turn: Turn): Promise<TurnResult> {
  const others = readings.filter((other) => other !== said && other.act === said.act && isQuestion(other));
  const result = await ruleOf(said)?.answer([said, ...others], turn);
  return result ?? NOT_UNDERSTOOD;
}
