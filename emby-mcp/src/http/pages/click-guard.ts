/** The usual longest gap of a double click, and what browsers wait before their own permission prompts take one. */
const AFTER_OPENING_MS = 500;
/** Not for ever, since the person may have stopped a slow answer. */
const AFTER_SUBMITTING_MS = 10_000;

/**
 * A page's script that makes a double click count once, whichever control it is on. The second click would otherwise
 * send the form again, or land on whatever the next page has in that place.
 */
export const CLICK_GUARD = `{
  const controls = document.querySelectorAll('a, button, [type=checkbox]:enabled');
  let timer, isSubmitting = false, isHeld = false;
  const setHeld = (value) => {
    isHeld = value;
    isSubmitting &&= value;
    for (const control of controls) control.ariaDisabled = value ? 'true' : null;
  };
  const hold = (ms) => {
    setHeld(true);
    clearTimeout(timer);
    timer = setTimeout(setHeld, ms, false);
  };
  hold(${AFTER_OPENING_MS});
  addEventListener('click', (event) => {
    // The detail counts clicks in a row, even from one page to the next. It is 0 for the keyboard.
    const isRepeat = isHeld ? event.detail > 0 : event.detail > 1 && event.target.closest('button');
    if (isRepeat) event.preventDefault();
  }, true);
  addEventListener('submit', (event) => {
    if (isSubmitting) return event.preventDefault();
    isSubmitting = true;
    hold(${AFTER_SUBMITTING_MS});
  });
  // Back may bring the page out of the browser's memory, with a form that has been answered since.
  addEventListener('pageshow', (event) => event.persisted && location.reload());
}`;
