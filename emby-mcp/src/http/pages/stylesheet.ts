/** Plain elements look right as they are. The classes: card, notice, muted, good, warn, bad, actions, choice, secondary, danger. */
export const STYLESHEET = `
:root {
  color-scheme: light dark;
  --page: #f4f5f4; --card: #fff; --text: #1b1f1c; --muted: #59625c; --line: #d5dad6; --field: #7d8780;
  --accent: #1f7a36; --on-accent: #fff; --good: #1a6b2f; --warn: #8a5a00; --bad: #b3261e;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #121513; --card: #1c211d; --text: #e6eae7; --muted: #a2aca5; --line: #343c36; --field: #748077;
    --accent: #6fcf84; --on-accent: #0c1f11; --good: #6fcf84; --warn: #f0bd5b; --bad: #ff9b92;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 60rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; background: var(--page); color: var(--text);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: break-word;
}
body.narrow { max-width: 30rem; }
body > header { margin-bottom: 1rem; color: var(--accent); font-weight: 700; }
h1, h2, h3 { margin: 0 0 .5rem; line-height: 1.25; }
h1 { font-size: 1.5rem; }
h2 { font-size: 1.15rem; }
h3 { font-size: 1rem; }
p { margin: 0 0 1rem; }
bdi { overflow-wrap: anywhere; }
a { color: var(--accent); }
code, pre { font: .875rem/1.5 ui-monospace, monospace; }
pre { margin: 0 0 1rem; padding: .75rem; overflow-x: auto; border-radius: .5rem; background: var(--page); }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .5rem .75rem .5rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th, dt, small, .muted { color: var(--muted); }
dl { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: .25rem 1rem; margin: 0 0 1rem; }
dd { margin: 0; }
fieldset { min-width: 0; margin: 0 0 1rem; padding: 0; border: 0; }
label, legend { display: block; padding: 0; font-weight: 600; }
input, select, button { font: inherit; }
input:not([type=checkbox], [type=radio]), select {
  width: 100%; min-height: 2.75rem; margin: .25rem 0 1rem; padding: .5rem .75rem;
  border: 1px solid var(--field); border-radius: .5rem; background: var(--card); color: inherit;
}
button {
  min-height: 2.75rem; padding: .5rem 1.25rem; border: 1px solid var(--accent); border-radius: .5rem;
  background: var(--accent); color: var(--on-accent); font-weight: 600; cursor: pointer;
}
button.secondary, button.danger { border-color: var(--field); background: none; color: inherit; }
button.danger { color: var(--bad); }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
.card { margin: 0 0 1rem; padding: 1.25rem; border: 1px solid var(--line); border-radius: .75rem; background: var(--card); }
.card > :last-child { margin-bottom: 0; }
.notice { padding: .5rem .75rem; border-left: 4px solid; border-radius: .25rem; background: color-mix(in srgb, currentColor 10%, transparent); }
.good { color: var(--good); }
.warn { color: var(--warn); }
.bad { color: var(--bad); }
.actions { display: flex; flex-wrap: wrap; gap: .75rem; }
.choice { display: flex; gap: .75rem; padding: .5rem 0; }
.choice input { flex: none; width: 1.25rem; height: 1.25rem; margin: .125rem 0 0; accent-color: var(--accent); }
.choice small { display: block; font-size: .875rem; font-weight: 400; }
`;
