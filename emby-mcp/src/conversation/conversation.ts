import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import type { Language } from '../language/languages.ts';
import { parse } from '../language/parser.ts';
import { type Reading, saysOnly } from '../language/reading.ts';
import { speak } from '../language/speech.ts';
import { roomSynonyms } from '../language/vocabulary.ts';
import type { Antecedent } from '../playback/resolve/references.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { isFailure, tolerate } from '../runtime/failure.ts';
import type { CallContext, ToolTable } from '../tools/table.ts';
import { impliedMove, isCommand, sendCommand } from './commands.ts';
import { answerLiveTv } from './live-tv.ts';
import { readPlaying } from './now-playing.ts';
import { answerPending, askWhichPlayer, type Pending, pendingIn, requestPlay } from './pending.ts';
import { answerQuestion, isQuestion } from './questions.ts';
import { failed, NOT_UNDERSTOOD, type Turn, type TurnResult } from './turn.ts';
import { speakWithoutListening } from './without-listening.ts';

const MAX_SPEAKERS = 1000;
const QUESTION_WAITS_MS = 60_000;
/** How long "it" means what was spoken of rather than what is playing. */
const SUBJECT_LASTS_MS = 2 * 60_000;
/** How long "something else" remembers what was asked for. */
const DESCRIPTION_LASTS_MS = 30 * 60_000;
const MAX_DRAWN_KEPT = 20;
/** A reading this much costlier than the likeliest leaves a word more unexplained, and is not acted on as a command. */
const COST_MARGIN = 0.9;

export interface HeardSentence {
  readonly text: string;
  readonly language: Language;
  readonly area?: string;
  /** Tells one caller's satellites and chats apart. */
  readonly speaker?: string;
  /** False where nothing will listen for an answer, so that a question says which request to make instead. */
  readonly takesAnswer?: boolean;
}

export interface ConversationReply {
  readonly status: string;
  readonly speech: string;
  readonly [field: string]: unknown;
}

const listed = z.array(z.object({ id: z.string() }));
const playedItem = z.object({ item: z.object({ item_id: z.string() }) });

/** "Play" or "carry on" and no more, which unpauses if anything is paused. */
function isBareResume(said: Reading): boolean {
  return (
    (said.act === 'play' || said.resume === true) &&
    (said.resume === true || !said.medium) &&
    saysOnly(said, ['act', 'resume', 'medium', 'room', 'answer'])
  );
}

async function unpauseOrPlay(said: Reading, turn: Turn): Promise<TurnResult> {
  // "Put on Heat" also reads as a room called Heat.
  const [on] = (await readPlaying(turn, said.room, false).catch(tolerate('not_found'))) ?? [];
  const isAudio = on?.item?.type === 'Audio';
  const isThatMedium = said.medium === undefined || (said.medium === 'audio') === isAudio;
  return on?.isPaused && isThatMedium ? sendCommand({ ...said, act: 'unpause' }, turn, on.player) : requestPlay(turn);
}

async function obey(
  said: Reading,
  readings: readonly Reading[],
  turn: Turn,
): Promise<TurnResult & { pending?: Pending }> {
  try {
    return await sendCommand(said, turn);
  } catch (error) {
    if (!isFailure(error)) throw error;
    const { spoken } = error;
    if (spoken?.reason === 'several_players') return askWhichPlayer(said, spoken.players);
    // "Back to the Future" names no room, and "next episode" with nothing on asks for one.
    const mayBeRequest =
      spoken?.reason === 'unknown_player' ||
      (spoken?.reason === 'nothing_playing' &&
        readings.some(({ order, kind, name }) => order === 'next' && kind === 'episode' && !name));
    const played = mayBeRequest ? await requestPlay(turn) : undefined;
    if (played && played.status !== 'not_understood' && played.status !== 'not_found') return played;
    return unlessNoRoom(error);
  }
}

/** "Stop the timer" and "is there anything on my list" are about no room at all, and so not about a player. */
function unlessNoRoom(error: unknown): TurnResult {
  const spoken = isFailure(error) ? error.spoken : undefined;
  if (spoken?.reason === 'unknown_player' && roomSynonyms(spoken.asked).length === 0) return NOT_UNDERSTOOD;
  throw error;
}

/** "Play the second one", after an answer that named several titles. */
function playListed(readings: readonly Reading[], turn: Turn): Promise<TurnResult> | undefined {
  const { nth, ...said } = readings.find(
    (each) => each.act === 'play' && saysOnly(each, ['act', 'medium', 'nth', 'room', 'answer']),
  ) ?? { cost: 0 };
  const itemId = nth === undefined ? undefined : turn.listedIds?.[nth - 1];
  return itemId === undefined ? undefined : requestPlay(turn, { intent: { said, given: {} }, itemId });
}

/** "Never mind" drops a question, and also what the speaker has just asked for if its TV was still starting. */
async function cancel(turn: Turn): Promise<TurnResult> {
  if (turn.wakingPlayer !== undefined)
    await sendCommand({ act: 'stop', cost: 0 }, turn, turn.wakingPlayer).catch(tolerate('not_found', 'unavailable'));
  return { status: 'cancelled', outcome: { kind: 'cancelled' } };
}

