"""A satellite that hears what the action `scripted_voice.say` gives it, and lists what it announced unasked."""

from collections.abc import AsyncIterator

from homeassistant.components.assist_pipeline import PipelineEvent
from homeassistant.components.assist_satellite import (
    AssistSatelliteAnnouncement,
    AssistSatelliteConfiguration,
    AssistSatelliteEntity,
    AssistSatelliteEntityFeature,
)
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from . import DOMAIN, VoiceEntry


async def async_setup_entry(hass: HomeAssistant, entry: VoiceEntry, add: AddConfigEntryEntitiesCallback) -> None:
    satellite = Satellite(entry)
    add([satellite])
    hass.services.async_register(DOMAIN, "say", satellite.hear, supports_response=SupportsResponse.ONLY)


async def silence() -> AsyncIterator[bytes]:
    yield bytes(320)


class Satellite(AssistSatelliteEntity):
    _attr_has_entity_name = True
    _attr_name = None
    _attr_supported_features = AssistSatelliteEntityFeature.ANNOUNCE | AssistSatelliteEntityFeature.START_CONVERSATION

    def __init__(self, entry: VoiceEntry) -> None:
        self._attr_unique_id = entry.entry_id
        self._attr_device_info = DeviceInfo(identifiers={(DOMAIN, entry.entry_id)}, name="Satellite")
        self._attr_tts_options = {"preferred_format": "wav"}
        self._attr_extra_state_attributes = {"announced": []}
        self._sentences = entry.runtime_data
        self._events: dict[str, object] = {}

    async def hear(self, call: ServiceCall) -> ServiceResponse:
        """Runs the preferred pipeline on a sentence, and answers with the data of its events by type."""
        events = self._events = {}
        self._sentences.append(call.data["sentence"])
        await self.async_accept_pipeline_from_satellite(silence())
        self.tts_response_finished()
        return events

    def on_pipeline_event(self, event: PipelineEvent) -> None:
        self._events[event.type.value] = event.data

    async def async_announce(self, announcement: AssistSatelliteAnnouncement) -> None:
        earlier = self._attr_extra_state_attributes["announced"]
        self._attr_extra_state_attributes = {"announced": [*earlier, announcement.message]}
        self.async_write_ha_state()

    async def async_start_conversation(self, start_announcement: AssistSatelliteAnnouncement) -> None:
        await self.async_announce(start_announcement)

    def async_get_configuration(self) -> AssistSatelliteConfiguration:
        return AssistSatelliteConfiguration(available_wake_words=[], active_wake_words=[], max_active_wake_words=0)

    async def async_set_configuration(self, config: AssistSatelliteConfiguration) -> None:
        """It has no wake words to set."""
