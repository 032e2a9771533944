import { EMBY } from './device.ts';

/** A `universal` player, which stands for any other TV. It reads a sensor that the device keeps up to date. */
export async function startUniversal(device, _host, remoteControl) {
  const sensor = device.entityId.replace('media_player', 'sensor');
  const report = (core) =>
    core.post(`/api/states/${sensor}`, {
      state: device.isOn ? 'on' : 'off',
      attributes: { source: device.source, source_list: ['Home', 'Netflix', EMBY] },
    });
  return {
    player: {
      platform: 'universal',
      name: device.name,
      unique_id: device.entityId,
      device_class: 'tv',
      attributes: { state: sensor, source: `${sensor}|source`, source_list: `${sensor}|source_list` },
      commands: {
        turn_on: remoteControl.action(device, 'turnOn'),
        turn_off: remoteControl.action(device, 'powerOff'),
        select_source: remoteControl.action(device, 'open', '{{ source }}'),
      },
    },
    async addTo(core) {
      // What is missed while Core is down is made good by `onCoreStart`.
      device.on('change', () => report(core).catch(() => {}));
      await report(core);
      return core.entity('media_player', { unique_id: device.entityId });
    },
    onCoreStart: report,
  };
}
