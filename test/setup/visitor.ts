const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };

const decoded = (html) => html.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => ENTITIES[name]);

/** What someone reads in a piece of markup. */
export const textOf = (html) =>
  decoded(html.replace(/<span class="mark[^>]*aria-label="([^"]*)">[^<]*/g, '[$1]').replace(/<[^>]*>/g, ' '))
    .replace(/\s+/g, ' ')
    .replace(/ ([.,])/g, '$1')
    .trim();

/** Uses the set-up page without a browser. `send` makes one request, as Fastify's `inject` does. */
export function pageVisitor(send) {
  const visitor = {
    /** The page as it was last loaded. */
    html: '',
    async open(url = '/') {
      [visitor.html] = /<main>.*<\/main>/s.exec((await send({ url })).body);
      return visitor.html;
    },
    /** The text of a section, or of the whole page, as last loaded. */
    seen: (id = '') =>
      textOf(
        id ? new RegExp(`<section class="card" id="${id}">.*?</section>`, 's').exec(visitor.html)[0] : visitor.html,
      ),
    async read(id = '') {
      await visitor.open();
      return visitor.seen(id);
    },
    /** The hidden fields of the form that has that button. */
    formWith(label) {
      const namesIn = (form) =>
        [...form.matchAll(/<button[^>]*?(?:aria-label="([^"]*)")?>([^<]*)/g)].map(([, name, text]) =>
          decoded(name ?? text),
        );
      const form = visitor.html.match(/<form.*?<\/form>/gs)?.find((one) => namesIn(one).includes(label));
      if (!form) throw new Error(`No button "${label}" in: ${visitor.seen()}`);
      const hidden = [...form.matchAll(/type="hidden" name="([^"]*)" value="([^"]*)"/g)];
      return Object.fromEntries(hidden.map(([, name, value]) => [name, decoded(value)]));
    },
    post: (fields) =>
      send({
        method: 'POST',
        url: '/',
        headers: { 'content-type': 'application/x-www-form-urlencoded' },
        body: String(
          new URLSearchParams(
            Object.entries(fields).flatMap(([name, value]) => [value].flat().map((one) => [name, one])),
          ),
        ),
      }),
    /** Sends a form, loads the page that follows, and gives its notice. */
    async submit(fields) {
      const { statusCode, body } = await visitor.post(fields);
      if (statusCode !== 303) throw new Error(`Answered ${statusCode}: ${body}`);
      const notice = /<div id="notice"[^>]*>(.*?)<\/div>/s.exec(await visitor.open());
      return notice ? textOf(notice[1]) : undefined;
    },
    async press(label, fields = {}) {
      if (!visitor.html) await visitor.open();
      return visitor.submit({ ...visitor.formWith(label), ...fields });
    },
    follow: (label) =>
      visitor.open(`/${new RegExp(`href="([^"]*)"[^>]*(?:aria-label="|>)${label}["<]`).exec(visitor.html)[1]}`),
  };
  return visitor;
}
