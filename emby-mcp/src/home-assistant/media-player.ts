import * as z from 'zod';

export interface MediaPlayer {
  entityId: string;
  name: string;
  state: string;
  isOn: boolean;
  canTurnOn: boolean;
  canTurnOff: boolean;
  canSelectSource: boolean;
  canPlayMedia: boolean;
  canSetVolume: boolean;
  source?: string;
  sources: string[];
  appId?: string;
  appName?: string;
  /** From 0 to 100. */
  volume?: number;
  muted?: boolean;
}

export const MEDIA_PLAYER_ID = /^media_player\.[a-z0-9_]+$/;

const FEATURE = { volumeSet: 4, turnOn: 128, turnOff: 256, playMedia: 512, selectSource: 2048 };
const NOT_ON = ['off', 'standby', 'unavailable', 'unknown'];

/** Integrations fill attributes as they please, so one that is odd or null counts as missing. */
export const looseText = z
  .union([z.string().min(1), z.number().transform(String)])
  .optional()
  .catch(undefined);

export const mediaPlayerState = z
  .object({
    entity_id: z.string(),
    state: z.string(),
    attributes: z.object({
      friendly_name: looseText,
      supported_features: z.number().catch(0),
      source: looseText,
      source_list: z.array(looseText).catch([]),
      app_id: looseText,
      app_name: looseText,
      volume_level: z.number().optional().catch(undefined),
      is_volume_muted: z.boolean().optional().catch(undefined),
    }),
  })
  .transform(({ entity_id, state, attributes }): MediaPlayer => {
    const supports = (feature: number): boolean => (attributes.supported_features & feature) !== 0;
    return {
      entityId: entity_id,
      name: attributes.friendly_name ?? entity_id,
      state,
      isOn: !NOT_ON.includes(state),
      canTurnOn: supports(FEATURE.turnOn),
      canTurnOff: supports(FEATURE.turnOff),
      canSelectSource: supports(FEATURE.selectSource),
      canPlayMedia: supports(FEATURE.playMedia),
      canSetVolume: supports(FEATURE.volumeSet),
      source: attributes.source,
      sources: attributes.source_list.filter((source) => source !== undefined),
      appId: attributes.app_id,
      appName: attributes.app_name,
      volume: attributes.volume_level === undefined ? undefined : Math.round(attributes.volume_level * 100),
      muted: attributes.is_volume_muted,
    };
  });

/** The media players among the states of all entities. */
export const mediaPlayerStates = z
  .array(z.looseObject({ entity_id: z.string() }))
  .transform((states): unknown => states.filter((state) => MEDIA_PLAYER_ID.test(state.entity_id)))
  .pipe(z.array(mediaPlayerState));
