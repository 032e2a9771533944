import { foldText } from './fold.ts';

/** A sentence template, in the syntax of Home Assistant's intents: `(a|b) [optional] <rule> {slot}`. */
export type Template =
  | { readonly kind: 'text'; readonly text: string }
  /** Between two words. An apostrophe or a hyphen makes an optional one, since people also leave those out. */
  | { readonly kind: 'space'; readonly isOptional: boolean }
  /** An underscore: the words on either side have no punctuation between them. */
  | { readonly kind: 'unbroken' }
  | { readonly kind: 'sequence' | 'choice'; readonly parts: readonly Template[] }
  | { readonly kind: 'rule' | 'slot'; readonly name: string };

const TOKEN = /<[^<>]+>|\{[^{}]+\}|[()[\]|]|\s+|['’_-]|[^\s()[\]|<>{}'’_-]+|./gu;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']' };
const NOTHING: Template = { kind: 'sequence', parts: [] };

export function parseTemplate(source: string): Template {
  const tokens = source.match(TOKEN) ?? [];
  let at = 0;
  const readPart = (token: string): Template => {
    if (token === '(') return readChoice(CLOSERS[token]);
    if (token === '[') return { kind: 'choice', parts: [readChoice(CLOSERS[token]), NOTHING] };
    if (/^(<.+>|\{.+\})$/.test(token)) return { kind: token[0] === '<' ? 'rule' : 'slot', name: token.slice(1, -1) };
    if (/^[\s'’-]/.test(token)) return { kind: 'space', isOptional: token.trim() !== '' };
    if (token === '_') return { kind: 'unbroken' };
    if (/^[)\]<>{}]$/.test(token)) throw new Error(`A stray ${token} in the template "${source}".`);
    return { kind: 'text', text: foldText(token) || token };
  };
  const readChoice = (closer?: string): Template => {
    const options: Template[][] = [[]];
    for (let token = tokens[at++]; token !== closer; token = tokens[at++]) {
      if (token === undefined) throw new Error(`A missing ${closer} in the template "${source}".`);
      if (token === '|') options.push([]);
      else options.at(-1)?.push(readPart(token));
    }
    return { kind: 'choice', parts: options.map((parts) => ({ kind: 'sequence', parts })) };
  };
  return readChoice();
}

/** Every text that a template of words alone stands for, folded. */
export function expandTemplate(source: string): string[] {
  const expand = (template: Template): string[] => {
    switch (template.kind) {
      case 'text':
        return [template.text];
      case 'space':
        return template.isOptional ? [' ', ''] : [' '];
      case 'choice':
        return template.parts.flatMap(expand);
      case 'sequence':
        return template.parts.reduce(
          (heads, part) => heads.flatMap((head) => expand(part).map((tail) => head + tail)),
          [''],
        );
      default:
        throw new Error(`"${source}" may hold only words.`);
    }
  };
  return expand(parseTemplate(source)).map((text) => text.replace(/ +/g, ' ').trim());
}
