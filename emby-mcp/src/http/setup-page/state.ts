import { ENGLISH, findLanguage } from '../../language/languages.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { tolerate } from '../../runtime/failure.ts';
import type { Settings } from '../../settings/schema.ts';
import { urlForHomeAssistant } from '../../setup/address.ts';
import { type AssistantRoute, assistantRoutes } from '../../setup/assistants.ts';
import { type Check, fault } from '../../setup/check.ts';
import { checkHealth, checkIndex, type Health } from '../../setup/health.ts';
import type { RecentRequest } from '../../setup/recent-requests.ts';
import type { VoiceStatus } from '../../voice/voice.ts';
import type { PageHost, PageParts } from './host.ts';

/** All that the page shows an administrator. */
export interface PageState {
  readonly settings: Settings;
  readonly hasStoredCredentials: boolean;
  readonly health: Health;
  readonly checks: readonly Check[];
  readonly voice: VoiceStatus;
  /** Those that voice is on in. Until it is, Home Assistant's own if we speak it, or else English. */
  readonly languages: readonly string[];
  readonly routes: readonly AssistantRoute[];
  readonly requests: readonly RecentRequest[];
}

/** To the shared checks, a running server can add its index and its listener. */
export function allChecks({ services, mainPort }: PageParts, { checks, household }: Health): Check[] {
  const notListening = fault('The main port could not be opened, so no assistant can call. Change mcp_listen_addr.');
  return [
    ...(mainPort === undefined ? [{ subject: 'Listener', findings: [notListening] }] : []),
    ...checks,
    ...(household ? [checkIndex(services.titles.status(household.caller.user))] : []),
  ];
}

export async function readPageState(host: PageHost, parts: PageParts, deadline: Deadline): Promise<PageState> {
  const { settings, home } = parts.services;
  const [health, voice, installation, url, approved = []] = await Promise.all([
    checkHealth(parts, deadline),
    parts.voice.status(),
    home?.installation(deadline.signal).catch(tolerate()),
    urlForHomeAssistant(settings, parts.mainPort),
    parts.connections?.list().catch(tolerate()),
  ]);
  const { language = '', integrations = [] } = installation ?? {};
  const { voice_languages: chosen } = settings;
  // Other people's requests can name titles that Emby hides from the stored account.
  const seesEveryone = health.household?.caller.mayActAsOthers ?? false;
  return {
    settings,
    hasStoredCredentials: parts.accounts.hasStoredCredentials,
    health,
    checks: allChecks(parts, health),
    voice,
    languages: chosen.length > 0 ? chosen : [(findLanguage(language) ?? ENGLISH).code],
    routes: assistantRoutes({ settings, url, integrations, lastCalls: host.lastCalls, approvedApps: approved.length }),
    requests: host.requests.list().filter(({ usesStoredCredentials }) => usesStoredCredentials || seesEveryone),
  };
}
