/** How an integration opens Emby when its source list does not have it. */
export interface Launch {
  /** `select_source`, or the media type to give `play_media`. */
  readonly by: 'source' | 'app' | 'url';
  /** What the device knows an app by. */
  readonly takes: 'id' | 'title' | 'link';
  /** Emby's id, title or link, where it is the same on every such device. */
  readonly emby?: string;
}

/** What one of Home Assistant's integrations can do, as read in the source of Core 2026.11. */
export interface Integration {
  readonly label: string;
  readonly platforms: readonly string[];
  /** The client name of the Emby app that runs on such a device. */
  readonly client?: RegExp;
  /** With `automation`, only through one that the owner has put on its `turn_on` trigger. */
  readonly turnsOn: 'yes' | 'automation' | 'no';
  /** The apps in its source list. With `sometimes`, that depends on the model. */
  readonly listsApps: 'installed' | 'sometimes' | 'running' | 'none';
  readonly launch?: Launch;
  /** With `toggle`, `volume_mute` presses the mute key whichever state it is asked for. Left out, it sets that state. */
  readonly mute?: 'toggle' | 'none';
}

export const ANDROID_PACKAGE = 'tv.emby.embyatv';
const ANDROID_CLIENT = /android ?tv|fire ?tv/i;

export const INTEGRATIONS: readonly Integration[] = [
  { label: 'LG webOS', platforms: ['webostv'], client: /\blg\b|webos/i, turnsOn: 'automation', listsApps: 'installed' },
  {
    label: 'Samsung',
    platforms: ['samsungtv'],
    client: /samsung|tizen/i,
    turnsOn: 'automation',
    listsApps: 'sometimes',
    launch: { by: 'app', takes: 'id', emby: '3201606009872' },
    mute: 'toggle',
  },
  {
    label: 'Roku',
    platforms: ['roku'],
    client: /roku/i,
    turnsOn: 'yes',
    listsApps: 'installed',
    launch: { by: 'app', takes: 'id' },
    mute: 'toggle',
  },
  {
    label: 'Apple TV',
    platforms: ['apple_tv'],
    client: /apple ?tv|tvos/i,
    turnsOn: 'yes',
    listsApps: 'installed',
    launch: { by: 'app', takes: 'id' },
    mute: 'none',
  },
  {
    label: 'Android TV Remote',
    platforms: ['androidtv_remote'],
    client: ANDROID_CLIENT,
    turnsOn: 'yes',
    listsApps: 'none',
    // It opens a package id through the Play Store, which stopped allowing that in August 2026.
    launch: { by: 'url', takes: 'link', emby: `embyatv://${ANDROID_PACKAGE}/startapp` },
  },
  {
    label: 'Android Debug Bridge',
    platforms: ['androidtv'],
    client: ANDROID_CLIENT,
    turnsOn: 'yes',
    listsApps: 'running',
    launch: { by: 'source', takes: 'id', emby: ANDROID_PACKAGE },
  },
  // No client: a Bravia is as often the screen of an Android box as the device that runs Emby.
  {
    label: 'Sony Bravia',
    platforms: ['braviatv'],
    turnsOn: 'yes',
    listsApps: 'none',
    launch: { by: 'app', takes: 'title', emby: 'Emby' },
    mute: 'toggle',
  },
  { label: 'Google Cast', platforms: ['cast'], turnsOn: 'yes', listsApps: 'none' },
  {
    label: 'Receivers',
    platforms: ['anthemav', 'arcam_fmj', 'denonavr', 'onkyo', 'pioneer', 'yamaha'],
    turnsOn: 'yes',
    listsApps: 'none',
  },
  { label: 'Sharp Aquos', platforms: ['aquostv'], turnsOn: 'yes', listsApps: 'none', mute: 'toggle' },
  { label: 'Emby', platforms: ['emby'], turnsOn: 'no', listsApps: 'none', mute: 'none' },
];

/** Undefined for any other, of which only the entity's own features and sources tell. */
export function integrationOf(platform: string | undefined): Integration | undefined {
  return INTEGRATIONS.find(({ platforms }) => platforms.includes(platform ?? ''));
}

export function opensApps({ listsApps, launch }: Integration): boolean {
  return listsApps !== 'none' || launch !== undefined;
}
