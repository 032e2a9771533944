import type { Principal } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { SpokenAnswer } from '../tools/spoken-answer.ts';
import type { ToolTable } from '../tools/table.ts';

export interface Preview {
  readonly wouldPlay: boolean;
  readonly outcome: string;
  /** What would be played, or else the titles that would be offered. */
  readonly items: readonly Item[];
}

/** What `play_media` would do with a phrase. It starts and wakes nothing. */
export async function preview(
  table: ToolTable,
  principal: Principal,
  deadline: Deadline,
  title: string,
  area?: string,
): Promise<Preview> {
  const { answer, text, failure } = await table.call(
    'play_media',
    { title, area },
    { principal, isPreview: true },
    deadline,
  );
  const decision = answer instanceof SpokenAnswer ? answer.decision : undefined;
  const selected = decision && 'selection' in decision && 'item' in decision.selection ? [decision.selection.item] : [];
  return {
    wouldPlay: decision?.status === 'decided',
    outcome: failure?.message ?? JSON.parse(text).speech,
    items: decision?.status === 'which_title' ? decision.choices : selected,
  };
}
