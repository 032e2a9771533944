import { until } from '../../../support/program.ts';
import { serve } from '../serve.ts';
import { Device } from './device.ts';
import { startRoku } from './roku.ts';
import { startUniversal } from './universal.ts';
import { startWebOs } from './webos.ts';

const FAKES = { roku: startRoku, webostv: startWebOs };

/** Lets an action in Core work a device, as Wake-on-LAN or an infrared blaster would. */
async function startRemoteControl(devices) {
  const { url, close } = await serve((_, body) => {
    const { tv, method, argument } = JSON.parse(body);
    devices.find(({ entityId }) => entityId === tv)[method](argument);
    return [200, {}];
  });
  const payload = '{{ {"tv": tv, "method": method, "argument": argument} | to_json }}';
  return {
    restCommand: { url, method: 'post', payload },
    action: ({ entityId }, method, argument = '') => ({
      action: 'rest_command.remote_control',
      data: { tv: entityId, method, argument },
    }),
    close,
  };
}

/** Fake TVs from the simulator's `TvSpec`s. Any kind but `roku` and `webostv` becomes a `universal` player. */
export async function startTvs(specs) {
  const devices = specs.map((spec) => new Device(spec));
  const remoteControl = await startRemoteControl(devices);
  const fakes = await Promise.all(
    specs.map(({ kind }, index) =>
      (FAKES[kind] ?? startUniversal)(devices[index], `127.0.1.${index + 1}`, remoteControl),
    ),
  );
  return {
    devices,
    players: fakes.flatMap(({ player }) => player ?? []),
    restCommands: { remote_control: remoteControl.restCommand },
    async addTo(core) {
      for (const [index, { entityId, area, off }] of specs.entries()) {
        const entity = await fakes[index].addTo(core);
        if (area) await core.place(entity, area);
        if (entity.entity_id !== entityId)
          await core.command('config/entity_registry/update', { entity_id: entity.entity_id, new_entity_id: entityId });
        await until(() => core.state(entityId).catch(() => false));
        if (off) await core.post('/api/services/media_player/turn_off', { entity_id: entityId });
      }
    },
    onCoreStart: (core) => Promise.all(fakes.map((fake) => fake.onCoreStart?.(core))),
    close() {
      for (const device of devices) device.powerOff();
      for (const part of [remoteControl, ...fakes]) part.close?.();
    },
  };
}
