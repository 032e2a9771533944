import { type Finding, worstOf } from '../../../setup/check.ts';
import { type Html, template } from '../../pages/layout.ts';
import type { PageState } from '../state.ts';
import type { Visit } from '../visits.ts';
import { formStart, problems, type SetupStep } from './parts.ts';

const signInForm = template<NonNullable<Visit['typed']> & { start: Html; hasApiKey: boolean }>(`<%~ it.start %>
<label>Emby's address <small>As you open it in a browser, such as http://192.168.1.20:8096</small>
<input name="address" value="<%= it.address %>" inputmode="url" autocapitalize="none" spellcheck="false" required></label>
<div class="fields">
<label>User name <input name="username" value="<%= it.username %>" autocomplete="off" autocapitalize="none" required></label>
<label>Password <input name="password" type="password" autocomplete="new-password"></label>
</div>
<% if (it.verifiesCertificate && !/^\\s*https:/i.test(it.address)) { %><input type="hidden" name="verify" value="on"><% } else { %>
<label class="choice"><input type="checkbox" name="verify"<% if (it.verifiesCertificate) { %> checked<% } %>>
<span>Check Emby's certificate <small>Untick it if the certificate is self-signed.</small></span></label><% } %>
<% if (it.hasApiKey) { %><p class="muted">Signing in replaces the API key that is stored now.</p><% } %>
<button>Sign in</button></form>`);

const body = template<{ form: Html; signedInAs?: string; address: string; problems: Html; isOpen: boolean }>(
  `<% if (it.signedInAs) { %><p>Signed in as <strong><%= it.signedInAs %></strong> at <%= it.address %>.</p>
<details<% if (it.isOpen) { %> open<% } %>><summary>Change the address or the account</summary><%~ it.form %></details>
<% } else { %><%~ it.problems %>
<p class="muted">An Emby administrator's account works best: it can find and play on every TV.</p>
<%~ it.form %><% } %>`,
);

/** Messages are written for the options and the log. Beside the form, its own labels say more. */
export function inFormWords(finding: Finding): Finding {
  const text = finding.text
    .replace(/^emby_server_url/, 'The address')
    .replaceAll('emby_server_url', 'the address')
    .replace('turn emby_verify_ssl off', "untick “Check Emby's certificate”");
  return { ...finding, text };
}

export function embyStep({ settings, health, hasStoredCredentials }: PageState, visit: Visit): SetupStep {
  const { emby_server_url: address, emby_username: username = '', emby_verify_ssl: verifiesCertificate } = settings;
  const findings = hasStoredCredentials ? health.emby.flatMap((check) => check.findings) : [];
  const signedInAs = health.household?.caller.user.name;
  const form = signInForm({
    ...(visit.typed ?? { address, username, verifiesCertificate }),
    start: formStart(visit, 'sign-in'),
    hasApiKey: settings.emby_api_key !== undefined,
  });
  const faults = problems(findings.filter(({ status }) => status === 'fault').map(inFormWords));
  return {
    id: 'emby',
    title: 'Emby',
    standing: hasStoredCredentials ? worstOf(findings) : 'todo',
    summary: signedInAs ? 'Signed in' : hasStoredCredentials ? 'Not connected' : 'Not signed in',
    body: body({ form, signedInAs, address, problems: faults, isOpen: visit.typed !== undefined }),
  };
}
