"""Reads the labelled sentences that polarity and sentence usefulness are trained on."""

import gzip
import re
from dataclasses import dataclass
from pathlib import Path

import msgspec

from ...errors import ReviewRankError


class Aspect(msgspec.Struct):
    polarity: str | None = None
    span: tuple[int, int] | None = None  # Where the aspect is named, in characters.
    opinion: str | None = None  # The words that carry the opinion.


class Sentence(msgspec.Struct):
    text: str
    helpful: float | None = None  # 0 to 2
    aspects: list[Aspect] = []


@dataclass(frozen=True)
class Sentences:
    rated: list[Sentence]  # With `helpful`.
    with_opinions: list[Sentence]  # With a positive or negative aspect.
    sources: dict[str, int]


NO_SENTENCES = Sentences([], [], {})


def read_sentences(folder: Path) -> Sentences:
    """Reads every .jsonl and .jsonl.gz file in the folder."""
    rated, with_opinions, sources = [], [], {}
    for path in sorted(path for path in folder.glob("[!.]*") if path.name.lower().endswith((".jsonl", ".jsonl.gz"))):
        sentences = _read(path)
        rated_here = [s for s in sentences if s.helpful is not None]
        opinions_here = [s for s in sentences if any(a.polarity in ("positive", "negative") for a in s.aspects)]
        rated += rated_here
        with_opinions += opinions_here
        if rated_here or opinions_here:
            sources[path.name.partition(".")[0]] = len(rated_here) + len(opinions_here)
    if not sources:
        raise ReviewRankError(
            f'{folder} holds no labelled sentences. Expected .jsonl or .jsonl.gz files whose lines have "text" and '
            'either "helpful" or "aspects".'
        )
    return Sentences(rated, with_opinions, sources)


def _read(path: Path) -> list[Sentence]:
    try:
        content = gzip.decompress(path.read_bytes()) if path.suffix.lower() == ".gz" else path.read_bytes()
        # Pre-tokenised sets write "don 't". Moving the space keeps the spans in place.
        lines = re.sub(r"(?<=\w) ('(?:t|s|m|d|ve|re|ll))\b", r"\1 ", content.decode("utf-8-sig"))
        return msgspec.json.Decoder(Sentence).decode_lines(lines)
    except (OSError, EOFError, ValueError) as error:
        raise ReviewRankError(f"Cannot read the labelled sentences in {path}: {error}") from error
