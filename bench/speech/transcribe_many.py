"""Prints more transcripts, to fit the matcher's weights to. No title of the two measured halves is among them.

Whisper takes as long for one sentence as for half a minute, so it hears several at once.
"""

import argparse
import json
import random
import tempfile
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel
from sentences import draw_halves
from transcribe import NOISE_LEVELS, SEED, VOICES, load_voice, speak, with_pink_noise
from whisper_base import convert

ROWS = 1360
# Each gives about 500 sentences.
DRAWS = 4
AT_ONCE = 8
# The third voice takes five times as long to speak.
VOICE_TURNS = [0, 1, 0, 1, 0, 1, 2]


def split_like(sentences: list[str], transcript: str) -> list[str]:
    """The transcript, cut between the words that lie nearest to where each sentence begins."""
    blocks = SequenceMatcher(None, " ".join(sentences).lower(), transcript.lower(), False).get_opcodes()
    starts = [at for at in range(1, len(transcript)) if transcript[at - 1] == " "]
    cuts = []
    for count in range(1, len(sentences)):
        said = len(" ".join(sentences[:count])) + 1
        near = next(min(j1 + said - i1, j2) for _, i1, i2, j1, j2 in blocks if said < i2)
        cuts.append(min(starts, key=lambda at: abs(at - near) - 4 * (transcript[at - 2] in ".?!"), default=0))
    return [transcript[start:end].strip() for start, end in pairwise([0, *cuts, len(transcript)])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("catalogue", type=Path, help="the folder that holds films.jsonl")
    arguments = parser.parse_args()
    taken = {row["meant"]["title"] for half in draw_halves(arguments.catalogue, random.Random(SEED)) for row in half}
    draws = [draw_halves(arguments.catalogue, random.Random(seed)) for seed in range(DRAWS)]
    rows = [
        row for draw in draws for half in draw for row in half if row["held"] and row["meant"]["title"] not in taken
    ]
    chance = np.random.default_rng(0)
    voices = [load_voice(name) for name in VOICES]
    with tempfile.TemporaryDirectory() as folder:
        convert(Path(folder))
        whisper = WhisperModel(folder, device="cpu", compute_type="int8", cpu_threads=1)

    for turn, start in enumerate(range(0, ROWS, AT_ONCE)):
        batch = rows[start : start + AT_ONCE]
        sentences = [row["sentence"] for row in batch]
        audio = np.concatenate([speak(voices[VOICE_TURNS[turn % len(VOICE_TURNS)]], each) for each in sentences])
        if snr_db := NOISE_LEVELS[turn % len(NOISE_LEVELS)]:
            audio = with_pink_noise(audio, snr_db, chance)
        segments, _ = whisper.transcribe(audio, language="en", beam_size=1, temperature=0)
        transcript = " ".join(segment.text.strip() for segment in segments)
        for row, heard in zip(batch, split_like(sentences, transcript), strict=True):
            print(json.dumps(row | {"transcript": heard}, ensure_ascii=False), flush=True)


if __name__ == "__main__":
    main()
