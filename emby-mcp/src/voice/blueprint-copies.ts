import type { Automations, LoadedAutomation } from '../home-assistant/automations.ts';

/** Together, these tell the blueprint "Emby by voice" from an owner's own use of its `rest_command`. */
const MARKS = ['rest_command.emby_mcp', 'watch {phrase}'];

/** The automations made from that blueprint that are on. Beside ours, each would obey a sentence a second time. */
export async function findBlueprintCopies(automations: Automations, signal: AbortSignal): Promise<LoadedAutomation[]> {
  const running = (await automations.loaded(signal)).filter(({ isOn }) => isOn);
  const texts = (await automations.definitions(running, signal)).map((definition) => JSON.stringify(definition));
  return running.filter((_, index) => MARKS.every((mark) => texts[index]?.includes(mark)));
}
