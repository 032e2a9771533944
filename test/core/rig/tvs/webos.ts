import { WebSocketServer } from 'ws';
import { serve } from '../serve.ts';
import { EMBY } from './device.ts';

const APPS = [
  { id: 'com.webos.app.home', title: 'Home' },
  { id: 'netflix', title: 'Netflix' },
  { id: 'com.emby.app', title: EMBY },
].map((app) => ({ ...app, largeIcon: '', icon: '' }));

/** The payload for each request, by the last word of its URI. */
const payloads = (device, host) => ({
  getSystemInfo: { modelName: 'OLED55', serialNumber: host },
  getCurrentSWInformation: { major_ver: '04', minor_ver: '40' },
  getPointerInputSocket: { socketPath: `ws://${host}:3000/input` },
  getPowerState: { state: 'Active' },
  getForegroundAppInfo: { appId: APPS.find(({ title }) => title === device.source).id },
  listLaunchPoints: { launchPoints: APPS },
  getExternalInputList: { devices: [] },
  getStatus: { mute: false },
  getVolume: { volume: 30 },
  getSoundOutput: { soundOutput: 'tv_speaker' },
});

function converse(socket, device, host) {
  const subscriptions = [];
  const send = (type, id, payload) => socket.send(JSON.stringify({ type, id, payload }));
  const respond = ({ id, uri }) =>
    send('response', id, { returnValue: true, ...payloads(device, host)[uri.split('/').at(-1)] });
  const onChange = () => (device.isOn ? subscriptions.forEach(respond) : socket.terminate());
  device.on('change', onChange);
  socket.on('close', () => device.off('change', onChange));
  socket.on('message', (frame) => {
    const message = JSON.parse(frame);
    const { type, id, uri, payload } = message;
    if (type === 'hello') return send('hello', id, { deviceUUID: host });
    if (type === 'register') {
      if (!payload['client-key']) send('response', id, { pairingType: 'PROMPT' });
      return send('registered', id, { 'client-key': 'paired' });
    }
    if (type === 'subscribe') subscriptions.push(message);
    respond(message);
    if (uri.endsWith('/launch')) device.open(APPS.find((app) => app.id === payload.id).title);
    if (uri.endsWith('/turnOff')) device.powerOff();
  });
}

/** An LG TV for Core's own `webostv` integration. Off, it takes no connection, and only an automation can wake it. */
export async function startWebOs(device, host, remoteControl) {
  const { server, close } = await serve(() => [404], { host, port: 3000 });
  const sockets = new WebSocketServer({ noServer: true });
  server.on('upgrade', (request, stream, head) => {
    if (device.isOn) sockets.handleUpgrade(request, stream, head, (socket) => converse(socket, device, host));
    else stream.destroy();
  });
  return {
    async addTo(core) {
      const config_entry_id = await core.addIntegration('webostv', { host }, {});
      const entity = await core.entity('media_player', { config_entry_id });
      await core.saveAutomation(`wake_${config_entry_id}`, {
        triggers: [{ trigger: 'webostv.turn_on', device_id: entity.device_id }],
        actions: [remoteControl.action(device, 'turnOn')],
      });
      return entity;
    },
    close,
  };
}
