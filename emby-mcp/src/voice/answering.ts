import type { Principal } from '../access/caller.ts';
import type { Conversations } from '../conversation/conversation.ts';
import type { HomeAssistant } from '../home-assistant/client.ts';
import { ENGLISH, findLanguage, type Language } from '../language/languages.ts';
import { speak } from '../language/speech.ts';
import { Deadline } from '../runtime/deadline.ts';
import type { Logger } from '../runtime/log.ts';
import { poll } from '../runtime/polling.ts';
import type { Settings } from '../settings/schema.ts';
import { VOICE_LIMIT_MS } from '../tools/time-limits.ts';
import { REPLY_EVENT, type VoiceRequest } from './automation.ts';
import type { Claims } from './claims.ts';
import { voiceLanguages } from './triggers.ts';

/** Which title, which player, and one of them again. Any more and it may be the TV that is answering. */
const MAX_QUESTIONS = 3;
const IDLE_LIMIT_MS = 5000;
const IDLE_CHECKS = { firstMs: 50, longestMs: 500 };

export interface VoiceDependencies {
  readonly settings: Settings;
  readonly home?: HomeAssistant;
  readonly conversations: Conversations;
  /** Whom Assist acts as. */
  readonly principal: Principal;
  readonly log: Logger;
}

/** The speech to come of each sentence, by what was heard and where. There is none if another installation obeys it. */
export type SentencesUnderWay = Map<string, Promise<string | undefined>>;

/** Core tries every trigger whatever the pipeline's language, so that may be one whose sentences we do not take. */
function languageOf(tag: string | undefined, settings: Settings): Language {
  const chosen = voiceLanguages(settings);
  return chosen.find((language) => language === findLanguage(tag ?? '')) ?? chosen[0] ?? ENGLISH;
}

/** Obeys one sentence from the automation, replies, and sees any questions through. */
export async function answerRequest(
  { id, heard: { satellite, ...heard } }: VoiceRequest,
  { settings, home, conversations, principal, log }: Required<VoiceDependencies>,
  { underWay, claims }: { underWay: SentencesUnderWay; claims: Claims },
  signal: AbortSignal,
): Promise<void> {
  const language = languageOf(heard.language, settings);
  const hear = async (text: string, takesAnswer: boolean): Promise<string> => {
    const sentence = { ...heard, text, language, takesAnswer };
    try {
      const work = (deadline: Deadline): Promise<{ speech: string }> =>
        conversations.hear(sentence, 'assist', { principal }, deadline);
      return (await Deadline.run(VOICE_LIMIT_MS, work, signal)).speech;
    } catch (error) {
      log.error({ err: error }, 'A sentence failed unexpectedly');
      return speak({ kind: 'failed', code: 'internal' }, language);
    }
  };

  // An owner's duplicate of the automation passes on the same sentence at the same moment.
  const key = JSON.stringify(heard);
  const twin = underWay.get(key);
  const obey = async (): Promise<string | undefined> =>
    (await claims.wins(id, home.automations, signal)) ? hear(heard.text, satellite !== undefined) : undefined;
  const hearing = twin ?? obey().finally(() => underWay.delete(key));
  underWay.set(key, hearing);
  let speech = await hearing;
  if (speech === undefined) return;
  // A trigger's reply never reopens the microphone. So that turn ends in silence, and the question is a turn of its own.
  const asks = satellite !== undefined && speech.endsWith('?');
  await home.automations.fire(REPLY_EVENT, { id, speech: asks ? '' : speech }, signal);
  if (!asks || twin) return;

  const isIdle = async (): Promise<true | undefined> => (await home.satellites.isIdle(satellite, signal)) || undefined;
  await Deadline.run(IDLE_LIMIT_MS, (limit) => poll(limit, IDLE_CHECKS, isIdle), signal);
  for (let asked = 1; asked <= MAX_QUESTIONS; asked++) {
    speech = await hear(await home.satellites.ask(satellite, speech, signal), true);
    if (!speech.endsWith('?')) return home.satellites.announce(satellite, speech, signal);
  }
  await home.satellites.announce(satellite, speak({ kind: 'notUnderstood' }, language), signal);
}
