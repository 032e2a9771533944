/** Added to the shared stylesheet, whose colours and plain elements it builds on. */
export const STYLE = `
body { max-width: 52rem; overflow-wrap: anywhere; }
body > header { margin-bottom: .25rem; }
h1 { font-size: 1.75rem; }
h2 { margin-bottom: .75rem; font-size: 1.25rem; }
h2 > span { margin-right: .25rem; font-weight: 400; }
small { display: block; font-size: .875rem; font-weight: 400; }
ul, ol { margin: 0 0 1rem; padding: 0; list-style: none; }
.lead { margin-bottom: 1.25rem; color: var(--muted); font-size: 1.0625rem; }
.card { padding: 1.5rem; border-radius: 1rem; scroll-margin-top: 1rem; }
.card > details:last-child > :last-child { margin-bottom: 0; }
[tabindex="-1"] { outline: 0; scroll-margin-top: 6rem; }
[aria-disabled] { cursor: progress; }
button, .button { white-space: nowrap; }
.button {
  display: inline-flex; align-items: center; min-height: 2.75rem; padding: .5rem 1.25rem;
  border: 1px solid var(--field); border-radius: .5rem; color: inherit; font-weight: 600; text-decoration: none;
}
summary { padding: .625rem 0; color: var(--accent); cursor: pointer; }
summary h2 { display: inline; color: var(--text); }
#checks summary { padding: 0 0 .5rem; }
p + details, p + form > details { margin-top: -.625rem; }
.card > details:last-child:not([open]) { margin-bottom: -.5rem; }
h1 + .card { margin-top: 1rem; }
form > details { margin-bottom: .5rem; }
.fields { display: flex; flex-wrap: wrap; gap: 0 .75rem; align-items: flex-end; }
.fields label { flex: 1 1 8rem; }
.fields label:has(small) { flex-basis: 14rem; }
.fields .wide { flex: 4 1 18rem; }
.fields button { margin-bottom: 1rem; }
input, select { font-weight: 400; }
.choice { font-weight: 400; }
form > .choice { margin-bottom: .5rem; padding-top: 0; }
.languages .choice { display: inline-flex; gap: .5rem; margin-right: 1.25rem; }

.mark {
  display: grid; flex: none; place-items: center; width: 1.5rem; height: 1.5rem; border-radius: 50%;
  background: color-mix(in srgb, currentColor 12%, var(--card)); font-size: .8125rem; font-weight: 700; line-height: 1;
}
.mark.busy { border: 3px solid var(--line); border-top-color: var(--accent); background: none; }
@media (prefers-reduced-motion: no-preference) { .mark.busy { animation: turn 1s linear infinite; } }
@keyframes turn { to { rotate: 1turn; } }
.badge {
  display: inline-block; margin-left: .25rem; padding: .125rem .625rem; border-radius: 1rem; vertical-align: .0625rem;
  background: color-mix(in srgb, currentColor 10%, var(--card)); font-size: .8125rem; font-weight: 600; line-height: 1.4;
}
.marked > li { display: flex; gap: .75rem; padding: .375rem 0; }
.marked > li > div { flex: 1; min-width: 0; }
.finding {
  margin: .5rem 0 1rem; padding: .625rem .875rem; border-left: 4px solid; border-radius: .375rem;
  background: color-mix(in srgb, currentColor 8%, var(--card));
}
.finding > * { margin: 0; color: var(--text); }
.finding > * + * { margin-top: .5rem; }
.finding ol { padding-left: 1.5rem; list-style: decimal; }
.finding li + li { margin-top: .25rem; }
li .finding { margin-bottom: 0; }

.glance { display: grid; grid-template-columns: repeat(4, 1fr); gap: .75rem; }
.glance a {
  display: flex; gap: .625rem; align-items: center; height: 100%; padding: .75rem; border: 1px solid var(--line);
  border-radius: 1rem; background: var(--card); color: inherit; line-height: 1.3; text-decoration: none;
}
.glance a:hover, .glance [aria-current] { border-color: var(--accent); }
.glance [aria-current] .mark { background: var(--accent); color: var(--on-accent); }
.glance .mark { width: 2rem; height: 2rem; font-size: 1rem; }
.glance small { font-size: .8125rem; }

.rows > li, .routes > li { border-top: 1px solid var(--line); }
.rows > li { padding: .875rem 0; }
.rows:has(+ p) { border-bottom: 1px solid var(--line); }
.row { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; }
.row > :first-child { flex: 1 1 18rem; }
.row h3, .row p { margin: 0; }
.row p, .rows dl { font-size: .9375rem; }
.row .actions { gap: .5rem; }
.row button, .row .button { padding-inline: .875rem; }
.rows dl { margin: .25rem 0 0; gap: 0 1rem; }
.test .marked { margin: .75rem 0 0; padding: .5rem .875rem; border-radius: .5rem; background: var(--page); }
.offer { margin: -.5rem 0 1rem; }
.divided { margin-top: 1.75rem; }
.divided + p { margin-bottom: .5rem; }
.routes summary span { color: var(--text); }
.routes summary .badge.muted { color: var(--muted); }
.routes summary .badge.good { color: var(--good); }
.snippet { display: flex; gap: .5rem; align-items: flex-start; margin-top: .5rem; }
.snippet pre { flex: 1; min-width: 0; max-height: 12rem; margin: 0; overflow: auto; white-space: pre-wrap; }
.snippet button { width: 5.5rem; padding-inline: 0; }

.chat li { margin-bottom: .75rem; }
.chat p { margin: 0; }
.chat .said, .answer { width: fit-content; max-width: 88%; padding: .5rem .875rem; border-radius: 1rem; }
.chat .said { margin: 0 0 .5rem auto; border-bottom-right-radius: .25rem; background: var(--accent); color: var(--on-accent); }
.answer { border-bottom-left-radius: .25rem; background: var(--page); }
.answer.refusal { background: color-mix(in srgb, var(--warn) 10%, var(--card)); }
.titles { display: flex; flex-wrap: wrap; gap: .75rem 1.5rem; margin: .625rem 0 .375rem; }
.chat .titles li { display: flex; gap: .75rem; align-items: center; margin: 0; }
.poster { flex: none; width: 3.5rem; height: 5.25rem; overflow: hidden; border-radius: .375rem; background: var(--line); }
.poster img { width: 100%; height: 100%; object-fit: cover; }
#sentence { scroll-margin-top: 60vh; }

@media (max-width: 44rem) {
  .glance { grid-template-columns: 1fr 1fr; gap: .5rem; }
  .card { padding: 1rem; }
  .rows dl { display: block; }
  .rows dt { margin-top: .25rem; }
  .snippet { flex-direction: column; }
  .snippet pre { width: 100%; }
}
`;
