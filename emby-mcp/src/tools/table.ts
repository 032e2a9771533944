import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Caller, Principal } from '../access/caller.ts';
import type { User } from '../emby/users.ts';
import type { Dialogue } from '../playback/resolve/decision.ts';
import { Deadline } from '../runtime/deadline.ts';
import { FAILURE_STATUS, Failure, isFailure, tolerate } from '../runtime/failure.ts';
import type { Logger } from '../runtime/log.ts';
import { Confirmations, Plan } from './confirmations.ts';
import { type Definition, definitionOf } from './definition.ts';
import { mayStartEarly, startBeforePolicy } from './early-start.ts';
import { reasonWithheld, type ToolAccess, unknownToolsets } from './exposure.ts';
import { FailedCalls } from './failed-calls.ts';
import { Listing, Pager } from './pager.ts';
import { holdsValue, readArguments } from './parameters.ts';
import { boundedJson, jsonBytes } from './result-size.ts';
import { SpokenAnswer } from './spoken-answer.ts';
import type { Answer, Context, ReportProgress, Services, SessionState, Tool } from './tool.ts';
import { hasRoomForNotice, unusedNotice } from './unused-arguments.ts';

const LIST_PATIENCE_MS = 1000;

/** Who is calling, and what the entry point knows of them. */
export interface CallContext {
  readonly principal: Principal;
  readonly toolsets?: readonly string[];
  readonly session?: SessionState;
  readonly reportProgress?: ReportProgress;
  readonly dialogue?: Dialogue;
  readonly isPreview?: boolean;
}

export interface Reply {
  /** Compact JSON: the result, or the failure. */
  readonly text: string;
  readonly failure?: Failure;
  /** What the tool answered, before it became text. */
  readonly answer?: object;
  readonly droppedArguments: readonly string[];
  /** Names the dropped arguments that held a value, where `text` has no place for that. */
  readonly notice?: string;
}

