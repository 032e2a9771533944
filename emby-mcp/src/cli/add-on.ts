import type { FastifyInstance } from 'fastify';
import { createSetupApp } from '../http/setup-page/app.ts';
import type { PageHost, PageParts } from '../http/setup-page/host.ts';
import { noteCalls } from '../http/setup-page/last-calls.ts';
import { Failure } from '../runtime/failure.ts';
import type { Settings } from '../settings/schema.ts';
import type { LastCalls } from '../setup/assistants.ts';
import { announce } from '../setup/discovery.ts';
import { RecentRequests } from '../setup/recent-requests.ts';
import { type Application, assemble } from './assemble.ts';
import { type Listeners, listen, portOf } from './listeners.ts';

/** Where the set-up page listens, and the one address from which it takes requests. */
export interface Ingress {
  readonly host: string;
  readonly peer: string;
}

const SUPERVISOR_INGRESS: Ingress = { host: '0.0.0.0', peer: '172.30.32.2' };

const NOT_APPLIED =
  "The options are saved, but the add-on could not start with them and runs on with the earlier ones. The add-on's log names the cause.";

interface RunningApplication extends PageParts {
  stop(): Promise<void>;
}

/** What an add-on has beside the application: the set-up page, which can replace it, and the offer to Core. */
export class AddOn implements PageHost {
  readonly requests = new RecentRequests();
  readonly lastCalls: LastCalls = new Map();
  readonly page: FastifyInstance;
  /** Settles once the application serves, and the page listens or cannot. */
  readonly started: Promise<void>;
  private running: Promise<RunningApplication>;

  constructor(application: Application, { host, peer } = SUPERVISOR_INGRESS) {
    const { log } = application;
    const port = application.services.settings.ingress_port;
    this.running = this.run(application);
    this.page = createSetupApp(this, peer, log);
    this.started = this.running.then(() =>
      this.page.listen({ host, port }).then(
        () => log.info({ port: portOf(this.page) }, 'Listening for ingress'),
        ({ code }: NodeJS.ErrnoException) =>
          log.error({ port, reason: code }, 'Cannot open the ingress port for the set-up page'),
      ),
    );
  }

  current(): Promise<PageParts> {
    return this.running;
  }

  async apply(settings: Settings): Promise<void> {
    const old = await this.running;
    const start = (chosen: Settings): Promise<RunningApplication> => {
      const { host, port } = chosen.mcp_listen_addr;
      // Port 0 stands for any free one, and callers already know the one that it came to.
      return this.run(assemble({ ...chosen, mcp_listen_addr: { host, port: port || (old.mainPort ?? 0) } }));
    };
    old.log.info('Applying the options that were saved on the set-up page');
    const next = old.stop().then(() => start(settings));
    this.running = next.catch((error: unknown) => {
      old.log.error({ err: error }, 'Cannot start with the saved options, so the earlier ones stay in use');
      return start(old.services.settings);
    });
    await this.running;
    await next.catch(() => {
      throw new Failure('internal', NOT_APPLIED);
    });
  }

  async close(): Promise<void> {
    await this.started;
    await Promise.all([this.page.close(), this.running.then((running) => running.stop())]);
  }

  private async run(application: Application): Promise<RunningApplication> {
    const { services, accounts, log } = application;
    const stopping = new AbortController();
    this.requests.follow(application);
    let listeners: Listeners | undefined;
    const stop = async (): Promise<void> => {
      stopping.abort();
      await Promise.allSettled([listeners?.close(), application.stop()]);
    };
    try {
      listeners = await listen(application, (app, listener) => noteCalls(app, listener, this.lastCalls));
      application.start();
    } catch (error) {
      await stop();
      throw error;
    }
    const mainPort = listeners.main.server.listening ? portOf(listeners.main) : undefined;
    if (mainPort !== undefined) {
      const { hasStoredCredentials } = accounts;
      announce({ settings: services.settings, hasStoredCredentials, port: mainPort, log }, stopping.signal).catch(
        (error: unknown) => stopping.signal.aborted || log.error({ err: error }, 'Discovery failed'),
      );
    }
    return { ...application, mainPort, stopping: stopping.signal, stop };
  }
}
