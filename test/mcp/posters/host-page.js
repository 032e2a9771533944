// Runs in the browser as a chat client would: the package's own bridge, and the app in a sandboxed frame.
import { AppBridge, PostMessageTransport } from '@modelcontextprotocol/ext-apps/app-bridge';

window.toldModel = [];

window.showApp = async ({ html, args, result, hostContext }) => {
  const frame = Object.assign(document.createElement('iframe'), { sandbox: 'allow-scripts', title: 'App' });
  frame.style.cssText = 'display: block; width: 100%; border: 0';
  document.body.append(frame);
  const capabilities = { serverTools: {}, updateModelContext: { text: {} } };
  const bridge = new AppBridge(null, { name: 'host', version: '1' }, capabilities, { hostContext });
  window.bridge = bridge;
  bridge.oncalltool = (params) => window.callTool(params);
  bridge.onupdatemodelcontext = async ({ content }) => {
    window.toldModel.push(content[0].text);
    return {};
  };
  bridge.addEventListener('sizechange', ({ height }) => frame.style.setProperty('height', `${height}px`));
  bridge.addEventListener('initialized', async () => {
    await bridge.sendToolInput({ arguments: args });
    await bridge.sendToolResult(result);
  });
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html;
};
