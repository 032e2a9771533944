import type { FastifyReply, FastifyRequest } from 'fastify';
import { readArtwork } from '../../emby/artwork.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { Failure, isFailure } from '../../runtime/failure.ts';
import { serialQueue } from '../../runtime/mutex.ts';
import { attempt, fault, ok, warning } from '../../setup/check.ts';
import { checkHealth } from '../../setup/health.ts';
import { saveOptions } from '../../setup/saving.ts';
import { readArguments, text } from '../../tools/parameters.ts';
import { VOICE_LIMIT_MS } from '../../tools/time-limits.ts';
import { type Html, renderPage } from '../pages/layout.ts';
import { ACTIONS, findLink, type TvTests } from './actions.ts';
import type { PageHost, PageParts } from './host.ts';
import { SCRIPT } from './script.ts';
import { allChecks, readPageState } from './state.ts';
import { STYLE } from './style.ts';
import { linkFormPage } from './views/link-form.ts';
import { overviewPage, refusalPage, summaryPage } from './views/overview.ts';
import { testSteps } from './views/tvs.ts';
import { holdsToken, type OptionsChange, type SectionId, type Visit, Visits } from './visits.ts';

const MAX_ARTWORK_BYTES = 1024 * 1024;
const SAVE_LIMIT_MS = 15_000;
/** The id of the element that shows a visit's notice. */
const NOTICE = 'notice';

const NOT_ADMINISTRATOR =
  'Only Home Assistant administrators may do this. If you are one, Home Assistant could not confirm it; try again in a minute.';
const STALE_FORM = 'That page was opened before the add-on last started, so nothing was done. Please try again.';

function send(reply: FastifyReply, title: string, body: Html): FastifyReply {
  const { headers, html } = renderPage({ title, body, style: STYLE, script: SCRIPT, hasImages: true, isFramed: true });
  // The script asks how a TV's test is getting on.
  const policy = `${headers['content-security-policy']}; connect-src 'self'`;
  return reply.headers({ ...headers, 'content-security-policy': policy }).send(html);
}

function refuse(reply: FastifyReply, reason: string): FastifyReply {
  return send(reply.code(403), 'Nothing was done', refusalPage({ reason }));
}

function queryValue({ query }: FastifyRequest, name: string): string {
  return readArguments({ value: text() }, { value: (query as Record<string, unknown>)[name] }).value ?? '';
}

/** The set-up page's routes. A form is answered with a redirect, so that reloading a page repeats nothing. */
export class SetupPage {
  private readonly visits = new Visits();
  private readonly tests: TvTests = new WeakMap();
  /** Each save reads the options that the last one wrote. */
  private readonly saves = serialQueue();

  constructor(private readonly host: PageHost) {}

  async showOverview(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { parts, visit } = await this.meet(request);
    return Deadline.run(VOICE_LIMIT_MS, async (deadline) => {
      if (!visit) return send(reply, 'Set-up', summaryPage(allChecks(parts, await checkHealth(parts, deadline))));
      const state = await readPageState(this.host, parts, deadline);
      const body = overviewPage(state, visit, this.tests);
      Object.assign(visit, { notice: undefined, typed: undefined });
      return send(reply, 'Set-up', body);
    });
  }

  async showLinkForm(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { parts, visit } = await this.meet(request);
    if (!visit) return refuse(reply, NOT_ADMINISTRATOR);
    const id = queryValue(request, 'id');
    const link = findLink(parts, id);
    if (id && !link) return reply.redirect('./#tvs', 303);
    const health = await Deadline.run(VOICE_LIMIT_MS, (deadline) => checkHealth(parts, deadline));
    return send(reply, link ? 'Edit a TV' : 'Link a TV', linkFormPage(link, health, visit));
  }

  /** Only the steps, for the script to put in place. */
  async showTest(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const link = findLink(await this.partsForAdministrator(request), queryValue(request, 'id'));
    const test = link && this.tests.get(link);
    return reply
      .headers({ 'cache-control': 'no-store' })
      .send({ html: test ? testSteps(test) : '', isRunning: test?.isRunning ?? false });
  }

  async showArtwork(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { accounts } = await this.partsForAdministrator(request);
    const { bytes, mimeType } = await Deadline.run(VOICE_LIMIT_MS, async (deadline) =>
      readArtwork((await accounts.stored().resolve(deadline)).emby, queryValue(request, 'item'), MAX_ARTWORK_BYTES),
    );
    return reply
      .headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' })
      .type(mimeType)
      .send(bytes);
  }

  async act(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { parts, visit } = await this.meet(request);
    if (!visit) return refuse(reply, NOT_ADMINISTRATOR);
    const form = request.body instanceof URLSearchParams ? request.body : new URLSearchParams();
    if (!holdsToken(form, visit)) return refuse(reply, STALE_FORM);
    return reply.redirect(`./#${await this.perform(form, parts, visit)}`, 303);
  }

  /** Answers the id of the place that shows what came of it. */
  private async perform(form: URLSearchParams, parts: PageParts, visit: Visit): Promise<string> {
    const name = form.get('action') ?? '';
    const { held } = visit;
    visit.held = undefined;
    if (name === 'write-secrets' || name === 'keep-secrets') {
      if (held && name === 'write-secrets') return this.save(held.change, held.section, visit, true);
      visit.notice = { section: held?.section ?? 'emby', finding: warning('Nothing was saved.') };
      return NOTICE;
    }
    const action = ACTIONS.get(name);
    if (!action) throw new Failure('bad_argument', 'The set-up page has no such form.');
    const result = await attempt(
      Deadline.run(VOICE_LIMIT_MS, (deadline) => action.run({ form, parts, visit, tests: this.tests, deadline })),
    );
    if ('place' in result) return result.place;
    if ('edit' in result) return this.save(result, action.section, visit, false);
    visit.notice = { section: action.section, finding: isFailure(result) ? fault(result.message) : ok(result.done) };
    return NOTICE;
  }

  private async save(
    change: OptionsChange,
    section: SectionId,
    visit: Visit,
    mayWriteSecrets: boolean,
  ): Promise<string> {
    await this.saves.add(async () => {
      const { settings } = (await this.host.current()).services;
      const saved = await attempt(
        saveOptions(settings, change.edit, mayWriteSecrets, AbortSignal.timeout(SAVE_LIMIT_MS)),
      );
      if (isFailure(saved)) {
        visit.notice = { section, finding: fault(saved.message) };
      } else if (saved.status === 'needs_consent') {
        visit.notice = { section, finding: warning('This is not saved yet.'), secrets: saved.secrets };
        visit.held = { section, change };
      } else {
        const applied = await attempt(this.host.apply(saved.settings));
        visit.notice = { section, finding: isFailure(applied) ? fault(applied.message) : ok(change.done) };
      }
    });
    return NOTICE;
  }

  private async meet(request: FastifyRequest): Promise<{ parts: PageParts; visit?: Visit }> {
    const parts = await this.host.current();
    return { parts, visit: await this.visits.of(request, parts.services.home) };
  }

  private async partsForAdministrator(request: FastifyRequest): Promise<PageParts> {
    const { parts, visit } = await this.meet(request);
    if (!visit) throw new Failure('forbidden', NOT_ADMINISTRATOR);
    return parts;
  }
}
