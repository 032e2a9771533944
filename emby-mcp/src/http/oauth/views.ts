import type { FastifyReply } from 'fastify';
import type { Access } from '../../access/caller.ts';
import type { User } from '../../emby/users.ts';
import type { Failure } from '../../runtime/failure.ts';
import { CLICK_GUARD } from '../pages/click-guard.ts';
import { type Html, type HtmlPage, sendPage, template } from '../pages/layout.ts';
import { APPROVAL_DAYS, type Connection } from './connections.ts';
import { PATHS, type Site } from './site.ts';

export type Asker = Pick<Connection, 'clientId' | 'clientName' | 'redirectUri'>;

export interface SignInForm {
  readonly username?: string;
  readonly failure?: Failure;
}

const GRANTS: Record<Access, { label: string; meaning: string }> = {
  read: { label: 'Read (always)', meaning: 'Search your libraries, and see your watch history and what is playing.' },
  write: { label: 'Write', meaning: 'Play and control media, edit playlists and mark things as watched.' },
  manage: { label: 'Manage', meaning: 'Administer the server, and act as its other users.' },
};

const STYLE = `
.connections { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr)); gap: 0 1rem; }
.bar { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; justify-content: space-between; margin-bottom: 1rem; }
.bar p { margin: 0; }
.copy { user-select: all; word-break: break-all; }
`;

/** Shows times in the reader's own zone. Without it they stay in UTC. */
const LOCAL_TIMES = `for (const time of document.querySelectorAll('time'))
  time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });`;

/** The part of a redirect that says who gets the access. A host comes out in Punycode, so a look-alike shows. */
function destinationOf(redirectUri: string): string {
  const { protocol, host } = new URL(redirectUri);
  return protocol === 'https:' ? host : `${protocol}//${host}`;
}

function formPage(page: HtmlPage): HtmlPage {
  return { ...page, style: STYLE, script: CLICK_GUARD + (page.script ?? '') };
}

const FAILURE_NOTICE = `<% if (it.failure) { %><p class="notice bad" role="alert"><%= it.failure.message %></p><% } %>`;

const problem = template<{ message: string }>(`<div class="card">
<h1>That did not work</h1>
<p><%= it.message %></p>
</div>`);

export function problemPage(message: string): HtmlPage {
  return { title: 'That did not work', isNarrow: true, body: problem({ message }) };
}

export function sendProblem(reply: FastifyReply, message: string): FastifyReply {
  return sendPage(reply, problemPage(message));
}

const signInForm = template<SignInForm & { intro: Html; mayCancel?: boolean }>(`<form class="card" method="post">
<%~ it.intro %>
${FAILURE_NOTICE}
<label for="username">Emby username</label>
<input id="username" name="username" value="<%= it.username ?? '' %>" autocomplete="username" autocapitalize="none" spellcheck="false" required autofocus>
<label for="password">Password</label>
<input id="password" name="password" type="password" autocomplete="current-password">
<div class="actions">
<button type="submit">Sign in</button>
<% if (it.mayCancel) { %><button class="secondary" name="action" value="deny" formnovalidate>Cancel</button><% } %>
</div>
</form>`);

const askerIntro = template<{ name: string; publisher?: string; destination: string }>(`
<h1>Connect <bdi><%= it.name %></bdi> to Emby</h1>
<p>Access goes to <strong><%= it.destination %></strong>.
<% if (it.publisher) { %>The app's name comes from <strong><%= it.publisher %></strong>.
<% } else { %>An app can give itself any name.<% } %>
Go on only if you started this yourself.</p>`);

function introOf({ clientId, clientName, redirectUri }: Asker): Html {
  return askerIntro({
    name: clientName,
    publisher: URL.parse(clientId)?.host,
    destination: destinationOf(redirectUri),
  });
}

export function approvalSignInPage(asker: Asker, form: SignInForm): HtmlPage {
  const body = signInForm({ ...form, intro: introOf(asker), mayCancel: true });
  return formPage({ title: 'Sign in', isNarrow: true, formLeavesSite: true, body });
}

const grantsForm = template<{ intro: Html; userName: string; grants: object[] }>(`<form class="card" method="post">
<%~ it.intro %>
<fieldset>
<legend>What may it do as <bdi><%= it.userName %></bdi>?</legend>
<% for (const { level, label, meaning } of it.grants) { %>
<label class="choice">
<input type="checkbox" name="grant" value="<%= level %>"<% if (level === 'read') { %> checked disabled<% } %>>
<span><%= label %> <small><%= meaning %></small></span>
</label>
<% } %>
</fieldset>
<p class="muted">This lasts ${APPROVAL_DAYS} days. You can end it sooner on the <a href="../..${PATHS.connections}">connections page</a>.</p>
<div class="actions">
<button type="submit" name="action" value="allow">Allow</button>
<button class="secondary" name="action" value="deny">Deny</button>
</div>
</form>
<form class="bar" method="post">
<p class="muted">Not <bdi><%= it.userName %></bdi>?</p>
<button class="secondary" name="action" value="switch-user">Sign in as someone else</button>
</form>`);

export function grantsPage(asker: Asker, userName: string, offered: readonly Access[]): HtmlPage {
  const grants = offered.map((level) => ({ level, ...GRANTS[level] }));
  const body = grantsForm({ intro: introOf(asker), userName, grants });
  return formPage({ title: 'Choose access', isNarrow: true, formLeavesSite: true, body });
}

