import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asVariables, launch, temporaryFolder, until } from './program.ts';

export const basic = ({ name, password }) => ({
  authorization: `Basic ${Buffer.from(`${name}:${password}`).toString('base64')}`,
});

export const bearer = (token) => ({ authorization: `Bearer ${token}` });

/** The options that sign in to a simulated Emby as one of its users. */
export const signedIn = (emby, user = emby.users.admin) => ({
  emby_server_url: emby.url,
  emby_username: user.name,
  emby_password: user.password,
});

export const ON_LOOPBACK = { mcp_transport: 'http', mcp_listen_addr: '127.0.0.1:0', restrict_to_localhost: true };

/** Calls tools over REST as Home Assistant does: JSON labelled as text. */
export function restClient(url, headers = {}) {
  const post = async (tool, args = {}) => {
    const response = await fetch(`${url}/call/${tool}`, { method: 'POST', headers, body: JSON.stringify(args) });
    const body = await response.json();
    return { status: response.status, headers: response.headers, body, result: JSON.parse(body.result) };
  };
  const call = async (tool, args) => (await post(tool, args)).result;
  return {
    post,
    /** The parsed result, or the failure. */
    call,
    toolNames: async () => (await (await fetch(`${url}/tools`, { headers })).json()).tools.map(({ name }) => name),
    indexed: () => until(async () => (await call('retrieve_server_status')).index?.ready, 120_000),
  };
}

/**
 * Starts the built program over HTTP on loopback, restricted so that calls without credentials use the stored ones.
 * With `addOn` the options go in an options.json; `variables` are set either way.
 */
export async function startBridge(options, { addOn = false, variables = {}, nodeFlags = undefined } = {}) {
  const folder = temporaryFolder();
  const all = { ...ON_LOOPBACK, ...options };
  const optionsFile = join(folder, 'options.json');
  if (addOn) writeFileSync(optionsFile, JSON.stringify(all));
  const program = addOn
    ? launch(['--options', optionsFile], { REMOTE_PORT: '0', INGRESS_PORT: '0', ...variables }, nodeFlags)
    : launch([], { ...asVariables({ data_dir: folder, ...all }), ...variables }, nodeFlags);
  program.exited.then(() => rmSync(folder, { recursive: true, force: true }));
  const urlOf = async (message) => `http://127.0.0.1:${(await program.logged(message)).port}`;
  const url = await urlOf('Listening');
  const remoteUrl = addOn ? await urlOf('Listening for the watchdog and remote clients') : undefined;
  return {
    ...restClient(url),
    program,
    url,
    remoteUrl,
    as: (user) => restClient(url, basic(user)),
    stop: program.stop,
  };
}
