import { Accounts } from '../access/sign-ins.ts';
import { EmbyRefusal, unreadable } from '../emby/failures.ts';
import { readServerInfo, type ServerInfo } from '../emby/server-info.ts';
import { EmbyTransport } from '../emby/transport.ts';
import type { AddOnOptions } from '../home-assistant/supervisor.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { Failure, isFailure } from '../runtime/failure.ts';
import type { Logger } from '../runtime/log.ts';
import type { Settings } from '../settings/schema.ts';
import { settingsWith } from './saving.ts';

const EMBY_PORT = 8096;

export interface TypedAccount {
  readonly address: string;
  readonly username: string;
  readonly password: string;
  readonly verifiesCertificate: boolean;
}

/** Emby tells anyone who it is, so a refusal to, or an answer of another shape, comes from something else. */
export function findEmby(transport: EmbyTransport, deadline: Deadline): Promise<ServerInfo> {
  return readServerInfo(transport, deadline).catch((error: unknown) => {
    const isOtherService =
      error instanceof EmbyRefusal
        ? error.status >= 400 && error.status < 500
        : isFailure(error) && error.message === unreadable().message;
    if (!isOtherService) throw error;
    throw new Failure(
      'emby_failed',
      `Something answers at emby_server_url, but it is not Emby, or a login page stands in front of it. Check the host and the port; Emby's is usually ${EMBY_PORT}.`,
    );
  });
}

/** People type "192.168.1.20", or paste the address of the page that they have open in Emby. */
function asUrl(address: string): string {
  const [typed = ''] = address.trim().split('#');
  if (typed.includes('://')) return typed;
  return `http://${typed}${/(:\d+|\/.*)$/.test(typed) ? '' : `:${EMBY_PORT}`}`;
}

/** Signs in to Emby with what was typed, and answers the options that would store it. */
export async function checkAccount(
  { address, username, password, verifiesCertificate }: TypedAccount,
  present: Settings,
  log: Logger,
  deadline: Deadline,
): Promise<AddOnOptions> {
  if (address.trim() === '' || username.trim() === '')
    throw new Failure('bad_argument', "Give Emby's address and the name of an Emby user.");
  const options = {
    emby_server_url: asUrl(address),
    emby_username: username.trim(),
    emby_password: password,
    // A stored key would be preferred to the login, and sent to the new address.
    emby_api_key: '',
    emby_user_id: '',
    emby_verify_ssl: verifiesCertificate,
  };
  const settings = settingsWith(present, options);
  const transport = new EmbyTransport(settings, log);
  try {
    // First, so that the password goes to nothing but Emby.
    await findEmby(transport, deadline);
    await new Accounts(transport, settings).stored().resolve(deadline);
  } finally {
    await transport.close();
  }
  return { ...options, emby_server_url: settings.emby_server_url };
}
