import { join } from 'node:path';
import * as z from 'zod';
import { VersionedFile } from '../../runtime/json-file.ts';
import { hashOf, randomSecret } from './tokens.ts';

/** Anyone may register, so those whom nobody has approved only ever crowd out each other. */
const MAX_UNAPPROVED = 200;
const MAX_APPROVED_BY_ONE_USER = 100;

export const HOME_ASSISTANT_REDIRECT = 'https://my.home-assistant.io/redirect/oauth';

const clientSchema = z.object({
  /** As RFC 7591 has it, except that `client_secret` is a hash. */
  metadata: z.looseObject({ client_id: z.string(), client_secret: z.string().optional() }),
  /** The id of the Emby user who last approved it. */
  approvedBy: z.string().optional(),
});

type RegisteredClient = z.infer<typeof clientSchema>;
export type ClientMetadata = RegisteredClient['metadata'];

/** Registered OAuth clients. They outlast their connections, since a client asks again under the id that it has. */
export class OAuthClients {
  /** The latest registered or approved comes last. */
  private readonly file: VersionedFile<RegisteredClient[]>;

  constructor(dataDir: string) {
    const path = join(dataDir, 'oauth-clients.json');
    this.file = new VersionedFile({ path, version: 1, schema: z.array(clientSchema), empty: [] });
  }

  async find(clientId: string): Promise<ClientMetadata | undefined> {
    return (await this.file.read()).find(({ metadata }) => metadata.client_id === clientId)?.metadata;
  }

  register({ client_secret: secret, ...rest }: ClientMetadata, approvedBy?: string): Promise<void> {
    return this.put({ metadata: { ...rest, client_secret: secret && hashOf(secret) }, approvedBy });
  }

  /** Home Assistant does not register itself: its user types these in. */
  async registerHomeAssistant(userId: string): Promise<{ id: string; secret: string }> {
    const [id, secret] = [`home-assistant-${randomSecret().slice(0, 12)}`, randomSecret()];
    const metadata = {
      client_id: id,
      client_secret: secret,
      client_name: 'Home Assistant',
      redirect_uris: [HOME_ASSISTANT_REDIRECT],
      token_endpoint_auth_method: 'client_secret_post',
    };
    await this.register(metadata, userId);
    return { id, secret };
  }

  /** A client that is described by a metadata document has no entry, and needs none. */
  async markApproved(clientId: string, userId: string): Promise<void> {
    const metadata = await this.find(clientId);
    if (metadata) await this.put({ metadata, approvedBy: userId });
  }

  private async put(client: RegisteredClient): Promise<void> {
    const room = client.approvedBy === undefined ? MAX_UNAPPROVED : MAX_APPROVED_BY_ONE_USER;
    await this.file.update((all) => {
      const others = all.filter(({ metadata }) => metadata.client_id !== client.metadata.client_id);
      const peers = others.filter(({ approvedBy }) => approvedBy === client.approvedBy);
      const oldest = peers.length >= room ? peers[0] : undefined;
      return [...others.filter((other) => other !== oldest), client];
    });
  }
}
