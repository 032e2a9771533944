import type { Conversations } from '../conversation/conversation.ts';
import type { Outcome, SpokenItem } from '../language/outcomes.ts';
import type { Decision } from '../playback/resolve/decision.ts';
import type { WakeJobs } from '../playback/wake/wake-jobs.ts';
import { holdsValue } from '../tools/parameters.ts';
import { SpokenAnswer } from '../tools/spoken-answer.ts';
import type { CallContext, ToolTable } from '../tools/table.ts';
import type { Services } from '../tools/tool.ts';
import { type Finding, fault, ok, warning } from './check.ts';

const KEPT = 30;
const MAX_HEARD_LENGTH = 200;

const FAILED = ['refused', 'not_found'];
const DOUBTFUL = ['not_understood', 'unconfirmed'];

export interface RecentRequest {
  readonly at: Date;
  /** A sentence, or the arguments that a language model made of one. */
  readonly heard: string;
  readonly isFromModel: boolean;
  readonly area?: string;
  readonly usesStoredCredentials: boolean;
  readonly understood?: string;
  /** The answer that was given and, for a wake, how that ended. */
  readonly happened: Finding[];
}

interface Answered {
  readonly status: string;
  readonly speech?: unknown;
  /** For the owner: the cause and its remedy, which are not said aloud. */
  readonly message?: unknown;
  readonly outcome?: Outcome;
  readonly decision?: Decision;
}

function titleOf({ title, seriesName, year }: SpokenItem): string {
  return seriesName ? `${seriesName}: ${title}` : year ? `${title} (${year})` : title;
}

function understanding(outcome: Outcome): string | undefined {
  switch (outcome.kind) {
    case 'started':
      return `Play ${titleOf(outcome.subject.item)} on ${outcome.player}`;
    case 'whichTitle':
      return `Play ${outcome.choices.map(titleOf).join(' or ')}`;
    case 'whichPlayer':
      return `A request for ${outcome.players.join(' or ')}`;
    case 'notFound':
      return outcome.asked === undefined ? 'Play something of that description' : `Look for “${outcome.asked}”`;
    case 'nothingIn':
      return `Play ${titleOf(outcome.item)}`;
    case 'controlled':
      return `The command “${outcome.command.replace(/[A-Z]/g, ' $&').toLowerCase()}” for ${outcome.player}`;
    case 'failed':
      return outcome.spoken && 'player' in outcome.spoken && outcome.spoken.player
        ? `A request for ${outcome.spoken.player}`
        : undefined;
    case 'cancelled':
      return 'Never mind';
    case 'notUnderstood':
      return undefined;
    default:
      return 'A question';
  }
}

/** What was asked for lately and what came of it. It is kept in memory only, and outlives a change of the options. */
export class RecentRequests {
  private requests: readonly RecentRequest[] = [];

  /** Newest first. */
  list(): readonly RecentRequest[] {
    return this.requests;
  }

  follow(parts: { table: ToolTable; conversations: Conversations; services: Services }): void {
    const { jobs } = parts.services.playback;
    parts.conversations.on('answered', ({ text, area }, callContext, result, reply) =>
      this.add({ heard: text, area, isFromModel: false }, callContext, { ...result, ...reply }, jobs),
    );
    parts.table.on('answered', (name, { area, ...given }, callContext, { answer, failure, text }) => {
      // A call with a dialogue is part of a sentence, which is noted whole.
      if (name !== 'play_media' || callContext.dialogue) return;
      const heard = Object.entries(given)
        .filter(([, value]) => holdsValue(value))
        .map(([key, value]) => (key === 'title' ? String(value) : `${key}: ${String(value)}`))
        .join(', ');
      const outcome: Outcome | undefined = failure && { kind: 'failed', code: failure.code, spoken: failure.spoken };
      const meant =
        answer instanceof SpokenAnswer ? { outcome: answer.outcome, decision: answer.decision } : { outcome };
      const answered = { status: 'refused', ...JSON.parse(text), ...meant };
      this.add({ heard, area: typeof area === 'string' ? area : '', isFromModel: true }, callContext, answered, jobs);
    });
  }

  private add(
    { heard, area, isFromModel }: Pick<RecentRequest, 'heard' | 'area' | 'isFromModel'>,
    { principal: { usesStoredCredentials }, isPreview }: CallContext,
    { status, speech, message, outcome, decision }: Answered,
    jobs: WakeJobs,
  ): void {
    if (isPreview) return;
    const rate = FAILED.includes(status) ? fault : DOUBTFUL.includes(status) ? warning : ok;
    const happened = [speech, message].filter((text) => typeof text === 'string').map(rate);
    const request: RecentRequest = {
      at: new Date(),
      heard: heard.slice(0, MAX_HEARD_LENGTH),
      area: area?.slice(0, MAX_HEARD_LENGTH),
      isFromModel,
      usesStoredCredentials,
      understood: outcome && understanding(outcome),
      happened,
    };
    this.requests = [request, ...this.requests.slice(0, KEPT - 1)];
    const job = status === 'waking' && decision?.status === 'decided' ? jobs.of(decision.player) : undefined;
    void job?.ended.then(() => {
      if (job.message !== undefined) happened.push(fault(`It did not start. ${job.message}`));
      else if (job.status === 'cancelled') happened.push(warning('It was called off before the TV was ready.'));
      else happened.push(ok('The TV woke, and it started.'));
    });
  }
}
