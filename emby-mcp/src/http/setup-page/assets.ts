export const STYLE = `
h1 { margin-bottom: 1rem; }
ul { margin: 0 0 1rem; padding: 0; list-style: none; }
li { padding: .5rem 0; overflow-wrap: anywhere; }
li + li { border-top: 1px solid var(--line); }
li > div { min-width: 0; }
.checks div, .things div, .things span { font-size: .9375rem; }
.things code { margin-left: .25rem; }
.checks { columns: 24rem; column-gap: 2rem; }
.checks li { display: grid; grid-template-columns: 4.5rem 1fr; gap: .125rem .75rem; align-items: start; border: 0; break-inside: avoid; }
.checks div { grid-column: 2; }
@media (max-width: 30rem) { .checks div { grid-column: 1 / -1; margin-top: .125rem; } }
.badge {
  padding: .125rem 0; border-radius: 1rem; font-size: .8125rem; font-weight: 600;
  text-align: center; background: color-mix(in srgb, currentColor 12%, transparent);
}
.titles li { display: flex; gap: .75rem; align-items: center; }
.poster { flex: none; width: 4rem; height: 6rem; overflow: hidden; border-radius: .375rem; background: var(--line); }
.poster img { width: 100%; height: 100%; object-fit: cover; }
form { display: flex; flex-wrap: wrap; gap: 0 .75rem; align-items: flex-end; }
form label { flex: 1 1 9rem; }
form .wide { flex: 4 1 18rem; }
form input, form select { font-weight: 400; }
form button { margin-bottom: 1rem; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr)); gap: 0 2rem; }
.snippet { position: relative; }
.snippet h3, summary { min-height: 2.75rem; margin: 0; padding: .625rem 5.5rem .625rem 0; line-height: 1.5; font-weight: 600; }
summary { cursor: pointer; }
.snippet pre { max-height: 22rem; margin-bottom: .5rem; overflow: auto; }
pre.line { white-space: pre-wrap; overflow-wrap: anywhere; }
.snippet button { position: absolute; top: .25rem; right: 0; width: 5rem; min-height: 2.25rem; padding: 0; }
`;

/** Browsers offer the clipboard API only over HTTPS, and Home Assistant is often served without. */
export const SCRIPT = `
for (const snippet of document.querySelectorAll('.snippet')) {
  const text = snippet.querySelector('pre');
  const button = Object.assign(document.createElement('button'), { className: 'secondary', textContent: 'Copy' });
  button.ariaLabel = 'Copy: ' + text.ariaLabel;
  button.onclick = () => {
    snippet.querySelector('details')?.setAttribute('open', '');
    getSelection().selectAllChildren(text);
    button.textContent = document.execCommand('copy') ? 'Copied' : 'Selected';
    setTimeout(() => { button.textContent = 'Copy'; }, 2000);
  };
  snippet.append(button);
}
for (const time of document.querySelectorAll('time')) time.textContent = new Date(time.dateTime).toLocaleString();
for (const image of document.images) image.decode().catch(() => image.remove());
`;
