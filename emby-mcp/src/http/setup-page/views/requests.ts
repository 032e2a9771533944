import { worstOf } from '../../../setup/check.ts';
import type { RecentRequest } from '../../../setup/recent-requests.ts';
import { type Html, template } from '../../pages/layout.ts';
import { mark, moment, TONES } from './parts.ts';

const SHOWN_AT_FIRST = 5;

const row = template<RecentRequest & { mark: Html; when: Html; lines: object[] }>(`<li><%~ it.mark %><div>
<strong>“<%= it.heard %>”</strong>
<small><%~ it.when %><% if (it.area) { %> · <%= it.area %><% } %><% if (it.isFromModel) { %> · as a model or a script passed it on<% } %></small>
<dl><% if (it.understood) { %><dt>Understood</dt><dd><%= it.understood %></dd><% } %>
<dt>What happened</dt><dd><% for (const line of it.lines) { %><div class="<%= line.tone %>"><%= line.text %></div><% } %></dd></dl>
</div></li>`);

const section = template<{ first: Html[]; rest: Html[] }>(`<section class="card" id="requests"><h2>Recent requests</h2>
<p class="muted"><%= it.first.length > 0 ? 'They are kept in memory only, until the add-on restarts.' : 'None yet. What people ask for will appear here.' %></p>
<% if (it.first.length > 0) { %><ol class="marked rows"><%~ it.first.join('') %></ol><% } %>
<% if (it.rest.length > 0) { %><details><summary>Earlier ones</summary><ol class="marked rows"><%~ it.rest.join('') %></ol></details><% } %>
</section>`);

export function requestsSection(requests: readonly RecentRequest[]): Html {
  const rows = requests.map((request) =>
    row({
      ...request,
      mark: mark(worstOf(request.happened)),
      when: moment(request.at),
      lines: request.happened.map(({ status, text }) => ({ text, tone: status === 'ok' ? '' : TONES[status] })),
    }),
  );
  return section({ first: rows.slice(0, SHOWN_AT_FIRST), rest: rows.slice(SHOWN_AT_FIRST) });
}
