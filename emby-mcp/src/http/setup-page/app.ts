import type { FastifyInstance, FastifyRequest } from 'fastify';
import { sameAddress } from '../../players/links.ts';
import { Failure } from '../../runtime/failure.ts';
import type { Logger } from '../../runtime/log.ts';
import { createBareApp } from '../app.ts';
import type { PageHost } from './host.ts';
import type { SetupPage } from './page.ts';

/**
 * A listener of its own, so that ingress cannot reach the tools as a trusted peer. It takes requests from `peer` only.
 * Every path has one segment, so that the same relative URLs work on every page, under any prefix.
 */
export function createSetupApp(host: PageHost, peer: string, log: Logger): FastifyInstance {
  const app = createBareApp(log);
  let loading: Promise<SetupPage> | undefined;
  // Most runs never see a visitor, so the page loads on its first.
  const page = (): Promise<SetupPage> => {
    loading ??= import('./page.ts').then((module) => new module.SetupPage(host));
    return loading;
  };
  app.addHook('onRequest', async (request) => {
    if (!sameAddress(request.socket.remoteAddress, peer)) {
      throw new Failure('forbidden', "Open this page from the add-on's page in Home Assistant.");
    }
    if (request.is404) throw new Failure('not_found', 'This port serves only the set-up page.');
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    async (_: FastifyRequest, text: string) => new URLSearchParams(text),
  );
  app.get('/', async (request, reply) => (await page()).showOverview(request, reply));
  app.get('/link', async (request, reply) => (await page()).showLinkForm(request, reply));
  app.get('/test', async (request, reply) => (await page()).showTest(request, reply));
  app.get('/artwork', async (request, reply) => (await page()).showArtwork(request, reply));
  app.post('/', async (request, reply) => (await page()).act(request, reply));
  return app;
}
