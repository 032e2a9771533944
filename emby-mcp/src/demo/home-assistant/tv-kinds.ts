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
  offState: string;
  /** Sources other than Emby. */
  sources: string[];
  /** The id of the Emby app, where it can run one. */
  appId?: string;
  /** Whether `select_source` takes the app's id as well as its name. */
  selectsById?: boolean;
  /** Whether `play_media` of type `app` opens an app. */
  opensByPlayMedia?: boolean;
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
  offState: 'off',
  ...more,
});

export const TV_KINDS = {
  webostv: traits('LG', SMART | FEATURE.volumeSet, ['Live TV', ...INPUTS], { appId: 'com.emby.app', raises: true }),
  androidtv_remote: traits('Google', SMART & ~FEATURE.selectSource, [], { appId: ANDROID_APP, opensByPlayMedia: true }),
  androidtv: traits('NVIDIA', SMART | FEATURE.volumeSet, APPS, {
    appId: ANDROID_APP,
    selectsById: true,
    onState: 'idle',
  }),
  apple_tv: traits('Apple', SMART, APPS, { appId: 'emby.media.emby-tvos', onState: 'idle', offState: 'standby' }),
  samsungtv: traits('Samsung', SMART, ['TV', 'HDMI'], { appId: '3201606009872', opensByPlayMedia: true, raises: true }),
  roku: traits('Roku', SMART, APPS, {
    appId: '44191',
    selectsById: true,
    opensByPlayMedia: true,
    onState: 'idle',
    offState: 'standby',
  }),
  cast: traits('Google', (SMART | FEATURE.volumeSet) & ~FEATURE.selectSource, [], { onState: 'idle' }),
  emby: traits('Emby', FEATURE.pause, [], { onState: 'idle' }),
  display: traits('Sony', PLAIN, INPUTS, { platform: 'braviatv' }),
  receiver: traits('Denon', PLAIN, INPUTS, { platform: 'denonavr' }),
};

export type TvKind = keyof typeof TV_KINDS;
