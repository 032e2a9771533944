import { type AddOnOptions, Supervisor } from '../home-assistant/supervisor.ts';
import { Failure } from '../runtime/failure.ts';
import { SettingsError, withOptions } from '../settings/load.ts';
import type { Settings } from '../settings/schema.ts';

/** Given the options as they are saved now, answers those that are to change. */
export type OptionsEdit = (saved: AddOnOptions) => AddOnOptions;

export type SaveResult =
  | { readonly status: 'saved'; readonly settings: Settings }
  /** Nothing was saved. `secrets` names the options that would have become plain text. */
  | { readonly status: 'needs_consent'; readonly secrets: readonly string[] };

/** The Supervisor looks up any text that begins so. */
function holdsSecret(value: unknown): boolean {
  if (typeof value === 'string') return value.startsWith('!secret ');
  return typeof value === 'object' && value !== null && Object.values(value).some(holdsSecret);
}

/** Settings that cannot be used are a refusal here, since the program is running and stays so. */
export function settingsWith(settings: Settings, options: AddOnOptions): Settings {
  try {
    return withOptions(settings, options);
  } catch (error) {
    if (error instanceof SettingsError) throw new Failure('bad_argument', error.message);
    throw error;
  }
}

/**
 * Saves a change through the Supervisor, which takes all the options or none. They are read afresh, so that what the
 * owner has saved on the Configuration tab since our start is kept.
 */
export async function saveOptions(
  present: Settings,
  edit: OptionsEdit,
  mayWriteSecrets: boolean,
  signal: AbortSignal,
): Promise<SaveResult> {
  if (!present.supervisor)
    throw new Failure('unavailable', "Options can be saved only through Home Assistant's Supervisor.");
  const supervisor = new Supervisor(present.supervisor);
  const [written, saved] = await Promise.all([supervisor.writtenOptions(signal), supervisor.options(signal)]);
  const changes = edit(saved);
  if (holdsSecret(changes))
    throw new Failure('bad_argument', 'A value cannot begin with “!secret” here. Use the Configuration tab for that.');
  const options = { ...saved, ...changes };
  const settings = settingsWith(present, options);
  const secrets = Object.keys(written).filter((name) => holdsSecret(written[name]));
  if (secrets.length > 0 && !mayWriteSecrets) return { status: 'needs_consent', secrets };
  await supervisor.saveOptions(options, signal);
  return { status: 'saved', settings };
}
