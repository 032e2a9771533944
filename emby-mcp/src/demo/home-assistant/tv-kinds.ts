/** Bits of a media player's `supported_features`. */
export const FEATURE = {
  pause: 1,
  volumeSet: 4,
  volumeMute: 8,
  turnOn: 128,
  turnOff: 256,
  playMedia: 512,
  volumeStep: 1024,
  selectSource: 2048,
};

export interface Traits {
  /** The integration, as the entity registry names it. */
  platform?: string;
  manufacturer: string;
  features: number;
  onState: string;
  /** Its state while Emby is in front, where that is not `onState`. */
  embyState?: string;
  /** Left out, it is `tv`. */
  deviceClass?: string;
  /** Sources other than Emby. */
  sources: string[];
  /** The id of the Emby app, where it can run one. */
  appId?: string;
  /** Whether `select_source` takes the app's id as well as its name. */
  selectsById?: boolean;
  /** What `play_media` opens an app by. Left out, it opens none. */
  playsAppBy?: 'id' | 'title' | 'link';
  /** The apps in `source_list`, where that is not every installed one. */
  listsApps?: 'running' | 'none';
  /** It never says which source or app is in front. */
  hidesForeground?: boolean;
  /** `volume_mute` presses the mute key, whatever it is asked for. */
  togglesMute?: boolean;
  /** It reports neither its volume nor whether it is muted. */
  hidesVolume?: boolean;
  /** Whether a source that cannot be selected is an error; otherwise it is ignored in silence. */
  raises?: boolean;
}

const BASIC = FEATURE.turnOn | FEATURE.turnOff | FEATURE.volumeStep | FEATURE.volumeMute;
const SMART = BASIC | FEATURE.pause | FEATURE.playMedia | FEATURE.selectSource;
const PLAIN = BASIC | FEATURE.volumeSet | FEATURE.selectSource;
const ANDROID_APP = 'tv.emby.embyatv';
const INPUTS = ['HDMI 1', 'HDMI 2', 'HDMI 3'];
const APPS = ['Home', 'Gallery'];

const traits = (manufacturer: string, features: number, sources: string[], more: Partial<Traits> = {}): Traits => ({
  manufacturer,
  features,
  sources,
  onState: 'on',
  ...more,
});

export const TV_KINDS = {
  webostv: traits('LG', SMART | FEATURE.volumeSet, ['Live TV', ...INPUTS], { appId: 'com.emby.app', raises: true }),
  androidtv_remote: traits('Google', SMART & ~FEATURE.selectSource, [], { appId: ANDROID_APP, playsAppBy: 'link' }),
  androidtv: traits('NVIDIA', (SMART | FEATURE.volumeSet) & ~FEATURE.playMedia, APPS, {
    appId: ANDROID_APP,
    selectsById: true,
    listsApps: 'running',
    onState: 'idle',
  }),
  braviatv: traits('Sony', SMART | FEATURE.volumeSet, INPUTS, {
    appId: ANDROID_APP,
    playsAppBy: 'title',
    listsApps: 'none',
    hidesForeground: true,
    togglesMute: true,
    raises: true,
  }),
  apple_tv: traits('Apple', SMART & ~FEATURE.volumeMute, APPS, {
    appId: 'emby.media.emby-tvos',
    playsAppBy: 'id',
    onState: 'idle',
  }),
  samsungtv: traits('Samsung', SMART | FEATURE.volumeSet, ['TV', 'HDMI'], {
    appId: '3201606009872',
    playsAppBy: 'id',
    hidesForeground: true,
    togglesMute: true,
    raises: true,
  }),
  roku: traits('Roku', SMART, APPS, {
    appId: '44191',
    selectsById: true,
    playsAppBy: 'id',
    togglesMute: true,
    hidesVolume: true,
    onState: 'idle',
    embyState: 'on',
    deviceClass: 'receiver',
  }),
  cast: traits('Google', (SMART | FEATURE.volumeSet) & ~FEATURE.selectSource, [], { onState: 'idle' }),
  emby: traits('Emby', FEATURE.pause, [], { onState: 'idle' }),
  display: traits('Sharp', PLAIN, INPUTS, { platform: 'aquostv', togglesMute: true }),
  receiver: traits('Denon', PLAIN, INPUTS, { platform: 'denonavr', deviceClass: 'receiver' }),
};

export type TvKind = keyof typeof TV_KINDS;
