"""Sentences about titles drawn at random from the catalogue."""

import json
import random
import re
from collections import Counter
from pathlib import Path

WATCH = [
    "Watch {}.",
    "Watch {}.",
    "Play {}.",
    "Put on {} in the lounge.",
    "I want to watch {}.",
    "Can we watch {}, please?",
    "Could you put {} on?",
    "Play {} on Emby.",
]
LISTEN = [
    "Play {}.",
    "Play {}.",
    "Listen to {}.",
    "Put on {} in the kitchen.",
    "I'd like to hear {}.",
    "Can you play {}, please?",
    "Play {} on Emby.",
]

# Each half has this many sentences: (kind, whether the library holds the title, count, what is said of the title).
MIX = [
    ("film", True, 100, ["{title}"]),
    ("series", True, 36, ["{title}"]),
    ("episode-number", True, 18, ["{series} season {season} episode {number}"]),
    ("episode-title", True, 12, ["the {series} episode {title}", "{series}, {title}"]),
    ("song", True, 56, ["{title} by {artist}"]),
    ("album", True, 20, ["the album {title} by {artist}", "the album {title}"]),
    ("artist", True, 30, ["{title}", "some {title}", "music by {title}"]),
    ("film", False, 24, ["{title}"]),
    ("series", False, 8, ["{title}"]),
    ("song", False, 16, ["{title} by {artist}"]),
]
MUSIC = {"song", "album", "artist"}
LAST_LATIN_LETTER = "\u024f"


def as_said(title: str) -> str:
    """Nobody says "- 2011 Remaster" or "(feat. ...)"."""
    return re.sub(r"\s+(- |[(\[]).*", "", title)


def read_titles(catalogue: Path) -> dict[str, list[dict]]:
    def rows(name: str) -> list[dict]:
        return [json.loads(line) for line in (catalogue / f"{name}.jsonl").read_text("utf-8").split("\n") if line]

    tracks = rows("tracks")
    episodes = [
        {"type": "Episode", **{key: row[key] for key in ("title", "series", "season", "number")}}
        for row in rows("episodes")
        if row["season"] > 0
    ]
    # There is one album and one artist for each track, so the better stocked are asked for more often.
    return {
        "film": [{"type": "Movie", "title": row["title"]} for row in rows("films")],
        "series": [{"type": "Series", "title": row["title"]} for row in rows("series")],
        "episode-number": episodes,
        "episode-title": episodes,
        "song": [{"type": "Audio", "title": row["title"], "artist": row["artist"]} for row in tracks],
        "album": [{"type": "MusicAlbum", "title": row["album"], "artist": row["artist"]} for row in tracks],
        "artist": [{"type": "MusicArtist", "title": row["artist"]} for row in tracks],
    }


def draw_halves(catalogue: Path, chance: random.Random) -> tuple[list[dict], list[dict]]:
    """Two lists with the same mix, and no title twice."""
    titles = read_titles(catalogue)

    def name_of(meant: dict) -> str:
        return re.sub(r"\W", "", as_said(meant["title"]).lower())

    namesakes = Counter(name_of(meant) for of_kind in titles.values() for meant in of_kind)
    drawn = set()

    def draw(kind: str, held: bool, wordings: list[str]) -> dict:
        while True:
            meant = chance.choice(titles[kind])
            name = name_of(meant)
            is_sayable = name and max(filter(str.isalpha, "".join(map(str, meant.values())))) <= LAST_LATIN_LETTER
            if is_sayable and name not in drawn and (held or namesakes[name] == 1):
                break
        drawn.add(name)
        is_music = kind in MUSIC
        words = chance.choice(wordings).format(
            **{**meant, "title": as_said(meant["title"]) if is_music else meant["title"]}
        )
        return {
            "sentence": chance.choice(LISTEN if is_music else WATCH).format(words),
            "kind": kind,
            "area": "Kitchen" if is_music else "Lounge",
            "meant": meant,
            "held": held,
        }

    def half() -> list[dict]:
        rows = [draw(kind, held, wordings) for kind, held, count, wordings in MIX for _ in range(count)]
        chance.shuffle(rows)
        return rows

    return half(), half()
