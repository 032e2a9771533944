import { randomUUID } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { errors, type Interaction, type InteractionResults, type Provider } from 'oidc-provider';
import type { Access } from '../../access/caller.ts';
import type { SignedIn } from '../../access/sign-ins.ts';
import { Failure } from '../../runtime/failure.ts';
import { sendPage } from '../pages/layout.ts';
import type { OAuthDependencies } from './dependencies.ts';
import { CODE_SECONDS, FLOW_LOST, FLOW_SECONDS } from './provider.ts';
import { accessIn } from './scope.ts';
import { formOf, signIn } from './sign-in.ts';
import { randomSecret } from './tokens.ts';
import { type Asker, approvalSignInPage, grantsPage } from './views.ts';

const MAX_SIGNED_IN = 200;

function offeredTo({ user }: SignedIn, { params }: Interaction): Access[] {
  return accessIn(String(params.scope)).filter((level) => level !== 'manage' || user.isAdministrator);
}

/** Where a user signs in and decides what a client may do. The provider's cookie ties it to the browser that began. */
export class ApprovalPage {
  /** Who has signed in, for each request not yet answered. */
  private readonly signedIn = new LRUCache<string, SignedIn>({
    max: MAX_SIGNED_IN,
    ttl: FLOW_SECONDS * 1000,
    ttlAutopurge: true,
  });

  constructor(
    private readonly provider: Provider,
    private readonly deps: OAuthDependencies,
  ) {}

  async handle(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const interaction = await this.interactionOf(request, reply);
    // A second click must neither make another connection nor lose the first.
    if (interaction.result) return reply.redirect(interaction.returnTo, 303);
    const asker = await this.askerOf(interaction);
    const form = formOf(request);
    const action = form.get('action');
    const finish = async (result: InteractionResults): Promise<FastifyReply> =>
      reply.redirect(await this.provider.interactionResult(request.raw, reply.raw, result), 303);

    if (action === 'deny') {
      this.signedIn.delete(interaction.uid);
      return finish({ error: 'access_denied', error_description: 'The user declined.' });
    }
    if (form.has('username')) {
      const outcome = await signIn(this.deps.accounts, request, reply);
      if (!('user' in outcome)) return sendPage(reply, approvalSignInPage(asker, outcome));
      this.signedIn.set(interaction.uid, outcome);
      return reply.redirect(interaction.uid, 303);
    }
    const login = this.signedIn.get(interaction.uid);
    if (!login) return sendPage(reply, approvalSignInPage(asker, {}));
    const offered = offeredTo(login, interaction);
    if (action !== 'allow') return sendPage(reply, grantsPage(asker, login.user.name, offered));

    const grants = offered.filter((level) => level === 'read' || form.getAll('grant').includes(level));
    const id = await this.connect(asker, login, grants);
    this.signedIn.delete(interaction.uid);
    return finish({ login: { accountId: id, remember: false }, consent: { grantId: id } });
  }

  private async interactionOf(request: FastifyRequest, reply: FastifyReply): Promise<Interaction> {
    const interaction = await this.provider.interactionDetails(request.raw, reply.raw).catch((error: unknown) => {
      if (!(error instanceof errors.SessionNotFound)) throw error;
    });
    if (interaction && interaction.uid === (request.params as { uid: string }).uid) return interaction;
    throw new Failure('bad_argument', FLOW_LOST);
  }

  private async askerOf({ params }: Interaction): Promise<Asker> {
    const client = await this.provider.Client.find(String(params.client_id));
    if (!client) throw new Failure('bad_argument', FLOW_LOST);
    const { clientId, clientName = 'An unnamed app' } = client;
    return { clientId, clientName, redirectUri: String(params.redirect_uri) };
  }

  private async connect(asker: Asker, { user, token }: SignedIn, grants: Access[]): Promise<string> {
    const { site, clients, connections } = this.deps;
    const id = randomUUID();
    await clients.markApproved(asker.clientId, user.id);
    await connections.add({
      ...asker,
      id,
      resource: site.resource,
      userId: user.id,
      userName: user.name,
      embyToken: token,
      grants,
      approvedAt: Date.now(),
      expiresAt: Date.now() + CODE_SECONDS * 1000,
      accessTokens: [],
      refreshFamily: randomSecret(),
      refreshHashes: [],
    });
    return id;
  }
}
