"""Speech-to-text that recognises whatever the satellite was told to hear."""

from collections.abc import AsyncIterable

from homeassistant.components import stt
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from . import VoiceEntry


async def async_setup_entry(hass: HomeAssistant, entry: VoiceEntry, add: AddConfigEntryEntitiesCallback) -> None:
    add([Recogniser(entry.runtime_data)])


class Recogniser(stt.SpeechToTextEntity):
    _attr_name = "Scripted"
    supported_languages = ("en", "de")
    supported_formats = (stt.AudioFormats.WAV,)
    supported_codecs = (stt.AudioCodecs.PCM,)
    supported_bit_rates = (stt.AudioBitRates.BITRATE_16,)
    supported_sample_rates = (stt.AudioSampleRates.SAMPLERATE_16000,)
    supported_channels = (stt.AudioChannels.CHANNEL_MONO,)

    def __init__(self, sentences: list[str]) -> None:
        self._sentences = sentences

    async def async_process_audio_stream(
        self, metadata: stt.SpeechMetadata, stream: AsyncIterable[bytes]
    ) -> stt.SpeechResult:
        return stt.SpeechResult(self._sentences.pop(0), stt.SpeechResultState.SUCCESS)
