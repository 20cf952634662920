"""The word model, which `refresh` trains, and its file: a zip of plain arrays with a JSON header, never a pickle."""

import hashlib
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from ..arrays import Bools, Ints
from ..errors import ModelError
from ..scoring.gain import GainTable
from ..scoring.lexicon import Lexicon
from ..scoring.vote_weights import VoteWeights

FORMAT = 2  # Raise it when an array changes its meaning, and go on reading the older ones.
PRETRAINED = Path(__file__).parents[1] / "pretrained" / "model.npz"
CARD_NAME = "card.md"
_FORMAT_1_MEDIAN = 1.882862  # Of the blend in the model that was shipped in that format.
_SHORTEST_MARKED = 100  # characters; different people write the same short review

_Arrays = Mapping[str, NDArray[Any]]


@dataclass(frozen=True, eq=False)
class Model:
    name: str  # `date`, and a hash of everything else.
    date: str  # Of the newest review that it learned from, so that the same data gives the same file.
    card: str  # Markdown
    lexicon: Lexicon
    gain: GainTable
    votes: VoteWeights
    feature_weights: dict[str, dict[str, int]]  # By dictionary and feature.
    marks: Ints  # The lowest of `text_marks` among the reviews that it learned from.
    stored_format: int = FORMAT

    def recognises(self, texts: Iterable[str]) -> Bools:
        """For each of these reviews that `marks` would hold, whether the model learned from it."""
        marks = text_marks(texts)
        return np.isin(marks[marks <= self.marks.max(initial=0)], self.marks)

    def has_seen(self, texts: Iterable[str]) -> bool:
        """Whether it learned from a tenth or more of these reviews."""
        known = self.recognises(texts)
        return bool(known.any() and known.mean() >= 0.1)


class _Version(msgspec.Struct):
    format: int


class _Header(_Version):
    name: str
    date: str
    card: str
    gain_scale: tuple[float, float, float]  # Centre, scale and threshold.
    biases: dict[str, float]
    feature_weights: dict[str, dict[str, int]]


class _Format1Header(msgspec.Struct):
    blend: dict[str, float]


def text_marks(texts: Iterable[str]) -> Ints:
    """Sorted checksums, from which no text can be recovered."""
    openings = ("".join(text[: 2 * _SHORTEST_MARKED].split()) for text in texts if len(text) >= _SHORTEST_MARKED)
    return np.unique(np.array([zlib.crc32(o[:80].encode(errors="replace")) for o in openings], np.uint32))


def named(model: Model) -> Model:
    digest = hashlib.sha256()
    for array in _to_arrays(replace(model, name="")).values():
        digest.update(array.tobytes())
    return replace(model, name=f"{model.date}-{digest.hexdigest()[:8]}")


def save_model(model: Model, folder: Path) -> Path:
    """Writes model.npz, which holds everything, and card.md for reading. The same model gives the same bytes."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / CARD_NAME).write_text(model.card, "utf-8", newline="\n")
    path = folder / PRETRAINED.name
    np.savez(path, allow_pickle=False, **_to_arrays(model))
    return path


def load_model(path: Path) -> Model:
    """`path` is a model file or its folder."""
    path = path / PRETRAINED.name if path.is_dir() else path
    advice = "Run `reviewrank model rollback`, or install ReviewRank again if this is the shipped model."
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
            version = msgspec.json.decode(arrays["header"].tobytes(), type=_Version).format
            if version > FORMAT:
                raise ModelError(
                    f"The model {path} is of a newer format ({version}) than this ReviewRank reads ({FORMAT}). "
                    "Upgrade ReviewRank, or run `reviewrank model rollback`."
                )
            return _from_arrays(arrays)
    except FileNotFoundError as error:
        raise ModelError(f"The model {path} is missing. {advice}") from error
    except (OSError, EOFError, KeyError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error) as error:
        raise ModelError(f"The model {path} is damaged ({error}). {advice}") from error


def _to_arrays(model: Model) -> _Arrays:
    gain = model.gain
    header = _Header(
        format=FORMAT,
        name=model.name,
        date=model.date,
        card=model.card,
        gain_scale=(gain.centre, gain.scale, gain.threshold),
        biases={"votes": model.votes.bias},
        feature_weights=model.feature_weights,
    )
    return {
        "header": np.frombuffer(msgspec.json.encode(header, order="sorted"), np.uint8),
        "words": np.frombuffer(" ".join(model.lexicon.words).encode(), np.uint8),
        "pairs": model.lexicon.pairs.astype(np.uint16),
        "term_of_word": gain.term_of_word,
        "gains": gain.gains,
        "marks": model.marks,
        "votes_words": model.votes.words,
        "votes_pairs": model.votes.pairs,
    }


def _from_arrays(arrays: _Arrays) -> Model:
    header = msgspec.json.decode(arrays["header"].tobytes(), type=_Header)
    bias = header.biases["votes"] if header.format > 1 else _format_1_bias(arrays)
    return Model(
        name=header.name,
        date=header.date,
        card=header.card,
        lexicon=Lexicon(arrays["words"].tobytes().decode().split(), arrays["pairs"]),
        gain=GainTable(arrays["term_of_word"], arrays["gains"], *header.gain_scale),
        votes=VoteWeights(arrays["votes_words"].ravel(), arrays["votes_pairs"], bias),
        feature_weights=header.feature_weights,
        marks=arrays["marks"],
        stored_format=header.format,
    )


def _format_1_bias(arrays: _Arrays) -> float:
    """Format 1 also held word models of sentences and a blend, which are not read.

    A refresh kept the scores level by moving that blend's percentiles. The same move is now the votes' bias.
    """
    weight = msgspec.json.decode(arrays["header"].tobytes(), type=_Format1Header).blend["votes"]
    return (_FORMAT_1_MEDIAN - float(np.median(arrays["percentiles"]))) / weight
