import { Failure, type FailureCode } from '../failure.ts';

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
  return new EmbyRefusal(...explainStatus(status, applicationError), status, text);
}

function explainStatus(status: number, applicationError: unknown): [FailureCode, string] {
  if (applicationError === 'ParentalControl') return ['forbidden', 'Emby does not allow this user in at this hour.'];
  if (status === 401) return ['unauthorized', 'Emby refused the token or API key. Check it, or sign in again.'];
  if (status === 403) return ['forbidden', 'Emby does not allow this user to do that.'];
  if (status === 404) return ['not_found', 'Emby does not know that id. Look it up again.'];
  if (status === 503) return ['emby_failed', 'Emby is starting or shutting down. Try again in a minute.'];
  if (status < 400) return ['emby_failed', 'emby_server_url redirects elsewhere. Set it to the final address.'];
  return ['emby_failed', `Emby answered HTTP ${status}. Try again; if it persists, see Emby's own log.`];
}

export function unreadable(): Failure {
  return new Failure(
    'emby_failed',
    "The answer was not what Emby's API sends. Check that emby_server_url leads to Emby and not to a web page or proxy login.",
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
