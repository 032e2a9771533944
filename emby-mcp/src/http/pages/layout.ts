import { createHash } from 'node:crypto';
import { Eta } from 'eta/core';
import type { FastifyReply } from 'fastify';
import { PRODUCT_NAME } from '../../runtime/product.ts';
import { STYLESHEET } from './stylesheet.ts';

declare const isHtml: unique symbol;

/** Markup that came out of a template, and so is safe to place in another with `<%~ %>`. */
export type Html = string & { readonly [isHtml]: true };

export interface HtmlPage {
  readonly title: string;
  readonly body: Html;
  /** One narrow column, for a form or a message. */
  readonly isNarrow?: boolean;
  /** CSS to add to the shared stylesheet, and a script to run. Both are our own constants, never data. */
  readonly style?: string;
  readonly script?: string;
  /** Lets the page show images from its own origin. */
  readonly hasImages?: boolean;
  /** Lets a page of the same origin frame this one, as Home Assistant's ingress does. */
  readonly isFramed?: boolean;
  /** For a form whose answer redirects to another site, which browsers count as part of submitting it. */
  readonly formLeavesSite?: boolean;
}

const eta = new Eta({ autoEscape: true, autoTrim: false });

/** Compiles an Eta template. `<%= it.name %>` is escaped, for text and quoted attributes; `<%~ %>` is only for `Html`. */
export function template<Data extends object>(source: string): (data: Data) => Html {
  const compiled = eta.compile(source);
  return (data) => eta.render(compiled, data) as Html;
}

const documentOf = template<HtmlPage & { css: string }>(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title><%= it.title %> · ${PRODUCT_NAME}</title>
<style><%~ it.css %></style>
</head>
<body<% if (it.isNarrow) { %> class="narrow"<% } %>>
<header>${PRODUCT_NAME}</header>
<main>
<%~ it.body %>
</main>
<% if (it.script) { %><script><%~ it.script %></script><% } %>
</body>
</html>
`);

function hashSource(inline: string): string {
  return `'sha256-${createHash('sha256').update(inline).digest('base64')}'`;
}

/** For a page that is not sent through Fastify. */
export function renderPage(page: HtmlPage): { headers: Record<string, string>; html: Html } {
  const css = STYLESHEET + (page.style ?? '');
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    `style-src ${hashSource(css)}`,
    page.script && `script-src ${hashSource(page.script)}`,
    page.hasImages && "img-src 'self'",
    !page.formLeavesSite && "form-action 'self'",
    `frame-ancestors ${page.isFramed ? "'self'" : "'none'"}`,
  ];
  const headers = {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': policy.filter(Boolean).join('; '),
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    // With no-referrer, a browser would send `Origin: null` with our own forms.
    'referrer-policy': 'same-origin',
  };
  return { headers, html: documentOf({ ...page, css }) };
}

export function sendPage(reply: FastifyReply, page: HtmlPage): FastifyReply {
  const { headers, html } = renderPage(page);
  return reply.headers(headers).send(html);
}
