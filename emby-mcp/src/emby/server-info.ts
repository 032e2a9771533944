import * as z from 'zod';
import type { Deadline } from '../runtime/deadline.ts';
import { routes } from './routes.ts';
import type { EmbyTransport } from './transport.ts';
import { maybeText, readAs } from './wire.ts';

export interface ServerInfo {
  readonly id: string;
  readonly name?: string;
  readonly version: string;
}

export const serverInfoReader: z.ZodType<ServerInfo> = z
  .object({ Id: z.string(), ServerName: maybeText, Version: z.string() })
  .transform((info) => ({ id: info.Id, name: info.ServerName, version: info.Version }));

/** Needs no credentials, and so proves none. */
export async function readServerInfo(transport: EmbyTransport, deadline: Deadline): Promise<ServerInfo> {
  const { method, path } = routes.publicInfo;
  return readAs(serverInfoReader, await transport.json({ method, target: path }, deadline));
}
