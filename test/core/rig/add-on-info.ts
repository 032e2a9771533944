const all = (value, keys) => Object.fromEntries(keys.split(/\s+/).map((key) => [key, value]));

/** Core's client of the Supervisor refuses a description of an add-on that lacks any of these. */
export const ADD_ON_INFO = {
  ...all(
    false,
    `advanced build icon logo update_available documentation auth_api docker_api full_access host_network host_pid
    signed hassio_api detached host_ipc host_uts host_dbus changelog stdin gpio usb uart kernel_modules devicetree udev
    video audio auto_update watchdog system_managed`,
  ),
  ...all(
    null,
    `homeassistant url long_description schema network_description webui ingress_entry ingress_url ingress_port
    ingress_panel audio_input audio_output system_managed_config_entry`,
  ),
  ...all(true, 'available homeassistant_api ingress protected'),
  ...all([], 'arch dns machine privileged services devices'),
  ...all('1', 'version version_latest'),
  ...all('auto', 'boot boot_config'),
  ...all('default', 'apparmor hassio_role'),
  name: 'Emby MCP',
  description: '',
  repository: 'local',
  stage: 'stable',
  state: 'started',
  startup: 'services',
  rating: 7,
  discovery: ['mcp'],
  translations: {},
};
