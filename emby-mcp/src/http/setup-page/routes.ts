import type { FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';
import { readArtwork } from '../../emby/artwork.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { Failure, isFailure } from '../../runtime/failure.ts';
import { urlForHomeAssistant, VOICE_PATH } from '../../setup/address.ts';
import { attempt, type Check, fault } from '../../setup/check.ts';
import { voiceSetUp } from '../../setup/functions.ts';
import { checkHealth, checkIndex, type Health } from '../../setup/health.ts';
import { type Preview, preview } from '../../setup/preview.ts';
import { linksYaml, suggestLinks } from '../../setup/suggestions.ts';
import { readArguments, text } from '../../tools/parameters.ts';
import { VOICE_LIMIT_MS } from '../../tools/time-limits.ts';
import { type Html, sendPage } from '../pages/layout.ts';
import type { SetupPageParts } from './app.ts';
import { SCRIPT, STYLE } from './assets.ts';
import {
  connectSection,
  failuresSection,
  healthSection,
  playersSection,
  snippet,
  trialSection,
  wholePage,
} from './sections.ts';

const MAX_ARTWORK_BYTES = 1024 * 1024;
const MAX_SHOWN_FAILURES = 10;

const formReader = z.object({ say: z.string().optional().catch(''), area: z.string().optional().catch('') });

type Form = z.output<typeof formReader>;

/** To the shared checks, a running server can add its index and its listener. */
function allChecks({ services, mainPort }: SetupPageParts, { checks, household }: Health): Check[] {
  const notListening = fault('The main port could not be opened, so no assistant can call. Change mcp_listen_addr.');
  return [
    ...(mainPort === undefined ? [{ subject: 'Listener', findings: [notListening] }] : []),
    ...checks,
    ...(household ? [checkIndex(services.titles.status(household.caller.user))] : []),
  ];
}

async function tryPhrase({ table, accounts }: SetupPageParts, form: Form): Promise<Preview | undefined> {
  const run = async (deadline: Deadline): Promise<Preview | undefined> => {
    const { phrase, area } = readArguments({ phrase: text(), area: text() }, { phrase: form.say, area: form.area });
    return phrase === undefined ? undefined : preview(table, accounts.stored(), deadline, phrase, area);
  };
  const result = await attempt(Deadline.run(VOICE_LIMIT_MS, run));
  return isFailure(result) ? { wouldPlay: false, outcome: result.message, items: [] } : result;
}

function linking({ services }: SetupPageParts, { household, entities }: Health): Html {
  const links = services.settings.player_links;
  const players = household?.players;
  const suggestions = players && entities ? suggestLinks(players, entities, links) : [];
  const yaml = players && suggestions.length > 0 ? linksYaml(links, players, suggestions) : undefined;
  return playersSection({ players, entities, suggestions, yaml });
}

async function connecting({ services: { settings }, mainPort }: SetupPageParts): Promise<Html> {
  const url = await urlForHomeAssistant(settings, mainPort);
  const { promptLine, functionsYaml, restCommandYaml } = voiceSetUp(url, settings);
  const publicUrl = settings.public_url && {
    label: 'MCP with sign-in, from anywhere',
    text: `${settings.public_url}/mcp`,
  };
  const snippets = [
    { label: 'MCP, voice tools', text: url + VOICE_PATH },
    { label: 'MCP, all tools', text: `${url}/mcp` },
    ...(publicUrl ? [publicUrl] : []),
    { label: 'Extended OpenAI Conversation: prompt line', text: promptLine, isFolded: true },
    { label: 'Extended OpenAI Conversation: functions', text: functionsYaml, isFolded: true },
    { label: 'Voice blueprint: for configuration.yaml', text: restCommandYaml, isFolded: true },
  ];
  const notice = settings.restrict_to_localhost
    ? undefined
    : 'restrict_to_localhost is off, so every caller needs Emby credentials. Replace YOUR_EMBY_TOKEN with a token or API key.';
  return connectSection({ snippets: snippets.map(snippet), notice });
}

export async function showPage(
  parts: SetupPageParts,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const [isAdministrator, health] = await Promise.all([
    parts.pageAccess.isAdministrator(request),
    Deadline.run(VOICE_LIMIT_MS, (deadline) => checkHealth(parts, deadline)),
  ]);
  const sections = [healthSection(allChecks(parts, health), !isAdministrator)];
  if (isAdministrator) {
    const form = formReader.parse(request.query);
    const [rehearsal, connect] = await Promise.all([tryPhrase(parts, form), connecting(parts)]);
    const areas = [...new Set(health.entities?.flatMap(({ area }) => area ?? []))].sort();
    sections.push(
      trialSection({ phrase: form.say, area: form.area, areas, rehearsal }),
      linking(parts, health),
      connect,
      failuresSection(parts.table.failedCalls.list().slice(0, MAX_SHOWN_FAILURES)),
    );
  }
  const body = wholePage({ sections });
  return sendPage(reply, { title: 'Set-up', body, style: STYLE, script: SCRIPT, hasImages: true, isFramed: true });
}

export async function showArtwork(
  { pageAccess, accounts }: SetupPageParts,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  if (!(await pageAccess.isAdministrator(request))) {
    throw new Failure('forbidden', 'Only Home Assistant administrators may see this.');
  }
  const { item = '' } = readArguments({ item: text() }, request.query as Record<string, unknown>);
  const { bytes, mimeType } = await Deadline.run(VOICE_LIMIT_MS, async (deadline) =>
    readArtwork((await accounts.stored().resolve(deadline)).emby, item, MAX_ARTWORK_BYTES),
  );
  return reply.headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' }).type(mimeType).send(bytes);
}
