import type { Automations, LoadedAutomation } from '../home-assistant/automations.ts';
import type { HomeAssistant } from '../home-assistant/client.ts';
import type { Logger } from '../runtime/log.ts';
import { AUTOMATION_ID, AUTOMATION_NAME } from './automation.ts';

/** Together, these tell the blueprint "Emby by voice" from an owner's own use of its `rest_command`. */
const MARKS = ['rest_command.emby_mcp', 'watch {phrase}'];

/** The automations made from that blueprint that are on. Beside ours, each would obey a sentence a second time. */
export async function findBlueprintCopies(automations: Automations, signal: AbortSignal): Promise<LoadedAutomation[]> {
  const running = (await automations.loaded(signal)).filter(({ isOn }) => isOn);
  const texts = (await automations.definitions(running, signal)).map((definition) => JSON.stringify(definition));
  return running.filter((_, index) => MARKS.every((mark) => texts[index]?.includes(mark)));
}

/** Turns them off if our own automation is on, and tells the owner. Nothing is deleted. */
export async function retireBlueprintCopies(home: HomeAssistant, log: Logger, signal: AbortSignal): Promise<void> {
  const { automations } = home;
  const copies = await findBlueprintCopies(automations, signal);
  if (copies.length === 0) return;
  if (!(await automations.loaded(signal)).some(({ id, isOn }) => id === AUTOMATION_ID && isOn)) return;
  for (const copy of copies) {
    await automations.turn('off', copy, signal);
    log.info({ automation: copy.entityId }, 'Turned off an automation from the old blueprint');
    const message = `“${copy.name}” was turned off, because “${AUTOMATION_NAME}” now takes the same sentences. You can delete it.`;
    await home.notify({ id: `emby_mcp_${copy.entityId}`, title: 'Emby MCP turned off an automation', message }, signal);
  }
}
