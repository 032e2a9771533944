import {
  App,
  applyDocumentTheme,
  applyHostFonts,
  applyHostStyleVariables,
  type McpUiHostContext,
} from '@modelcontextprotocol/ext-apps/app-with-deps';
import { CONTROLS_TOOL, type PosterControls } from '../contract.ts';

type ToolResult = Awaited<ReturnType<App['callServerTool']>>;

export const app = new App({ name: 'emby-mcp posters', version: '1' });

export function followHost({ theme, styles, safeAreaInsets: insets }: McpUiHostContext = {}): void {
  if (theme) applyDocumentTheme(theme);
  if (styles?.variables) applyHostStyleVariables(styles.variables);
  if (styles?.css?.fonts) applyHostFonts(styles.css.fonts);
  if (insets) document.body.style.padding = `${insets.top}px ${insets.right}px ${insets.bottom}px ${insets.left}px`;
}

/** What a tool answered. Its failure is thrown, in its own words. */
export function contentOf<Content>({ content, structuredContent, isError }: ToolResult): Content {
  const text = content.find((block) => block.type === 'text')?.text ?? '';
  if (!isError) return structuredContent ?? JSON.parse(text);
  // A host that refuses a call answers in plain text.
  const failure = text.startsWith('{') ? JSON.parse(text) : {};
  throw new Error(failure.speech ?? failure.message ?? text);
}

/** The host makes the call over its own connection, so as the same user and with the same grants. */
export async function call<Content>(name: string, args: Record<string, unknown> = {}): Promise<Content> {
  return contentOf(await app.callServerTool({ name, arguments: args }));
}

export function readControls(): Promise<PosterControls> {
  if (!app.getHostCapabilities()?.serverTools) return Promise.resolve({ mayPlay: false, players: [] });
  return call(CONTROLS_TOOL);
}

/** The model sees no call that the page makes. A host that does not take this loses nothing else. */
export function tellModel(text: string): void {
  if (app.getHostCapabilities()?.updateModelContext)
    app.updateModelContext({ content: [{ type: 'text', text }] }).catch(() => undefined);
}
