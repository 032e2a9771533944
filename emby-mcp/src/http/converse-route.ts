import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Conversations, HeardSentence } from '../conversation/conversation.ts';
import { ENGLISH, findLanguage, type Language } from '../language/languages.ts';
import { speak } from '../language/speech.ts';
import { Deadline } from '../runtime/deadline.ts';
import type { Failure } from '../runtime/failure.ts';
import { readArguments, required, text } from '../tools/parameters.ts';
import { language } from '../tools/shared-parameters.ts';
import { VOICE_LIMIT_MS } from '../tools/time-limits.ts';
import type { Admission } from './admission.ts';
import { objectBody } from './json-body.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** For a request to `/converse` that names no language. */
    defaultLanguage?: Language;
  }
}

const defaultLanguage = ({ routeOptions }: FastifyRequest): Language => routeOptions.config?.defaultLanguage ?? ENGLISH;

const FIELDS = { text: required(text()), language: language(), area: text(), speaker: text() };

/** `POST /converse`: one sentence in, and what to say back. */
export async function converse(
  request: FastifyRequest,
  reply: FastifyReply,
  admission: Admission,
  conversations: Conversations,
): Promise<FastifyReply> {
  const { callContext, owner, verdict } = await admission.admit(request, request.credentials, 1, true);
  const given = readArguments(FIELDS, objectBody(request.body));
  const heard: HeardSentence = { ...given, language: given.language ?? defaultLanguage(request) };
  const remainingMs = request.arrivedAt + VOICE_LIMIT_MS - performance.now();
  const answer = await Deadline.run(remainingMs, (deadline) => conversations.hear(heard, owner, callContext, deadline));
  await verdict;
  return reply.send(answer);
}

/** A request to `/converse` that was turned away still gets something to say. */
export function spokenRefusal(failure: Failure, request: FastifyRequest): object {
  const tag = (request.body as { language?: unknown } | null | undefined)?.language;
  const spokenIn = findLanguage(String(tag)) ?? defaultLanguage(request);
  return { ...failure.toJSON(), status: 'refused', speech: speak({ kind: 'failed', code: failure.code }, spokenIn) };
}
