"""Speaks sentences with Piper and writes what Whisper base hears to tuning.jsonl and held-out.jsonl."""

import argparse
import io
import json
import random
import tempfile
import wave
from pathlib import Path

import ctranslate2
import numpy as np
import onnxruntime
from faster_whisper import WhisperModel, decode_audio
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice
from sentences import draw_halves
from whisper_base import convert

SEED = 2027
VOICES = ["en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high"]
# Signal-to-noise ratios in dB. Four rows in six have no noise.
NOISE_LEVELS = [None, None, None, None, 20, 10]
SAMPLE_RATE = 16_000


def load_voice(name: str) -> PiperVoice:
    path = f"en/{name.replace('-', '/')}/{name}.onnx"
    model, config = (hf_hub_download("rhasspy/piper-voices", file) for file in (path, f"{path}.json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return PiperVoice(
        session=onnxruntime.InferenceSession(model, options),
        config=PiperConfig.from_dict(json.loads(Path(config).read_text("utf-8"))),
    )


def speak(voice: PiperVoice, sentence: str) -> np.ndarray:
    """The sentence, with the short silence that a satellite records on either side."""
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        # Piper would rhyme Emby with "buy".
        voice.synthesize_wav(sentence.replace("Emby", "Embee"), wav)
    file.seek(0)
    return np.pad(decode_audio(file, SAMPLE_RATE), SAMPLE_RATE // 4)


def with_pink_noise(audio: np.ndarray, snr_db: int, chance: np.random.Generator) -> np.ndarray:
    spectrum = np.fft.rfft(chance.standard_normal(len(audio)))
    # Level below 100 Hz, or most of the power would be too low to hear.
    frequencies = np.maximum(np.fft.rfftfreq(len(audio), 1 / SAMPLE_RATE), 100)
    noise = np.fft.irfft(spectrum / np.sqrt(frequencies), len(audio))
    return (audio + noise * audio.std() / noise.std() / 10 ** (snr_db / 20)).astype(np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("catalogue", type=Path, help="the folder that holds films.jsonl")
    halves = draw_halves(parser.parse_args().catalogue, random.Random(SEED))
    onnxruntime.set_seed(SEED)
    ctranslate2.set_random_seed(SEED)
    chance = np.random.default_rng(SEED)
    voices = {name: load_voice(name) for name in VOICES}
    with tempfile.TemporaryDirectory() as folder:
        convert(Path(folder))
        whisper = WhisperModel(folder, device="cpu", compute_type="int8", cpu_threads=1)

    for name, rows in zip(("tuning", "held-out"), halves, strict=True):
        with (Path(__file__).parent / f"{name}.jsonl").open("w", encoding="utf-8") as file:
            for number, row in enumerate(rows):
                voice = VOICES[number % len(VOICES)]
                snr_db = NOISE_LEVELS[number // len(VOICES) % len(NOISE_LEVELS)]
                audio = speak(voices[voice], row["sentence"])
                if snr_db is not None:
                    audio = with_pink_noise(audio, snr_db, chance)
                segments, _ = whisper.transcribe(audio, language="en", beam_size=1)
                transcript = " ".join(segment.text.strip() for segment in segments)
                heard = {"transcript": transcript, "voice": voice, "snr_db": snr_db}
                print(json.dumps(row | heard, ensure_ascii=False), file=file, flush=True)


if __name__ == "__main__":
    main()
