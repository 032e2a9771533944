/** Strings become text nodes, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** `outline` is an SVG path in a square of 24. */
export function icon(outline: string): SVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.ariaHidden = 'true';
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', outline);
  return svg;
}

export const PLAY_ICON = 'M8 5v14l11-7z';

export const content = element('div');
export const statusLine = element('p', { role: 'status' });

export function say(text = '', isFailure = false): void {
  statusLine.textContent = text;
  statusLine.classList.toggle('failure', isFailure);
}

export function sayFailure(error: unknown): void {
  say(error instanceof Error ? error.message : String(error), true);
}

/** Does what a button asks for, unless the last such request is still under way. */
export async function act(work: () => Promise<void>): Promise<void> {
  if (content.ariaBusy === 'true') return;
  content.ariaBusy = 'true';
  await work().catch(sayFailure);
  content.ariaBusy = 'false';
}
