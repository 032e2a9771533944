import type { Device } from '../../emby/sessions.ts';
import { Failure } from '../../runtime/failure.ts';
import type { PlayerLink } from '../../settings/schema.ts';
import type { Health } from '../../setup/health.ts';
import { entryOf, type LinkEntry, namesFor, sourceFor } from '../../setup/link-edits.ts';

/** The keys whose field holds just what is saved. */
const PLAIN_KEYS = [
  'names',
  'ha_entity',
  'ha_source',
  'ha_app_id',
  'display_entity',
  'display_source',
  'volume_entity',
  'as_user',
] as const;
const ENTITY_KEYS = ['ha_entity', 'display_entity', 'volume_entity'] as const;

/** The app that a link stands for now, if Emby knows it. */
export function appOfLink(link: PlayerLink | undefined, { household }: Health): Device | undefined {
  return link && household?.players.find((player) => player.link === link)?.device;
}

function noLonger(what: string): Failure {
  return new Failure('not_found', `${what} Nothing was saved; try again.`);
}

/** The entry that a form asks for in place of `link`, or as a new one. A field that the form lacks stays as it is. */
export function readLinkForm(
  form: URLSearchParams,
  link: PlayerLink | undefined,
  others: readonly PlayerLink[],
  health: Health,
): LinkEntry {
  const before = link ? entryOf(link) : {};
  const typed = PLAIN_KEYS.filter((key) => form.has(key)).map((key) => [key, form.get(key)?.trim() || undefined]);
  const entry: LinkEntry = { ...before, ...Object.fromEntries(typed) };
  const entityOf = (id?: string) => health.entities?.find(({ entityId }) => entityId === id);
  if (ENTITY_KEYS.some((key) => entry[key] && entry[key] !== before[key] && !entityOf(entry[key])))
    throw noLonger('Home Assistant does not list that device now.');

  const presentApp = appOfLink(link, health);
  const appId = form.get('app') || undefined;
  const app = appId ? health.household?.players.find(({ device }) => device?.deviceId === appId)?.device : presentApp;
  if (!app && (appId || !link)) throw noLonger('Emby does not list that app now.');
  if (app && app !== presentApp)
    Object.assign(entry, { emby_device_id: app.deviceId, emby_device_name: undefined, device_ip: undefined });

  const tv = entityOf(entry.ha_entity);
  if (entry.ha_entity !== before.ha_entity) {
    // How the last TV opened Emby says nothing of this one.
    if (entry.ha_app_id === before.ha_app_id) entry.ha_app_id = undefined;
    if (entry.ha_source === before.ha_source) entry.ha_source = tv && sourceFor(tv);
  }
  if (!entry.display_entity) entry.display_source = undefined;
  return { ...entry, names: entry.names ?? (app && namesFor(app, tv, others).join(', ')) };
}
