import { Failure, type FailureCode } from '../runtime/failure.ts';
import { PRODUCT_NAME } from '../runtime/product.ts';

const NOT_ALLOWED = 'Emby does not allow this user to do that.';
const DEVICE_ACCESS_REMEDY = `allow ${PRODUCT_NAME} or all devices on the user's Access page in Emby.`;

/** Emby answered, with a status other than success. */
export class EmbyRefusal extends Failure {
  constructor(
    code: FailureCode,
    message: string,
    readonly status: number,
    /** Emby's own words. They can hold file paths, so they are never shown. */
    readonly text: string,
  ) {
    super(code, message);
  }
}

export function refusal(status: number, text: string, applicationError: unknown): EmbyRefusal {
  return new EmbyRefusal(...explainStatus(status, text, applicationError), status, text);
}

function explainStatus(status: number, text: string, applicationError: unknown): [FailureCode, string] {
  if (applicationError === 'ParentalControl') return ['forbidden', 'Emby does not allow this user in at this hour.'];
  if (/not allowed access from this device/i.test(text)) {
    return ['forbidden', `Emby lets this user in only from certain devices: ${DEVICE_ACCESS_REMEDY}`];
  }
  if (status === 401) return ['unauthorized', 'Emby refused the token or API key. Check it, or sign in again.'];
  if (status === 403) return ['forbidden', NOT_ALLOWED];
  if (status === 404) return ['not_found', 'Emby does not know that id. Look it up again.'];
  if (status === 503) return ['emby_failed', 'Emby is starting or shutting down. Try again in a minute.'];
  if (status < 400) return ['emby_failed', 'emby_server_url redirects elsewhere. Set it to the final address.'];
  return ['emby_failed', `Emby answered HTTP ${status}. Try again; if it persists, see Emby's own log.`];
}

/** Explains a refused login. How Emby refuses a device is unverified, so that cause is named beside the others. */
export function loginRefused(error: Failure, password: string): Failure {
  const orDevices = `If the user is limited to certain devices, ${DEVICE_ACCESS_REMEDY}`;
  if (error.code === 'forbidden') {
    return error.message === NOT_ALLOWED
      ? new Failure('forbidden', `Emby does not let this user sign in. ${orDevices}`)
      : error;
  }
  return new Failure(
    'unauthorized',
    `Emby refused the username or password. ${passwordSlip(password) ?? `Check both. ${orDevices}`}`,
  );
}

/** A password is never tidied as other settings are, since any character may belong to it. */
function passwordSlip(password: string): string | undefined {
  if (/^(["']).*\1$/s.test(password.trim())) {
    return 'The password has quotes around it, which docker --env-file leaves in place. Remove them.';
  }
  return password === password.trim() ? undefined : 'The password begins or ends with a space or a line break.';
}

export function unreadable(): Failure {
  return new Failure(
    'emby_failed',
    "The answer was not what Emby's API sends. Check that emby_server_url leads to Emby and not to a web page or proxy login.",
  );
}

export function connectionCut(): Failure {
  return new Failure(
    'emby_failed',
    "The connection was cut before Emby answered. Try again; if it persists, check that emby_server_url has Emby's port, and the right one of http and https.",
  );
}

export function unconfirmedWrite(): Failure {
  return new Failure(
    'unconfirmed',
    'The change was sent, but Emby did not confirm it. Check the result before trying again.',
  );
}

const LOOKUP_FAILED = /^(ENOTFOUND|EAI_)/;
const CERTIFICATE_REFUSED = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/;
const CONNECTION_FAILED = /^(ECONNREFUSED|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT|ERR_SSL_|EPROTO)/;

/** Explains an error that came before anything was sent; `undefined` for one that may have come later. */
export function neverConnected(code: string): Failure | undefined {
  if (LOOKUP_FAILED.test(code)) {
    return new Failure(
      'emby_failed',
      "The host name in emby_server_url does not resolve. Use Emby's IP address, or http://homeassistant:8096 if Emby runs on the Home Assistant machine.",
    );
  }
  if (CERTIFICATE_REFUSED.test(code)) {
    return new Failure(
      'emby_failed',
      `Emby's TLS certificate was refused (${code}). If it is self-signed, turn emby_verify_ssl off.`,
    );
  }
  if (code === 'UND_ERR_INVALID_ARG')
    return new Failure('emby_failed', 'The token or API key holds a character that HTTP cannot carry. Copy it again.');
  if (!CONNECTION_FAILED.test(code)) return undefined;
  return new Failure(
    'emby_failed',
    `Cannot reach Emby (${code}). Check that it is running, and check emby_server_url.`,
  );
}

/** For `.catch` on a read that only adds to an answer. Emby says 404 or 500 to what it cannot do. */
export function emptyIfUnsupported(error: unknown): [] {
  if (error instanceof EmbyRefusal && (error.status === 404 || error.status === 500)) return [];
  throw error;
}
