import type { Json } from '../emby/wire.ts';

interface AutomationEntity {
  readonly entityId: string;
  readonly config: Json;
  isOn: boolean;
}

/** automations.yaml, and the automations that Core has loaded from it. They are kept, but never run. */
export class SimulatedAutomations {
  readonly file = new Map<string, Json>();
  readonly loaded = new Map<string, AutomationEntity>();
  /** Whether configuration.yaml includes the file. Core saves to it either way. */
  isIncluded = true;
  isWritable = true;

  /** An automation keeps its entity, and stays off, through an edit. */
  save(id: string, automation: Json): void {
    const config = { id, ...automation };
    this.file.set(id, config);
    if (!this.isIncluded) return;
    const slug = String(automation.alias ?? id)
      .toLowerCase()
      .replace(/\W+/g, '_');
    this.loaded.set(id, { entityId: `automation.${slug}`, isOn: true, ...this.loaded.get(id), config });
  }

  remove(id: string): void {
    this.file.delete(id);
    this.loaded.delete(id);
  }

  find(entityId: unknown): AutomationEntity | undefined {
    return [...this.loaded.values()].find((entity) => entity.entityId === entityId);
  }

  states(): Json[] {
    return [...this.loaded].map(([id, { entityId, config, isOn }]) => ({
      entity_id: entityId,
      state: isOn ? 'on' : 'off',
      attributes: { id, friendly_name: config.alias },
    }));
  }
}
