/** Settings that cannot be used. The message says which and why, and holds no value that was given. */
export class SettingsError extends Error {
  override readonly name = 'SettingsError';
}
