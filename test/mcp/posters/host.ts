import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { buildSync } from 'esbuild';

/** What a host allows an app that declares no domains. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

let hostScript;

/** Calls a tool as a model would, and shows the result in the page that the tool names. */
export async function showInHost(page, { client }, name, args = {}, hostContext = { theme: 'light' }) {
  const entryPoints = [fileURLToPath(new URL('host-page.js', import.meta.url))];
  hostScript ??= buildSync({ entryPoints, bundle: true, minify: true, write: false }).outputFiles[0].text;
  const tool = (await client.listTools()).tools.find((one) => one.name === name);
  const [{ text: html }] = (await client.readResource({ uri: tool._meta.ui.resourceUri })).contents;
  const result = await client.callTool({ name, arguments: args });

  const [calls, received, problems] = [[], [html, result], []];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('request', (request) => problems.push(request.url()));
  await page.exposeFunction('callTool', async (params) => {
    calls.push(params);
    const answer = await client.callTool(params);
    received.push(answer);
    return answer;
  });
  await page.setContent('<body style="margin: 0">');
  await page.addScriptTag({ content: hostScript });
  const confined = html.replace('<head>', `<head><meta http-equiv="content-security-policy" content="${POLICY}">`);
  await page.evaluate((shown) => window.showApp(shown), { html: confined, args, result, hostContext });
  const app = await (await page.$('iframe')).contentFrame();
  await app.locator('main').waitFor();
  return {
    app,
    received,
    problems,
    argumentsOf: (tool) => calls.filter(({ name }) => name === tool).map((call) => call.arguments),
  };
}

export async function accessibilityFaults(frame) {
  await frame.evaluate(axe.source);
  // The heading belongs to the chat around it.
  const { violations } = await frame.evaluate("axe.run({ rules: { 'page-has-heading-one': { enabled: false } } })");
  return violations.map(({ id }) => id);
}
