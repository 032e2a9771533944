import { createSetupApp, ingressAccess } from '../http/setup-page/app.ts';
import { announce } from '../setup/discovery.ts';
import type { Application } from './assemble.ts';
import { type Listeners, portOf } from './listeners.ts';

/** What only an add-on does once it is listening: open the set-up page to ingress, and offer itself to Core. */
export function joinHomeAssistant(application: Application, { main }: Listeners): { close(): Promise<void> } {
  const { services, accounts, log } = application;
  const { settings, home } = services;
  const stopping = new AbortController();
  const mainPort = main.server.listening ? portOf(main) : undefined;

  const page = createSetupApp({ ...application, mainPort, pageAccess: ingressAccess(home) });
  const opened = page.listen({ host: '0.0.0.0', port: settings.ingress_port }).then(
    () => log.info({ port: portOf(page) }, 'Listening for ingress'),
    ({ code }: NodeJS.ErrnoException) =>
      log.error({ port: settings.ingress_port, reason: code }, 'Cannot open the ingress port for the set-up page'),
  );

  if (settings.supervisor && mainPort !== undefined) {
    const { hasStoredCredentials } = accounts;
    announce({ settings, hasStoredCredentials, port: mainPort, log }, stopping.signal).catch(
      (error: unknown) => stopping.signal.aborted || log.error({ err: error }, 'Discovery failed'),
    );
  }
  return {
    async close(): Promise<void> {
      stopping.abort();
      await opened;
      await page.close();
    },
  };
}
