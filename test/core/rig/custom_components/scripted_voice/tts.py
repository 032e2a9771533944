"""Text-to-speech that makes a moment of silence. Tests read the text instead."""

import io
import wave

from homeassistant.components.tts import TextToSpeechEntity, TtsAudioType
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from . import VoiceEntry


async def async_setup_entry(hass: HomeAssistant, entry: VoiceEntry, add: AddConfigEntryEntitiesCallback) -> None:
    add([Speaker()])


class Speaker(TextToSpeechEntity):
    _attr_name = "Scripted"
    _attr_default_language = "en"
    _attr_supported_languages = ("en", "de")

    def get_tts_audio(self, message: str, language: str, options: dict[str, object]) -> TtsAudioType:
        audio = io.BytesIO()
        with wave.open(audio, "wb") as file:
            file.setparams((1, 2, 16000, 0, "NONE", ""))
            file.writeframes(bytes(3200))
        return "wav", audio.getvalue()
