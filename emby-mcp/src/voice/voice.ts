import { setTimeout as sleep } from 'node:timers/promises';
import type { HomeAssistant } from '../home-assistant/client.ts';
import { failed } from '../home-assistant/wire.ts';
import { Deadline } from '../runtime/deadline.ts';
import { isFailure, tolerate } from '../runtime/failure.ts';
import { serialQueue } from '../runtime/mutex.ts';
import { backoffMs, poll, retry } from '../runtime/polling.ts';
import { answerRequest, type SentencesUnderWay, type VoiceDependencies } from './answering.ts';
import { AUTOMATION_NAME, REQUEST_EVENT, requestEvent } from './automation.ts';
import { findBlueprintCopies, retireBlueprintCopies } from './blueprint-copies.ts';
import { CLAIM_EVENT, Claims } from './claims.ts';
import { AutomationKeeper, type AutomationState } from './keeper.ts';

/** Short, since nobody is heard until we are back. */
const RECONNECT = { firstMs: 500, longestMs: 5000 };
const UPDATE_AGAIN = { firstMs: 1000, longestMs: 60_000 };
const SUBSCRIBE_PATIENCE_MS = 2000;

const NO_HOME = 'Voice needs Home Assistant. Set HA_URL and HA_TOKEN.';
const NO_SERVER = 'Voice needs a server that keeps running. Set MCP_TRANSPORT=http.';

export type VoiceStatus = (
  | { readonly state: AutomationState }
  /** `problem` names the cause, and what to do. */
  | { readonly state: 'failed'; readonly problem: string }
) & {
  /** The automations made from the blueprint "Emby by voice" that are on. */
  readonly blueprints: readonly { readonly id: string; readonly name: string }[];
};

/** Voice through Assist with no language model: keeps one automation in Home Assistant, and answers what it hears. */
export class Voice {
  private readonly stopping = new AbortController();
  /** Reading waits for writing, so that a status never shows a change half made. */
  private readonly turns = serialQueue();
  private readonly isWanted: boolean;
  private readonly keeper?: AutomationKeeper;
  private readonly underWay: SentencesUnderWay = new Map();
  private readonly claims: Claims;
  private isListening = false;
  private listeningProblem = 'Not connected to Home Assistant yet. Try again in a moment.';
  private updateProblem?: string;

  constructor(private readonly deps: VoiceDependencies) {
    this.claims = new Claims(deps.log);
    this.isWanted = deps.settings.voice_languages.length > 0;
    // Over stdio each client starts a run of its own, and every one of them would obey each sentence.
    if (deps.home && deps.settings.mcp_transport === 'http')
      this.keeper = new AutomationKeeper(deps.home.automations, deps.settings, this.stopping.signal);
  }

  /** Brings the automation in line with the options, trying until Home Assistant lets it, and listens. */
  start(): void {
    const { home, log } = this.deps;
    if (!this.keeper && this.isWanted) log.warn(this.missingPart());
    if (!home || !this.keeper) return;
    this.inBackground(retry(this.stopping.signal, UPDATE_AGAIN, () => this.update()).then(() => this.logStatus()));
    if (this.isWanted) this.inBackground(this.keepListening(home));
  }

  /** The automation stays, and tells people that we are not running. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await this.turns.onIdle();
  }

  /** As Home Assistant has it now. It never throws a `Failure`. */
  async status(): Promise<VoiceStatus> {
    const { home } = this.deps;
    const copies = home && (await findBlueprintCopies(home.automations, this.stopping.signal).catch(tolerate()));
    const blueprints = (copies ?? []).map(({ entityId, name }) => ({ id: entityId, name }));
    try {
      return { state: await this.state(), blueprints };
    } catch (error) {
      if (!isFailure(error)) throw error;
      return { state: 'failed', problem: error.message, blueprints };
    }
  }

  /** Writes the automation and turns it on or, with no languages, removes it. */
  async restore({ discardsEdits }: { discardsEdits: boolean }): Promise<void> {
    await this.turns.add(async () => {
      await this.requireKeeper().restore(discardsEdits);
      await this.takeOverFromBlueprint();
    });
    this.updateProblem = undefined;
  }

  /** `id` is one of the status's `blueprints`. Anything else is left alone. */
  async turnOffBlueprint(id: string): Promise<void> {
    const { home } = this.deps;
    const { signal } = this.stopping;
    if (!home) throw failed(NO_HOME);
    const copy = (await findBlueprintCopies(home.automations, signal)).find(({ entityId }) => entityId === id);
    if (copy) await home.automations.turn('off', copy, signal);
  }

