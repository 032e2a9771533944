import { Accounts } from '../access/sign-ins.ts';
import { Conversations } from '../conversation/conversation.ts';
import type { EmbyClient } from '../emby/client.ts';
import { EmbyFeed } from '../emby/feed.ts';
import { EmbyTransport } from '../emby/transport.ts';
import { HomeAssistant } from '../home-assistant/client.ts';
import { Connections } from '../http/oauth/connections.ts';
import { Audits } from '../library/care/audits.ts';
import { PlaylistRights } from '../library/playlist-access.ts';
import { LiveTv } from '../live-tv/live-tv.ts';
import { Playback } from '../playback/playback.ts';
import { TvSwitch } from '../playback/rooms/turn-off.ts';
import { SleepTimers } from '../playback/sleep-timer/sleep-timers.ts';
import { PlayerDirectory } from '../players/directory.ts';
import { linkName, linkProblems } from '../players/links.ts';
import { LiveSessions } from '../players/live-sessions.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { isFailure } from '../runtime/failure.ts';
import { createLogger, type Logger } from '../runtime/log.ts';
import { KeyedMutex } from '../runtime/mutex.ts';
import { TitleIndex } from '../search/sync/title-index.ts';
import type { Settings } from '../settings/schema.ts';
import { ALL_TOOLS } from '../tools/all.ts';
import { ToolTable } from '../tools/table.ts';
import type { Services } from '../tools/tool.ts';
import { Voice } from '../voice/voice.ts';

/** The services that every entry point shares. Nothing runs in the background until `start`. */
export interface Application {
  readonly services: Services;
  readonly accounts: Accounts;
  /** Present when `public_url` is set. */
  readonly connections?: Connections;
  readonly table: ToolTable;
  readonly conversations: Conversations;
  readonly voice: Voice;
  readonly log: Logger;
  start(): void;
  stop(): Promise<void>;
}

function loggerFor(settings: Settings): Logger {
  const secrets = [
    settings.emby_password,
    settings.emby_api_key,
    settings.home_assistant?.token,
    settings.supervisor?.token,
  ];
  return createLogger({ level: settings.log_level, secrets: secrets.filter((secret) => secret !== undefined) });
}

export function assemble(settings: Settings, log: Logger = loggerFor(settings)): Application {
  const transport = new EmbyTransport(settings, log);
  const accounts = new Accounts(transport, settings);
  const { public_url: publicUrl, data_dir: dataDir } = settings;
  const connections = publicUrl === undefined ? undefined : new Connections({ dataDir, publicUrl, accounts, log });
  const stored = accounts.stored();
  let lastProblem: string | undefined;
  /** Runs at each reconnection, so the log speaks only when the answer changes. */
  const signIn = async (deadline: Deadline): Promise<EmbyClient> => {
    try {
      const caller = await stored.resolve(deadline, true);
      if (lastProblem !== '') log.info({ user: caller.user.name }, 'Signed in to Emby');
      lastProblem = '';
      titles.follow(caller);
      void liveTv.check(caller.emby);
      return caller.emby;
    } catch (error) {
      if (isFailure(error) && error.message !== lastProblem)
        log.warn({ reason: error.message }, 'Cannot sign in to Emby');
      if (isFailure(error)) lastProblem = error.message;
      throw error;
    }
  };
  const feed = new EmbyFeed(transport, signIn, log);
  const titles = new TitleIndex({ dataDir, transport, feed, log });
  const sessions = new LiveSessions(feed, stored);
  const home = settings.home_assistant && new HomeAssistant(settings.home_assistant, log);
  const players = new PlayerDirectory(sessions, settings, home);
  const playback = new Playback(players, home, dataDir, log);
  const liveTv = new LiveTv();
  const tvSwitch = new TvSwitch(sessions, home);
  const sleepTimers = new SleepTimers(dataDir, { players, requests: playback.requests, tvSwitch }, log);
  const services: Services = {
    settings,
    transport,
    feed,
    titles,
    players,
    tvSwitch,
    sleepTimers,
    playback,
    liveTv,
    home,
    locks: new KeyedMutex(),
    playlistRights: new PlaylistRights(),
    audits: new Audits(),
  };
  const table = new ToolTable(ALL_TOOLS, services, log);
  const conversations = new Conversations(table);
  const voice = new Voice({ settings, home, conversations, principal: stored, log });

  return {
    services,
    accounts,
    connections,
    table,
    conversations,
    voice,
    log,
    start(): void {
      for (const link of settings.player_links) {
        const problems = linkProblems(link);
        if (problems.length > 0) log.warn({ link: linkName(link), problems }, 'An entry of player_links is incomplete');
      }
      home?.adoptTimeZone();
      titles.start();
      voice.start();
      if (!accounts.hasStoredCredentials) {
        log.info('No Emby credentials are stored, so callers must bring their own');
        return;
      }
      feed.on('notice', ({ kind }) => kind === 'users' && accounts.forgetPolicies());
      sessions.start();
      feed.start();
      if (settings.read_only) return;
      sleepTimers.restore(stored);
      playback.channels.restore(stored);
    },
    async stop(): Promise<void> {
      feed.stop();
      sessions.stop();
      playback.stop();
      services.audits.stop();
      await Promise.all([connections?.stop(), titles.stop(), voice.stop(), sleepTimers.stop()]);
      await Promise.all([transport.close(), home?.close()]);
    },
  };
}
