import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Automations, LoadedAutomation } from '../home-assistant/automations.ts';
import { failed } from '../home-assistant/wire.ts';
import { Deadline } from '../runtime/deadline.ts';
import { VersionedFile } from '../runtime/json-file.ts';
import { poll } from '../runtime/polling.ts';
import type { Settings } from '../settings/schema.ts';
import { AUTOMATION_ID, wantedAutomation } from './automation.ts';

const LOAD_LIMIT_MS = 5000;
const LOAD_CHECKS = { firstMs: 50, longestMs: 1000 };

const NOT_LOADED =
  'Home Assistant saved the automation but did not load it. Add the line "automation ui: !include automations.yaml" to configuration.yaml, and restart Home Assistant.';

/** `disabled`: the owner has turned it off or deleted it. `edited`: it is not as we wrote it. */
export type AutomationState = 'off' | 'active' | 'disabled' | 'edited';

interface FoundAutomation {
  readonly saved?: object;
  readonly loaded?: LoadedAutomation;
  readonly isEdited: boolean;
}

/** Keeps our automation in line with the options. Every failure says what to do about it. */
export class AutomationKeeper {
  private readonly wanted?: object;
  /** What we last wrote. It tells an owner's edits from an earlier version, and ours from another installation's. */
  private readonly written: VersionedFile<unknown>;

  constructor(
    private readonly automations: Automations,
    settings: Settings,
    private readonly signal: AbortSignal,
  ) {
    this.wanted = wantedAutomation(settings);
    const path = join(settings.data_dir, 'voice-automation.json');
    this.written = new VersionedFile({ path, version: 1, schema: z.unknown(), empty: null });
  }

  /** Writes, updates or removes it, unless it has been edited. */
  async update(): Promise<void> {
    if (await this.isUninvolved()) return;
    const found = await this.find();
    if (!found.isEdited) await this.replace(found);
  }

  /** The same even if its owner has deleted it, and turns it on. */
  async restore(discardsEdits: boolean): Promise<void> {
    if (await this.isUninvolved()) return;
    const found = await this.find();
    if (found.isEdited && !discardsEdits)
      throw failed('The automation has been edited meanwhile, so nothing was done.');
    if (found.isEdited && !found.saved)
      throw failed(`${found.loaded?.entityId} is not in automations.yaml. Delete it from the file that has it.`);
    const loaded = await this.replace(found);
    if (loaded && !loaded.isOn) await this.automations.turn('on', loaded, this.signal);
  }

  /** Changes nothing. */
  async state(): Promise<AutomationState> {
    if (await this.isUninvolved()) return 'off';
    const { saved, loaded, isEdited } = await this.find();
    if (isEdited) return 'edited';
    if (!this.wanted) return 'off';
    if (saved && !loaded) throw failed(NOT_LOADED);
    return loaded?.isOn ? 'active' : 'disabled';
  }

  private async isUninvolved(): Promise<boolean> {
    return !this.wanted && (await this.written.read()) === null;
  }

  private async find(): Promise<FoundAutomation> {
    await this.automations.requireReady(this.signal);
    const [saved, loaded, written] = await Promise.all([
      this.automations.saved(AUTOMATION_ID, this.signal),
      this.findLoaded(),
      this.written.read(),
    ]);
    // One that is loaded but not in automations.yaml was moved to a file of its owner's.
    const isEdited = saved ? ![written, this.wanted].some((ours) => isDeepStrictEqual(ours, saved)) : Boolean(loaded);
    return { saved, loaded, isEdited };
  }

  private async findLoaded(): Promise<LoadedAutomation | undefined> {
    return (await this.automations.loaded(this.signal)).find(({ id }) => id === AUTOMATION_ID);
  }

  private async replace({ saved }: FoundAutomation): Promise<LoadedAutomation | undefined> {
    const { automations, wanted, signal } = this;
    if (wanted && !isDeepStrictEqual(saved, wanted)) await automations.save(AUTOMATION_ID, wanted, signal);
    if (!wanted && saved) await automations.remove(AUTOMATION_ID, signal);
    await this.written.update((before) => (isDeepStrictEqual(before, wanted) ? before : (wanted ?? null)));
    if (!wanted) return undefined;
    const loaded = await Deadline.run(
      LOAD_LIMIT_MS,
      (limit) => poll(limit, LOAD_CHECKS, () => this.findLoaded()),
      signal,
    );
    if (!loaded) throw failed(NOT_LOADED);
    return loaded;
  }
}
