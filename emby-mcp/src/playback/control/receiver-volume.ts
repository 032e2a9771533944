import type { Caller } from '../../access/caller.ts';
import type { HomeAssistant, MediaPlayer } from '../../home-assistant/client.ts';
import { IntegrationLookup } from '../../home-assistant/integration-lookup.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { unavailable } from '../../runtime/failure.ts';
import type { ControlName } from './controls.ts';
import { watchFor } from './remote.ts';
import { isAtLevel, readStep, readSwitch, readVolume, type Setting } from './values.ts';

const CONFIRM_WITHIN_MS = 4000;

interface Change {
  readonly service: string;
  readonly data: Readonly<Record<string, unknown>>;
  readonly isApplied: (receiver: MediaPlayer) => boolean;
}

function muting(muted: boolean): Change {
  return { service: 'volume_mute', data: { is_volume_muted: muted }, isApplied: (now) => now.muted === muted };
}

const CHANGES: Partial<Record<ControlName, (receiver: MediaPlayer, setting: Setting) => Change>> = {
  Mute: (_, setting) => muting(readSwitch(setting)),
  Unmute: () => muting(false),
  ToggleMute: ({ muted }) => muting(!muted),
  Volume: ({ volume, canSetVolume }, setting) => {
    const step = readStep(setting);
    if (step && !canSetVolume)
      return { service: `volume_${step}`, data: {}, isApplied: (now) => now.volume !== volume };
    const level = readVolume(setting, volume);
    return {
      service: 'volume_set',
      data: { volume_level: level / 100 },
      isApplied: (now) => isAtLevel(now.volume, level, volume),
    };
  },
};

/** The entities that we muted last, for those that cannot say so themselves. */
const mutedByUs = new Set<string>();

/** Where mute is a toggle, asking for the state that it is already in would bring about the opposite. */
async function needsMuteKey(
  home: HomeAssistant,
  receiver: MediaPlayer,
  wanted: boolean,
  deadline: Deadline,
): Promise<boolean> {
  const { entityId, name, muted, volume } = receiver;
  // A Samsung that cannot read its volume always claims not to be muted.
  const isReported = muted !== undefined && volume !== undefined;
  // Someone who asks for silence can hear that it is not muted.
  if (isReported ? muted !== wanted : wanted || mutedByUs.has(entityId)) return true;
  const integration = await IntegrationLookup.of(home).find(entityId, deadline);
  if (isReported) return integration !== undefined && integration.mute !== 'toggle';
  if (integration?.mute !== 'toggle') return true;
  throw unavailable(`${name} does not say whether it is muted. If it is silent, ask to toggle mute.`, {
    reason: 'mute_unknown',
    player: name,
  });
}

export function isAboutVolume(command: string): boolean {
  return command in CHANGES;
}

/** Sets the volume on a link's `volume_entity`, for a device whose own volume is fixed. */
export async function setReceiverVolume(
  home: HomeAssistant,
  caller: Caller,
  playerName: string,
  entityId: string,
  command: ControlName,
  setting: Setting,
): Promise<{ status: 'confirmed' | 'unconfirmed'; volume?: number; is_muted?: boolean }> {
  const { deadline } = caller.emby;
  const { signal } = deadline;
  let receiver = await home.mediaPlayer(entityId, signal);
  const change = receiver?.isOn && CHANGES[command]?.(receiver, setting);
  if (!receiver || !change)
    throw unavailable(`${entityId}, which sets this player's volume, is off or missing.`, {
      reason: 'tv_off',
      player: receiver?.name ?? playerName,
    });
  const { is_volume_muted: wanted } = change.data;
  const isToggle = command === 'ToggleMute';
  if (typeof wanted !== 'boolean' || isToggle || (await needsMuteKey(home, receiver, wanted, deadline))) {
    await home.callMediaPlayer(change.service, entityId, change.data, signal);
  }
  if (wanted === true && !(isToggle && mutedByUs.has(entityId))) mutedByUs.add(entityId);
  else mutedByUs.delete(entityId);
  const confirmed = await watchFor(caller, CONFIRM_WITHIN_MS, async ({ emby }) => {
    receiver = await home.mediaPlayer(entityId, emby.deadline.signal);
    return (receiver && change.isApplied(receiver)) || undefined;
  });
  return { status: confirmed ? 'confirmed' : 'unconfirmed', volume: receiver?.volume, is_muted: receiver?.muted };
}