/** Every entry point calls tools through here, so each safeguard is written once. */
export class ToolTable extends EventEmitter<{
  answered: [name: string, given: Readonly<Record<string, unknown>>, callContext: CallContext, reply: Reply];
}> {
  readonly failedCalls = new FailedCalls();
  private readonly tools: ReadonlyMap<string, { tool: Tool; definition: Definition }>;
  private readonly pager: Pager;
  private readonly confirmations = new Confirmations();

  constructor(
    tools: readonly Tool[],
    private readonly services: Services,
    private readonly log: Logger,
  ) {
    super();
    this.tools = new Map(tools.map((tool) => [tool.name, { tool, definition: definitionOf(tool) }]));
    this.pager = new Pager(services.settings);
    const unknown = unknownToolsets(services.settings.toolsets);
    if (unknown.length > 0) log.warn({ unknown }, 'The toolsets option has unknown names, so tools may be withheld');
  }

  /** Home Assistant lists on every call, so a slow Emby gets only a moment to say who is asking. */
  async listFor({ principal, toolsets }: CallContext): Promise<Definition[]> {
    const caller = await Deadline.run(LIST_PATIENCE_MS, async (deadline) => {
      const resolved = await principal.resolve(deadline);
      await this.services.liveTv.check(resolved.emby);
      return resolved;
    }).catch(tolerate());
    return this.list({ grants: principal.grants, toolsets, user: caller?.user ?? principal.lastUser() });
  }

  list(toolAccess: ToolAccess): Definition[] {
    return [...this.tools.values()]
      .filter(({ tool }) => this.whyUnlisted(tool, toolAccess) === undefined)
      .map(({ definition }) => definition);
  }

  /** Never rejects: whatever goes wrong comes back as a failure that the caller can read. */
  async call(
    name: string,
    given: Readonly<Record<string, unknown>>,
    callContext: CallContext,
    deadline: Deadline,
  ): Promise<Reply> {
    const began = performance.now();
    const tool = this.tools.get(name)?.tool;
    const droppedArguments = tool ? Object.keys(given).filter((key) => !Object.hasOwn(tool.parameters, key)) : [];
    const notice =
      tool &&
      unusedNotice(
        tool,
        droppedArguments.filter((key) => holdsValue(given[key])),
      );
    const reply = (result: object): Reply => {
      const maxBytes = this.services.settings.max_result_kb * 1024;
      // The notice comes on top of the limit, or it would push out rows that the pager has counted as sent.
      return notice && hasRoomForNotice(result)
        ? { text: boundedJson({ notice, ...result }, maxBytes + jsonBytes({ notice })), droppedArguments }
        : { text: boundedJson(result, maxBytes), droppedArguments, notice };
    };
    const answered = (sent: Reply): Reply => {
      this.emit('answered', name, given, callContext, sent);
      return sent;
    };
    try {
      if (!tool) throw new Failure('not_found', `There is no tool called ${JSON.stringify(name.slice(0, 64))}.`);
      const answer = await this.run(tool, given, notice !== undefined, callContext, deadline);
      return answered({ ...reply(answer instanceof SpokenAnswer ? answer.result : answer), answer });
    } catch (error) {
      const failure = this.record(error, tool?.name ?? 'unknown', performance.now() - began);
      return answered({ ...reply(failure.toJSON()), failure });
    }
  }

  private async run(
    tool: Tool,
    given: Readonly<Record<string, unknown>>,
    hasUnusedArguments: boolean,
    callContext: CallContext,
    deadline: Deadline,
  ): Promise<object> {
    const { principal, toolsets, session, reportProgress, dialogue, isPreview } = callContext;
    const toolAccess = { grants: principal.grants, toolsets };
    this.requireOffered(tool, toolAccess);
    if (isPreview && tool.effect !== 'reads' && !tool.hasPreview)
      throw new Failure('forbidden', 'That cannot be tried without doing it, so nothing was done.');
    const args = readArguments(tool.parameters, given);
    if (hasUnusedArguments && tool.refusesUnusedArguments) {
      throw new Failure(
        'bad_argument',
        'Nothing was done, since without the unused arguments it may do more than was meant.',
      );
    }
    const surroundings = (user?: User): Omit<Context, 'caller'> => ({
      ...this.services,
      session,
      reportProgress,
      dialogue,
      isPreview,
      pager: this.pager,
      hasUnusedArguments,
      failedCalls: () => this.failedCalls.list(),
      withheld: () => this.withheld({ ...toolAccess, user }),
    });
    const work = async (caller: Caller): Promise<Answer> => {
      this.requireOffered(tool, { ...toolAccess, user: caller.user });
      const answer = await tool.run(args, { ...surroundings(caller.user), caller: { ...caller, principal } });
      return answer instanceof Listing ? this.pager.first(answer, caller, session) : answer;
    };
    const assumed = mayStartEarly(tool) ? await principal.assume(deadline) : undefined;
    // Anything privileged, and any report of what is allowed, rests on the policy as it is now.
    const resolving = principal.resolve(
      deadline,
      tool.effect !== 'reads' || tool.access === 'manage' || tool.toolset === 'server',
    );
    const answerFor = assumed ? startBeforePolicy(assumed, resolving, work) : work;
    let caller: Caller;
    try {
      caller = await resolving;
    } catch (error) {
      const isKnown = principal.usesStoredCredentials || principal.lastUser() || isFailure(error, 'not_configured');
      if (tool.withoutCaller && isKnown && isFailure(error))
        return tool.withoutCaller(error, surroundings(), principal.usesStoredCredentials);
      throw error;
    }
    this.requireOffered(tool, { ...toolAccess, user: caller.user });
    this.services.titles.follow(caller);

    let outcome = 'failed';
    try {
      const answer = await answerFor(caller);
      const asker = JSON.stringify([
        tool.name,
        caller.user.id,
        principal.usesStoredCredentials,
        principal.connectionId,
      ]);
      const result =
        answer instanceof Plan ? await this.confirmations.settle(answer, asker, args.confirm_token) : answer;
      outcome = 'status' in result ? String(result.status) : 'done';
      return result;
    } finally {
      if (tool.effect !== 'reads' && !isPreview) {
        const via = principal.usesStoredCredentials ? 'stored' : (principal.connectionId ?? 'own');
        this.log.info({ tool: tool.name, user: caller.user.name, via, outcome }, 'Write');
      }
    }
  }

  private requireOffered(tool: Tool, toolAccess: ToolAccess): void {
    const reason = reasonWithheld(tool, this.services.settings, toolAccess);
    if (reason !== undefined) throw new Failure('forbidden', `${tool.name} is not available: ${reason}.`);
  }

  private whyUnlisted(tool: Tool, toolAccess: ToolAccess): string | undefined {
    return reasonWithheld(tool, this.services.settings, { ...toolAccess, hasLiveTv: this.services.liveTv.isSetUp });
  }

  private withheld(toolAccess: ToolAccess): Record<string, string[]> {
    const byReason: Record<string, string[]> = {};
    for (const { tool } of this.tools.values()) {
      const reason = this.whyUnlisted(tool, toolAccess);
      if (reason !== undefined) byReason[reason] = [...(byReason[reason] ?? []), tool.name];
    }
    return byReason;
  }

  private record(error: unknown, operation: string, durationMs: number): Failure {
    const requestId = randomUUID().slice(0, 8);
    const failure = isFailure(error)
      ? error
      : new Failure('internal', `Something went wrong. See ${requestId} in the log.`);
    const status = FAILURE_STATUS[failure.code];
    const call = { operation, request_id: requestId, status, duration_ms: Math.round(durationMs) };
    this.failedCalls.add({ at: new Date().toISOString(), ...call });
    if (!isFailure(error)) this.log.error({ ...call, err: error }, 'A call failed unexpectedly');
    else if (status >= 500) this.log.warn({ ...call, reason: failure.message }, 'A call failed');
    else this.log.debug({ ...call, error: failure.code }, 'A call was refused');
    return failure;
  }
}