  private missingPart(): string {
    return this.deps.home ? NO_SERVER : NO_HOME;
  }

  private requireKeeper(): AutomationKeeper {
    if (!this.keeper) throw failed(this.missingPart());
    return this.keeper;
  }

  private async state(): Promise<AutomationState> {
    if (!this.keeper && !this.isWanted) return 'off';
    // What stopped the last update may have been mended since.
    await this.turns.onIdle();
    if (this.updateProblem !== undefined) await this.update();
    const state = await this.turns.add(() => this.requireKeeper().state());
    if (!this.isWanted) return state;
    const subscribed = (limit: Deadline): Promise<true | undefined> =>
      poll(limit, 50, () => this.isListening || undefined);
    if (!(await Deadline.run(SUBSCRIBE_PATIENCE_MS, subscribed))) throw failed(this.listeningProblem);
    return state;
  }

  private update(): Promise<void> {
    return this.turns.add(async () => {
      try {
        await this.requireKeeper().update();
        await this.takeOverFromBlueprint();
        this.updateProblem = undefined;
      } catch (error) {
        if (!isFailure(error) || this.stopping.signal.aborted) throw error;
        if (error.message !== this.updateProblem)
          this.deps.log.warn({ reason: error.message }, 'Cannot update the voice automation yet');
        this.updateProblem = error.message;
        throw error;
      }
    });
  }

  /** Only once ours is on and takes English, so that nobody is left with no voice. The status shows a copy that stays on. */
  private async takeOverFromBlueprint(): Promise<void> {
    const { home, log, settings } = this.deps;
    if (home && settings.voice_languages.includes('en'))
      await retireBlueprintCopies(home, log, this.stopping.signal).catch(tolerate());
  }

  private async logStatus(): Promise<void> {
    if (!this.isWanted) return;
    const { log, settings } = this.deps;
    const { state, blueprints } = await this.status();
    if (state === 'active') log.info({ languages: settings.voice_languages }, 'Voice is on');
    if (state === 'disabled') log.warn(`The automation "${AUTOMATION_NAME}" is turned off in Home Assistant`);
    if (state === 'edited')
      log.warn(
        `The automation "${AUTOMATION_NAME}" was edited, so it is left as it is. Delete it and restart to renew it`,
      );
    for (const { id } of blueprints)
      log.warn({ automation: id }, 'An automation from the old blueprint obeys the same sentences. Turn it off');
  }

  private async keepListening(home: HomeAssistant): Promise<void> {
    const { log } = this.deps;
    const { signal } = this.stopping;
    let failures = 0;
    const listener = {
      onSubscribed: (): void => {
        this.isListening = true;
        failures = 0;
        log.info('Listening for sentences from Home Assistant');
      },
      onEvent: (data: unknown, type?: string): void =>
        type === CLAIM_EVENT ? this.claims.note(data) : this.answer(data, home),
    };
    for (;;) {
      await home.automations.listen([CLAIM_EVENT, REQUEST_EVENT], listener, signal).catch((error: unknown) => {
        if (!isFailure(error) || signal.aborted) throw error;
        if (failures === 0) log.warn({ reason: error.message }, 'Not hearing sentences from Home Assistant');
        this.listeningProblem = error.message;
      });
      this.isListening = false;
      await sleep(backoffMs(RECONNECT, failures++), undefined, { signal });
    }
  }

  private answer(data: unknown, home: HomeAssistant): void {
    const { log } = this.deps;
    const request = requestEvent.safeParse(data).data;
    if (!request) {
      log.warn(`Ignored an event ${REQUEST_EVENT} that is not as our automation sends it`);
      return;
    }
    const { signal } = this.stopping;
    const { underWay, claims } = this;
    const answering = answerRequest(request, { ...this.deps, home }, { underWay, claims }, signal).catch(
      (error: unknown) => {
        if (!isFailure(error)) throw error;
        // Most often, nobody answered a question.
        log.info({ reason: error.message }, 'A conversation ended early');
      },
    );
    this.inBackground(answering);
  }

  private inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      if (!this.stopping.signal.aborted) this.deps.log.error({ err: error }, 'Voice failed unexpectedly');
    });
  }
}
