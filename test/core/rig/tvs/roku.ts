import { serve } from '../serve.ts';
import { EMBY } from './device.ts';

const APPS = { 12: 'Netflix', 44191: EMBY };

const appXml = ([id, name]) => `<app id="${id}" type="appl" version="1.0">${name}</app>`;

function query(device, host, what) {
  const active = Object.entries(APPS).find(([, name]) => name === device.source);
  return {
    'device-info': `<device-info><serial-number>${host}</serial-number><vendor-name>Roku</vendor-name>
      <model-name>Roku Ultra</model-name><user-device-name>${device.name}</user-device-name>
      <power-mode>${device.isOn ? 'PowerOn' : 'DisplayOff'}</power-mode></device-info>`,
    apps: `<apps>${Object.entries(APPS).map(appXml).join('')}</apps>`,
    'active-app': `<active-app>${active ? appXml(active) : '<app>Roku</app>'}</active-app>`,
    'media-player': '<player error="false" state="close"/>',
  }[what];
}

/** A Roku's External Control Protocol, for Core's own `roku` integration. It answers in standby too. */
export async function startRoku(device, host) {
  const answer = ({ url }) => {
    const [, verb, what] = url.split(/[/?]/);
    if (verb === 'query') return [200, query(device, host, what), 'text/xml'];
    if (verb === 'launch') device.open(APPS[what]);
    if (what === 'PowerOn') device.turnOn();
    if (what === 'PowerOff') device.powerOff();
    return [200, '', 'text/plain'];
  };
  const { close } = await serve(answer, { host, port: 8060 });
  return {
    addTo: async (core) =>
      core.entity('media_player', { config_entry_id: await core.addIntegration('roku', { host }) }),
    close,
  };
}
