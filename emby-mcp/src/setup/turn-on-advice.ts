import { integrationOf } from '../home-assistant/integrations.ts';
import { type Finding, fault } from './check.ts';
import type { Entity } from './entities.ts';

/** What each make calls the setting that keeps its network port listening in standby. */
const STANDBY_SETTINGS: Readonly<Record<string, string>> = {
  webostv: '“TV On With Mobile” (on older sets, “Mobile TV On”)',
  samsungtv: '“Power On with Mobile”, in the expert settings of the network',
};

/** For an entity that Home Assistant has no way to turn on: what its owner must add. */
export function cannotBeTurnedOn({ name, deviceName = name, platform = '', macAddresses = [] }: Entity): Finding {
  if (integrationOf(platform)?.turnsOn !== 'automation') {
    return fault(
      `Home Assistant cannot turn on ${name}. Add a Universal media player that wraps it, with a turn_on command (Wake-on-LAN, HDMI-CEC or infrared), and link that instead.`,
    );
  }
  const [mac] = macAddresses;
  const address = mac ? `the MAC address ${mac}` : "the MAC address from the TV's network settings";
  return {
    ...fault(`Home Assistant cannot turn on ${name} yet. It needs an automation that sends it Wake-on-LAN.`),
    steps: [
      `In the TV's own settings, turn on ${STANDBY_SETTINGS[platform] ?? 'waking over the network'}.`,
      `In Home Assistant, under Settings → Devices & services, add the integration “Wake on LAN” with ${address}. That makes a button.`,
      `Under Settings → Automations & scenes, create an automation. As its trigger choose Device, then ${deviceName}, then “Device is requested to turn on”.`,
      'As its action choose “Press button” and the new button, and save.',
    ],
  };
}