async function respond(turn: Turn, pending: Pending | undefined): Promise<TurnResult & { pending?: Pending }> {
  const readings = parse(turn.text, turn.language);
  const likely = readings.filter(({ cost }) => cost <= (readings[0]?.cost ?? 0) + COST_MARGIN);
  const cancels = likely.some((said) => said.act === 'cancel' && saysOnly(said, ['act', 'answer']));
  // "It's all the same to me" takes the first choice, though in some languages it holds the words for "never mind".
  if (cancels && !(pending && readings[0]?.nth !== undefined)) return cancel(turn);
  const answer = pending && (await answerPending(pending, readings, turn));
  if (answer) return answer;
  const picked = playListed(likely, turn);
  if (picked) return picked;
  const aboutLiveTv = answerLiveTv(readings, turn);
  if (aboutLiveTv) return aboutLiveTv;
  const move = await impliedMove(likely, turn);
  if (move) return obey(move, readings, turn);
  const resume = likely.find((said) => isBareResume(said) || isQuestion(said));
  if (resume && !isQuestion(resume)) return unpauseOrPlay(resume, turn);
  const command = likely.find(isCommand);
  if (command) return obey(command, readings, turn);
  // "We have a mind to watch Heat" also reads, at a cost, as asking whether we have it.
  const isSettled = readings[0]?.act === 'play' || (readings[0]?.other && readings[0].name === undefined);
  const question = (isSettled ? likely : readings).find(isQuestion);
  if (question) return answerQuestion(question, readings, turn).catch(unlessNoRoom);
  // An answer with no question, a refusal or small talk is not a title however many songs bear that name.
  const isNoRequest = (said: Reading): boolean =>
    (said.act === 'play' && said.not === true && said.name !== undefined) ||
    (said.act === 'chat' && (said.name ?? said.by) === undefined) ||
    (said.act === undefined &&
      saysOnly(said, ['answer', 'nth', 'this', 'room']) &&
      !(said.answer === 'no' && said.nth !== undefined));
  return readings.length === 0 || isNoRequest(readings[0] ?? { cost: 0 }) ? NOT_UNDERSTOOD : requestPlay(turn);
}

/** Turns sentences into tool calls, and remembers for each speaker what a next sentence may refer to. */
export class Conversations extends EventEmitter<{
  answered: [heard: HeardSentence, callContext: CallContext, result: TurnResult, reply: ConversationReply];
}> {
  private readonly questions = new LRUCache<string, Pending>({ max: MAX_SPEAKERS, ttl: QUESTION_WAITS_MS });
  private readonly subjects = new LRUCache<string, { readonly id?: string; readonly listedIds?: readonly string[] }>({
    max: MAX_SPEAKERS,
    ttl: SUBJECT_LASTS_MS,
  });
  private readonly wakes = new LRUCache<string, string>({ max: MAX_SPEAKERS, ttl: QUESTION_WAITS_MS });
  private readonly descriptions = new LRUCache<string, Antecedent>({ max: MAX_SPEAKERS, ttl: DESCRIPTION_LASTS_MS });

  constructor(private readonly table: ToolTable) {
    super();
  }

  /** `owner` is who is calling, so that nobody can answer another's question. */
  async hear(
    heard: HeardSentence,
    owner: string,
    callContext: CallContext,
    deadline: Deadline,
  ): Promise<ConversationReply> {
    const { text, language, area, speaker = area, takesAnswer = true } = heard;
    const key = JSON.stringify([owner, speaker]);
    const asked = this.questions.get(key);
    this.questions.delete(key);
    const subject = this.subjects.get(key);
    const subjectId = subject?.id;
    const isMissing = subject !== undefined && subjectId === undefined;
    const remembered = { ...this.descriptions.get(key), itemId: subjectId, isMissing, takesAnswer };
    const callIn =
      (context: CallContext): Turn['call'] =>
      (tool, args, dialogue) =>
        this.table.call(tool, args, { ...context, dialogue: { ...remembered, ...dialogue } }, deadline);
    const turn: Turn = {
      text,
      language,
      area,
      subjectId,
      listedIds: subject?.listedIds,
      wakingPlayer: this.wakes.get(key),
      isPreview: callContext.isPreview ?? false,
      call: callIn(callContext),
      preview: callIn({ ...callContext, isPreview: true }),
    };
    const result = await respond(turn, asked).catch((error: unknown): TurnResult & { pending?: Pending } => {
      if (isFailure(error)) return failed(error);
      throw error;
    });
    this.remember(key, result, result.pending ?? pendingIn(result));
    const speech = (takesAnswer ? speak : speakWithoutListening)(result.outcome, language);
    const reply = { ...result.fields, status: result.status, speech };
    this.emit('answered', heard, callContext, result, reply);
    return reply;
  }

  private remember(
    key: string,
    { decision, fields, subjectId, status, outcome }: TurnResult,
    pending: Pending | undefined,
  ): void {
    this.questions.set(key, pending);
    this.wakes.set(key, status === 'waking' && decision?.status === 'decided' ? decision.player.name : undefined);
    const startedId = playedItem.safeParse(fields).data?.item.item_id;
    const offeredId = decision?.status === 'which_title' ? decision.choices[0]?.id : undefined;
    // Once it is playing, the player says best what "it" is: a queue moves on.
    const id = subjectId ?? offeredId ?? (status === 'waking' || status === 'preview' ? startedId : undefined);
    const listedIds = 'items' in outcome ? listed.safeParse(outcome.items).data?.map((item) => item.id) : undefined;
    const cameToNothing = ['notFound', 'cancelled', 'have', 'haveNear'].includes(outcome.kind);
    if (status !== 'not_understood')
      this.subjects.set(key, id !== undefined || cameToNothing ? { id, listedIds } : undefined);
    if (decision?.status !== 'decided') return;
    const { selection } = decision;
    const drawn = selection.kind === 'pick' ? selection.drawn?.[0]?.id : undefined;
    const drawnIds = [drawn ?? '', ...(selection.kind === 'pick' ? (selection.description.avoidIds ?? []) : [])].slice(
      0,
      MAX_DRAWN_KEPT,
    );
    this.descriptions.set(
      key,
      selection.kind === 'pick' ? { description: selection.description, drawnIds } : undefined,
    );
  }
}
