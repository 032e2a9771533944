import { randomUUID } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { errors, type Interaction, type InteractionResults, type Provider } from 'oidc-provider';
import type { Access } from '../../access/caller.ts';
import type { SignedIn } from '../../access/sign-ins.ts';
import { Failure } from '../../runtime/failure.ts';
import { sendPage } from '../pages/layout.ts';
import { type Connection, replaces } from './connections.ts';
import type { OAuthDependencies } from './dependencies.ts';
import { FormResults } from './form-results.ts';
import { CODE_SECONDS, FLOW_LOST, FLOW_SECONDS } from './provider.ts';
import { accessIn } from './scope.ts';
import { formOf, sendOutcome, signIn } from './sign-in.ts';
import { PATHS } from './site.ts';
import { randomSecret } from './tokens.ts';
import { type Asker, approvalSignInPage, decisionPage, grantsPage, type SignInForm } from './views.ts';

const MAX_REQUESTS = 200;
const DECISION_KEPT_MS = 86_400_000;

interface ApprovalAnswer {
  readonly asker: Asker;
  /** Absent if the user declined. */
  readonly connectionId?: string;
}

const uidOf = ({ params }: FastifyRequest): string => (params as { uid: string }).uid;

function offeredTo({ user }: SignedIn, { params }: Interaction): Access[] {
  return accessIn(String(params.scope)).filter((level) => level !== 'manage' || user.isAdministrator);
}

/** Where a user signs in and decides what a client may do. The provider's cookie ties it to the browser that began. */
export class ApprovalPage {
  /** Who has signed in, for each request not yet answered. */
  private readonly signedIn = new LRUCache<string, SignedIn>({
    max: MAX_REQUESTS,
    ttl: FLOW_SECONDS * 1000,
    ttlAutopurge: true,
  });
  /** The first answer to each request, from the moment that it arrives. It is the only one that counts. */
  private readonly decisions = new LRUCache<string, Promise<ApprovalAnswer>>({
    max: MAX_REQUESTS,
    ttl: DECISION_KEPT_MS,
  });
  private readonly refusals = new FormResults<SignInForm>();

  constructor(
    private readonly provider: Provider,
    private readonly deps: OAuthDependencies,
  ) {}

  async handle(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const interaction = await this.interactionOf(request, reply);
    if (!interaction) return this.showDecision(request, reply);
    // The browser has yet to take the answer to the client.
    if (interaction.result) return reply.redirect(interaction.returnTo, 303);
    if (request.method === 'POST') return reply.redirect(await this.submit(request, reply, interaction), 303);

    const asker = await this.askerOf(interaction);
    const login = this.signedIn.get(interaction.uid);
    if (login) return sendPage(reply, grantsPage(asker, login.user.name, offeredTo(login, interaction)));
    const form = this.refusals.find(request, interaction.uid) ?? {};
    return sendOutcome(reply, approvalSignInPage(asker, form), form.failure);
  }

  /** The address of a request's page, if its answer has already been sent on to the client. */
  async finishedPage(request: FastifyRequest): Promise<string | undefined> {
    const uid = uidOf(request);
    if (!this.decisions.has(uid) || (await this.provider.Interaction.find(uid))) return undefined;
    return `${this.deps.site.url}${PATHS.approval}/${uid}`;
  }

  /** Returns where the browser goes next. */
  private async submit(request: FastifyRequest, reply: FastifyReply, interaction: Interaction): Promise<string> {
    const { uid, returnTo } = interaction;
    const form = formOf(request);
    const action = form.get('action');
    const login = this.signedIn.get(uid);
    if (action === 'deny' || (action === 'allow' && login)) {
      if (!this.decisions.has(uid))
        this.decisions.set(uid, this.decide(request, reply, interaction, action === 'allow' ? login : undefined));
      await this.decisions.get(uid)?.catch((error: unknown) => {
        this.decisions.delete(uid);
        throw error;
      });
      return returnTo;
    }
    if (action === 'switch-user') this.signedIn.delete(uid);
    if (!form.has('username')) return uid;
    const outcome = await signIn(this.deps.accounts, request);
    if (!('user' in outcome)) return uid + this.refusals.keep(uid, outcome);
    this.signedIn.set(uid, outcome);
    return uid;
  }

  private async decide(
    request: FastifyRequest,
    reply: FastifyReply,
    interaction: Interaction,
    approver?: SignedIn,
  ): Promise<ApprovalAnswer> {
    const asker = await this.askerOf(interaction);
    const ticked = ['read', ...formOf(request).getAll('grant')];
    const grants = approver ? offeredTo(approver, interaction).filter((level) => ticked.includes(level)) : [];
    const connectionId = approver && (await this.connect(asker, approver, grants));
    const result: InteractionResults = connectionId
      ? { login: { accountId: connectionId, remember: false }, consent: { grantId: connectionId } }
      : { error: 'access_denied', error_description: 'The user declined.' };
    await this.provider.interactionResult(request.raw, reply.raw, result);
    this.signedIn.delete(interaction.uid);
    return { asker, connectionId };
  }

  private async showDecision(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const uid = uidOf(request);
    const decision = await this.decisions.get(uid);
    if (!decision) throw new Failure('bad_argument', FLOW_LOST);
    if (request.method === 'POST') return reply.redirect(uid, 303);
    const { asker, connectionId } = decision;
    const connection = connectionId === undefined ? undefined : await this.deps.connections.find(connectionId);
    return sendPage(reply, decisionPage(asker, connectionId !== undefined, connection));
  }

  private async interactionOf(request: FastifyRequest, reply: FastifyReply): Promise<Interaction | undefined> {
    const interaction = await this.provider.interactionDetails(request.raw, reply.raw).catch((error: unknown) => {
      if (!(error instanceof errors.SessionNotFound)) throw error;
    });
    return interaction && interaction.uid === uidOf(request) ? interaction : undefined;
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
    const approved: Connection = {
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
    };
    await connections.add(approved, (earlier) => replaces(approved, earlier));
    return id;
  }
}
