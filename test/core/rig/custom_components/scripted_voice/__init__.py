"""A voice satellite, with speech engines that pass text through, so that a test can talk to Assist."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant

DOMAIN = "scripted_voice"

# The sentences that have been said and not yet recognised.
type VoiceEntry = ConfigEntry[list[str]]


async def async_setup_entry(hass: HomeAssistant, entry: VoiceEntry) -> bool:
    entry.runtime_data = []
    await hass.config_entries.async_forward_entry_setups(entry, [Platform.STT, Platform.TTS, Platform.ASSIST_SATELLITE])
    return True
