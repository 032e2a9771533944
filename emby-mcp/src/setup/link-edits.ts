import { createHash } from 'node:crypto';
import type { Device } from '../emby/sessions.ts';
import { integrationOf } from '../home-assistant/integrations.ts';
import type { AddOnOptions } from '../home-assistant/supervisor.ts';
import { foldText } from '../language/fold.ts';
import { embySource } from '../playback/wake/opening.ts';
import { Failure } from '../runtime/failure.ts';
import { parseSettings } from '../settings/load.ts';
import type { PlayerLink } from '../settings/schema.ts';
import type { Entity } from './entities.ts';
import type { OptionsEdit } from './saving.ts';

/** An entry of `player_links` as it is saved. */
export type LinkEntry = Partial<Record<Exclude<keyof PlayerLink, 'unknown_keys'>, string>>;

/** Follows from all that a link says, so a form made before the link changed cannot reach another. */
export function linkId(link: PlayerLink): string {
  return createHash('sha256').update(JSON.stringify(link)).digest('hex').slice(0, 12);
}

export function entryOf({ names, unknown_keys: _, ...keys }: PlayerLink): LinkEntry {
  return { names: names.join(', '), ...keys };
}

export function linkHasChanged(): Failure {
  return new Failure(
    'changed',
    'That link has been changed or removed meanwhile, so nothing was done. If that was on the Configuration tab, restart the add-on to see it here.',
  );
}

/** In an option, a comma parts names, a leading bracket begins a list, quotes are dropped and `!secret` is a look-up. */
const asName = (text: string): string => text.replace(/[\s\p{Cc},![\]{}"]+/gu, ' ').replace(/^[\s']+|[\s']+$/g, '');

/** The room's name and aliases. Where another link has the room's name already, the app's own. */
export function namesFor(app: Device, tv: Entity | undefined, others: readonly PlayerLink[]): string[] {
  const taken = new Set(others.flatMap(({ names }) => names.map(foldText)));
  const isFree = (name: string): boolean => name !== '' && !taken.has(foldText(name));
  const room = asName(tv?.area ?? '');
  const aliases = (tv?.areaAliases ?? []).map(asName).filter(isFree);
  return isFree(room) ? [...new Set([room, ...aliases])] : [asName(app.deviceName)];
}

/** Only a source that stays in the list is worth naming. Without one, the integration's own way is used. */
export function sourceFor(tv: Entity): string | undefined {
  return integrationOf(tv.platform)?.listsApps === 'running' ? undefined : embySource(tv);
}

/** Each entry as it was written, so that those that we do not change can stay so, and what it means. */
function savedLinks({ player_links }: AddOnOptions): { written: unknown; link?: PlayerLink }[] {
  return [player_links ?? []].flat().map((written) => ({
    written,
    link: parseSettings({ player_links: [written] }, { addOn: true }).player_links[0],
  }));
}

/** The Supervisor takes no null, and an empty text would only clutter the Configuration tab. */
function withoutBlanks(entry: LinkEntry): LinkEntry {
  return Object.fromEntries(Object.entries(entry).filter(([, text]) => text));
}

/** Puts `entry` in the place of the link with that id or, without one, removes the link. */
export function replaceLink(id: string, entry?: LinkEntry): OptionsEdit {
  return (saved) => {
    const links = savedLinks(saved);
    const at = links.findIndex(({ link }) => link && linkId(link) === id);
    if (at < 0) throw linkHasChanged();
    const entries = links.map(({ written }) => written);
    return { player_links: entries.toSpliced(at, 1, ...(entry ? [withoutBlanks(entry)] : [])) };
  };
}

/** An app has one link, so a form that is sent twice adds no second. */
export function addLink(entry: LinkEntry): OptionsEdit {
  return (saved) => {
    const links = savedLinks(saved);
    const rival = links.find(({ link }) => link?.emby_device_id === entry.emby_device_id)?.link;
    if (rival) throw new Failure('changed', `That Emby app is linked already, as “${entryOf(rival).names}”.`);
    return { player_links: [...links.map(({ written }) => written), withoutBlanks(entry)] };
  };
}
