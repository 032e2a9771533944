"""Only an integration with a config entry can own a device, and so be placed in an area."""

from homeassistant.config_entries import ConfigFlow, ConfigFlowResult

from . import DOMAIN


class ScriptedVoiceFlow(ConfigFlow, domain=DOMAIN):
    async def async_step_user(self, user_input: dict[str, object] | None = None) -> ConfigFlowResult:
        return self.async_create_entry(title="Scripted voice", data={})
