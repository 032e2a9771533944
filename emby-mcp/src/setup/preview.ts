import type { Caller } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { buildQueue } from '../playback/play-queue.ts';
import { decide } from '../playback/resolve/decision.ts';
import { distinctName } from '../players/naming.ts';
import type { Services } from '../tools/tool.ts';

export interface Preview {
  readonly wouldPlay: boolean;
  readonly outcome: string;
  /** What would start first, or else the titles that would be offered. */
  readonly items: readonly Item[];
}

/** What `play_media` would do with a phrase as the blueprint hears it. It starts and wakes nothing. */
export async function preview(services: Services, caller: Caller, phrase: string, area?: string): Promise<Preview> {
  const title = phrase.replace(/^(?:watch|play)\s+/i, '');
  const decision = await decide(services, caller, { title, area });
  const nothing = (outcome: string, items: readonly Item[] = []): Preview => ({ wouldPlay: false, outcome, items });
  if (decision.status === 'which_player') {
    const { players, selection } = decision;
    const names = players.map((player) => distinctName(player, players)).join(', ');
    const items = 'item' in selection ? [selection.item] : [];
    return nothing(names ? `It would ask where to play this: ${names}.` : 'No player is available for this.', items);
  }
  if (decision.status !== 'decided') {
    const { status, choices } = decision;
    if (status === 'choose') return nothing('Several titles fit, so it would ask which.', choices);
    return nothing(choices.length > 0 ? 'Nothing fits well enough. The nearest:' : 'Nothing fits.', choices);
  }
  const { player, selection } = decision;
  const [queue, isAsleep] = await Promise.all([
    buildQueue(decision.users, player, { selection, when: 'now' }),
    services.playback.isAsleep(player, caller.emby.deadline),
  ]);
  if (!queue) return nothing('That title has nothing to play.');
  if (isAsleep && !(services.home && player.link?.ha_entity)) {
    return nothing(`Emby is not running on ${player.name}, and no ha_entity can wake it.`, [queue.first]);
  }
  const verb = queue.startMs > 0 ? 'resume' : 'play';
  const more = queue.items.length > 1 ? ` and ${queue.items.length - 1} more` : '';
  const action = isAsleep ? `wake ${player.name} and ${verb} this${more}` : `${verb} this${more} on ${player.name}`;
  return { wouldPlay: true, outcome: `It would ${action}, as ${queue.userName}.`, items: [queue.first] };
}
