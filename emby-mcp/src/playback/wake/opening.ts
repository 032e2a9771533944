import type { MediaPlayer } from '../../home-assistant/client.ts';
import { ANDROID_PACKAGE, type Integration, type Launch, opensApps } from '../../home-assistant/integrations.ts';
import { sameName } from '../../search/scoring/names.ts';
import type { PlayerLink } from '../../settings/schema.ts';

const EMBY = 'Emby';
/** A store's number, or a package name. */
const APP_ID = /^(\d+|\w+(\.\w+)+)$/;
/** The one kind of id that a Bravia takes in place of a title. */
const BRAVIA_URI = /^com\.sony\.dtv\./;

/** How Emby is to be opened on a device, as things stand. */
export type Opening =
  | { readonly kind: 'listed'; readonly source: string }
  | { readonly kind: 'launch'; readonly by: Launch['by']; readonly app: string }
  /** A device that is off or has just woken may list nothing, or only its inputs. */
  | { readonly kind: 'unlisted'; readonly source: string }
  /** There is nothing to open it by, but the app may still come up with the device. */
  | { readonly kind: 'none' }
  /** It will not work, however long the device is given. */
  | { readonly kind: 'impossible'; readonly reason: string };

type Keys = Pick<PlayerLink, 'ha_source' | 'ha_app_id'>;

/** The entry of `source_list` that a configured name means. Some integrations ignore any other spelling in silence. */
export function listedSource({ sources }: MediaPlayer, wanted: string): string | undefined {
  return sources.find((source) => sameName(source, wanted));
}

export function embySource({ sources }: MediaPlayer): string | undefined {
  return sources.find((source) => /\bemby\b/i.test(source));
}

export function sourceNotListed({ entityId, sources }: MediaPlayer, wanted: string): string {
  return `${entityId} does not list "${wanted}". Edit the TV's link on the set-up page or in player_links. Its sources are: ${sources.join(', ') || 'none'}.`;
}

export function cannotOpenEmby({ entityId }: MediaPlayer): string {
  return `${entityId} cannot open Emby. Link the TV or box that runs the app (ha_entity); a screen or receiver has a field of its own (display_entity).`;
}

/** Whether Emby is in front. Undefined where Home Assistant names no source or app. */
export function showsEmby(
  { source, appId, appName }: MediaPlayer,
  { ha_source, ha_app_id }: Keys,
): boolean | undefined {
  const shown = [source, appId, appName].filter((name) => name !== undefined);
  const isEmby = (name: string): boolean =>
    /emby/i.test(name) || [ha_source, ha_app_id].some((ours) => ours && sameName(ours, name));
  return shown.length === 0 ? undefined : shown.some(isEmby);
}

function idIn({ ha_source, ha_app_id }: Keys): string | undefined {
  return ha_app_id ?? (APP_ID.test(ha_source ?? '') ? ha_source : undefined);
}

/** What the link calls Emby, where that is something the device takes and says more than "Emby". */
function ownName({ by, takes }: Launch, keys: Keys): string | undefined {
  const id = idIn(keys);
  const { ha_source, ha_app_id } = keys;
  if (takes === 'link') return id === ANDROID_PACKAGE ? undefined : id;
  if (takes === 'title')
    return [ha_app_id, ha_source].find((name) => name && (BRAVIA_URI.test(name) || !APP_ID.test(name)));
  // Over ADB, an app can also be selected by a name given to it in the integration's options.
  return id ?? (by === 'source' && !sameName(ha_source ?? EMBY, EMBY) ? ha_source : undefined);
}

/** A device that lists Emby has listed its apps, so a name that it lacks is wrong. */
function awaitSource(device: MediaPlayer, source: string): Opening {
  return embySource(device)
    ? { kind: 'impossible', reason: sourceNotListed(device, source) }
    : { kind: 'unlisted', source };
}

function byIntegration(device: MediaPlayer, keys: Keys, integration: Integration): Opening {
  const { launch } = integration;
  const { ha_source, ha_app_id } = keys;
  if (!opensApps(integration)) {
    if (ha_source !== undefined && device.canSelectSource) return awaitSource(device, ha_source);
    return (ha_source ?? ha_app_id) ? { kind: 'impossible', reason: cannotOpenEmby(device) } : { kind: 'none' };
  }
  const own = launch && ownName(launch, keys);
  if (launch && own) return { kind: 'launch', by: launch.by, app: own };
  const name = idIn(keys) === undefined ? ha_source : undefined;
  const source = embySource(device);
  if (source !== undefined && name === undefined) return { kind: 'listed', source };
  if (launch?.emby && (source === undefined || integration.listsApps === 'running')) {
    return { kind: 'launch', by: launch.by, app: launch.emby };
  }
  return awaitSource(device, name ?? EMBY);
}

function byFeatures(device: MediaPlayer, keys: Keys): Opening {
  const { ha_source, ha_app_id: app } = keys;
  const impossible = (reason: string): Opening => ({ kind: 'impossible', reason });
  if (app !== undefined && device.canPlayMedia) return { kind: 'launch', by: app.includes('://') ? 'url' : 'app', app };
  const id = idIn(keys);
  if (device.canSelectSource) {
    if (id !== undefined) return { kind: 'launch', by: 'source', app: id };
    if (ha_source !== undefined) return awaitSource(device, ha_source);
    const source = embySource(device);
    return source === undefined ? { kind: 'none' } : { kind: 'listed', source };
  }
  if ((ha_source ?? app) === undefined) return { kind: 'none' };
  if (device.canPlayMedia)
    return impossible(
      `${device.entityId} cannot select a source. Edit the TV's link on the set-up page or in player_links, and set Emby's app id (ha_app_id) instead.`,
    );
  // A device that is disconnected while off has lost every feature but power.
  return device.isOn ? impossible(cannotOpenEmby(device)) : { kind: 'unlisted', source: ha_source ?? EMBY };
}

export function chooseOpening(device: MediaPlayer, keys: Keys, integration: Integration | undefined): Opening {
  const source = keys.ha_source && device.canSelectSource ? listedSource(device, keys.ha_source) : undefined;
  if (source !== undefined) return { kind: 'listed', source };
  return integration ? byIntegration(device, keys, integration) : byFeatures(device, keys);
}
