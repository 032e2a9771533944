import { CLICK_GUARD } from '../pages/click-guard.ts';

const TEST_POLL_MS = 700;

/** Every form works without it. */
export const SCRIPT = `${CLICK_GUARD}
for (const snippet of document.querySelectorAll('.snippet')) {
  const text = snippet.querySelector('pre');
  const button = Object.assign(document.createElement('button'), { className: 'secondary', textContent: 'Copy' });
  button.ariaLabel = 'Copy: ' + text.ariaLabel;
  button.onclick = () => {
    // Browsers offer the clipboard API only over HTTPS, and Home Assistant is often served without.
    getSelection().selectAllChildren(text);
    button.textContent = document.execCommand('copy') ? 'Copied' : 'Selected';
    setTimeout(() => { button.textContent = 'Copy'; }, 2000);
  };
  snippet.append(button);
}
for (const time of document.querySelectorAll('time')) {
  time.textContent = new Date(time.dateTime).toLocaleString([], { weekday: 'short', hour: 'numeric', minute: '2-digit' });
}
for (const image of document.images) image.decode().catch(() => image.remove());
for (const steps of document.querySelectorAll('[data-follows]')) {
  let shown;
  const follow = async () => {
    const { html = shown, isRunning = true } = await fetch(steps.dataset.follows).then((answer) => answer.json()).catch(() => ({}));
    if (html !== shown) steps.innerHTML = shown = html;
    if (isRunning) setTimeout(follow, ${TEST_POLL_MS});
  };
  follow();
}
`;