const decision = template<{
  title: string;
  name: string;
  isAllowed: boolean;
  connection?: Connection;
}>(`<div class="card">
<h1><%= it.title %></h1>
<% if (it.connection) { %>
<p>You allowed <bdi><%= it.name %></bdi> to use Emby as <bdi><%= it.connection.userName %></bdi>,
with these grants: <%= it.connection.grants.join(', ') %>.</p>
<p>You can close this page. If the app is still waiting, start again from there.</p>
<% } else if (it.isAllowed) { %>
<p>You allowed <bdi><%= it.name %></bdi>, but that connection has since ended.</p>
<% } else { %>
<p>You denied this request from <bdi><%= it.name %></bdi>. To change your mind, start again from the app.</p>
<% } %>
<p><a href="../..${PATHS.connections}">See your connections</a></p>
</div>`);

/** `connection` is what an approval made, while that lasts. */
export function decisionPage({ clientName }: Asker, isAllowed: boolean, connection?: Connection): HtmlPage {
  const title = connection ? 'Access allowed' : isAllowed ? 'Access ended' : 'Access denied';
  return formPage({ title, isNarrow: true, body: decision({ title, name: clientName, isAllowed, connection }) });
}

const connectionsIntro = template(`<h1>Connections</h1>
<p>Sign in to see the apps that can use your Emby account.</p>`);

export function connectionsSignInPage(form: SignInForm): HtmlPage {
  return formPage({ title: 'Connections', isNarrow: true, body: signInForm({ ...form, intro: connectionsIntro({}) }) });
}

const time = template<{ iso: string }>(
  `<time datetime="<%= it.iso %>"><%= it.iso.slice(0, 16).replace('T', ' ') %> UTC</time>`,
);

interface ConnectionList {
  readonly user: User;
  readonly live: readonly Connection[];
  /** Ended, though only until a restart. */
  readonly unsaved: readonly Connection[];
  readonly revoked?: Pick<Connection, 'clientName' | 'userName'>;
  readonly failure?: Failure;
}

const connectionList = template<ConnectionList & { resource: string; rows: object[] }>(`<form class="bar" method="post">
<div>
<h1>Connections</h1>
<p class="muted">Signed in as <bdi><%= it.user.name %></bdi>.<% if (it.user.isAdministrator) { %> All users are shown.<% } %></p>
</div>
<button class="secondary" name="action" value="sign-out">Sign out</button>
</form>
<% if (it.revoked) { %>
<p class="notice good" role="status">Revoked <bdi><%= it.revoked.clientName %></bdi> for <bdi><%= it.revoked.userName %></bdi>.</p>
<% } %>
<% for (const { clientName, userName } of it.unsaved) { %>
<p class="notice warn" role="alert"><bdi><%= clientName %></bdi> is cut off for <bdi><%= userName %></bdi>, but that could not be saved.
<strong>If this server restarts now, the app gets its access back.</strong>
Make the data folder writable. Saving is tried every minute, and this warning goes once it has worked.</p>
<% } %>
${FAILURE_NOTICE}
<% if (it.rows.length === 0) { %>
<p class="card">No app is connected. To connect one, give it <code class="copy"><%= it.resource %></code></p>
<% } %>
<div class="connections">
<% for (const row of it.rows) { %>
<form class="card" method="post">
<h2><bdi><%= row.clientName %></bdi></h2>
<dl>
<dt>Address</dt><dd><%= row.destination %></dd>
<dt>User</dt><dd><%= row.userName %></dd>
<dt>Grants</dt><dd><%= row.grants %></dd>
<dt>Expires</dt><dd><%~ row.expiry %></dd>
<dt>Last used</dt><dd><%~ row.lastUse ?? 'Never' %></dd>
</dl>
<button class="danger" name="revoke" value="<%= row.id %>" aria-label="Revoke <%= row.clientName %>">Revoke</button>
</form>
<% } %>
</div>
<form class="card" method="post">
<h2>Home Assistant on another machine</h2>
<p>Its Model Context Protocol integration asks for a client ID and secret. They give no access until someone approves it.</p>
<button class="secondary" name="action" value="home-assistant">Create an ID and secret</button>
</form>`);

export function connectionsPage({ resource }: Site, list: ConnectionList): HtmlPage {
  const timeOf = (ms: number): Html => time({ iso: new Date(ms).toISOString() });
  const rows = list.live.map(({ id, clientName, redirectUri, userName, grants, expiresAt, lastUsedAt }) => ({
    id,
    clientName,
    userName,
    destination: destinationOf(redirectUri),
    grants: grants.join(', '),
    expiry: timeOf(expiresAt),
    lastUse: lastUsedAt === undefined ? undefined : timeOf(lastUsedAt),
  }));
  return formPage({ title: 'Connections', script: LOCAL_TIMES, body: connectionList({ ...list, resource, rows }) });
}

const homeAssistant = template<{ site: Site; id: string; secret: string }>(`<div class="card">
<h1>Connect Home Assistant</h1>
<p>In Home Assistant, add the Model Context Protocol integration and give it these.</p>
<h3>URL</h3>
<p><code class="copy"><%= it.site.resource %></code></p>
<h3>Client ID</h3>
<p><code class="copy" id="client-id"><%= it.id %></code></p>
<h3>Client secret</h3>
<p><code class="copy" id="client-secret"><%= it.secret %></code></p>
<p class="notice warn">Copy the secret now: it cannot be looked up later. If you lose it, create another.</p>
<p><a href="<%= it.site.base %>${PATHS.connections}">Back to the connections</a></p>
</div>`);

export function homeAssistantPage(site: Site, client: { id: string; secret: string }): HtmlPage {
  return formPage({ title: 'Connect Home Assistant', isNarrow: true, body: homeAssistant({ site, ...client }) });
}
