import cors from '@fastify/cors';
import Fastify, { type FastifyInstance } from 'fastify';
import type { Accounts } from '../access/sign-ins.ts';
import { Failure } from '../runtime/failure.ts';
import type { Logger } from '../runtime/log.ts';
import { addHealthRoutes } from './health.ts';
import { MAX_BODY_BYTES } from './json-body.ts';
import type { OAuthRoutes } from './oauth/routes.ts';
import type { Site } from './oauth/site.ts';
import { refuse } from './refusals.ts';
import { addToolRoutes, type ToolRouteDependencies } from './tool-routes.ts';

const REQUEST_TIMEOUT_MS = 30_000;

/** What every listener shares: limits, and refusals that can be read. */
export function createBareApp(log: Logger, site?: Site): FastifyInstance {
  const unusedCompiler = (): never => {
    throw new Error('Routes here declare no schemas.');
  };
  const app = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    forceCloseConnections: true,
    return503OnClosing: false,
    rewriteUrl: site?.base ? ({ url = '/' }) => site.withoutBase(url) : undefined,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: (error, request, reply) => void refuse(error, request, reply, log),
    // Naming compilers keeps Fastify from loading Ajv, which would slow every start.
    schemaController: {
      compilersFactory: { buildValidator: () => unusedCompiler, buildSerializer: () => unusedCompiler },
    },
  });
  app.setErrorHandler((error, request, reply) => refuse(error, request, reply, log));
  app.setNotFoundHandler(() => {
    throw new Failure('not_found', 'No such route. There are /mcp, /call/{tool}, /tools, /health and /healthz.');
  });
  return app;
}

/** The main or the remote listener; they differ only in their guard. */
export async function createApp(
  deps: ToolRouteDependencies & { readonly accounts: Accounts },
  oauth?: OAuthRoutes,
): Promise<FastifyInstance> {
  const { settings, transport } = deps.services;
  const app = createBareApp(deps.log, oauth?.site);
  addHealthRoutes(app, transport, deps.accounts);
  await app.register(async (forPrograms) => {
    if (settings.allowed_origins.length > 0) {
      await forPrograms.register(cors, {
        origin: (origin, decide) => decide(null, settings.allowed_origins.includes(origin ?? '')),
        methods: ['GET', 'POST', 'DELETE'],
        exposedHeaders: ['mcp-session-id', 'retry-after', 'www-authenticate'],
      });
    }
    await forPrograms.register(async (guarded) => {
      oauth?.addChallenge(guarded);
      addToolRoutes(guarded, deps);
    });
    if (oauth) await forPrograms.register(async (endpoints) => oauth.addEndpoints(endpoints, deps.guard));
  });
  if (oauth) await app.register(async (pages) => oauth.addPages(pages, deps.guard));
  return app;
}
