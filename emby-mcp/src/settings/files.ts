import { readFileSync } from 'node:fs';
import dotenv from 'dotenv';
import { errorCode } from '../runtime/failure.ts';
import { SettingsError } from './error.ts';

const MAX_FILE_BYTES = 1024 * 1024;

// dotenv ends an unquoted value at any "#", and reads backslashes between double quotes unlike a shell does.
// Either would change a credential unnoticed. A "#" with a space on both sides is plainly a comment.
const CREDENTIAL_LINE = /^\s*(?:export\s+)?(EMBY_USERNAME|EMBY_PASSWORD)\s*[=:](.*)$/i;
const AMBIGUOUS_VALUE = /^(?!\s*(["'`]).*\1)[^#]*(?:(?<!\s)#|#\S)|^\s*"[^"]*\\/;

function readText(file: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new SettingsError(`Cannot read ${file} (${errorCode(error)}). Check the path and its permissions.`);
  }
  if (bytes.length > MAX_FILE_BYTES) throw new SettingsError(`${file} is over 1 MiB, too large for a settings file.`);
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {
    // Reported below, together with UTF-16 that happens to be valid UTF-8.
  }
  throw new SettingsError(`${file} is not UTF-8 text. Save it again with the encoding UTF-8.`);
}

export function readEnvFile(file: string): Record<string, string> {
  const text = readText(file);
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [, name, value = ''] = CREDENTIAL_LINE.exec(line) ?? [];
    if (AMBIGUOUS_VALUE.test(value)) {
      throw new SettingsError(
        `${file}, line ${index + 1}: ${name} holds a # or a backslash, which can be read in two ways. Put the value in single quotes.`,
      );
    }
  }
  return dotenv.parse(text);
}

export function readOptionsFile(file: string): Record<string, unknown> {
  const text = readText(file);
  let options: unknown;
  try {
    options = JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the text around the fault, which may be a password.
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const where = position ? `, line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new SettingsError(`${file}${where}: not valid JSON. Look for a missing quote, a comment or a stray comma.`);
  }
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new SettingsError(`${file} must hold one JSON object, with a key for each option.`);
  }
  return { ...options };
}
