"""A trained model, and its file: a zip of plain arrays with a JSON header, never a pickle."""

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
from ..scoring.lexicon import Lexicon, Weights
from ..scoring.ranker import Blend

FORMAT = 1  # Raise it when an array or a signal of the ranker changes its meaning, and go on reading the older ones.
PRETRAINED = Path(__file__).parents[1] / "pretrained" / "model.npz"
WEIGHT_PARTS = ("votes", "usefulness", "topic", "polarity", "word_order")
_SHORTEST_MARKED = 100  # characters; different people write the same short review

_Arrays = Mapping[str, NDArray[Any]]


@dataclass(frozen=True, eq=False)
class Model:
    name: str  # `date`, and a hash of everything else.
    date: str  # Of the newest review that it learned from, so that the same data gives the same file.
    card: str  # Markdown
    lexicon: Lexicon
    gain: GainTable
    votes: Weights
    usefulness: Weights
    topic: Weights
    polarity: Weights
    word_order: Weights
    blend: Blend
    feature_weights: dict[str, dict[str, int]]  # By dictionary and feature.
    marks: Ints  # The lowest of `text_marks` among the reviews that it learned from.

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
    blend: dict[str, float]
    feature_weights: dict[str, dict[str, int]]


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
    (folder / "card.md").write_text(model.card, "utf-8", newline="\n")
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
    gain, parts = model.gain, {name: getattr(model, name) for name in WEIGHT_PARTS}
    header = _Header(
        format=FORMAT,
        name=model.name,
        date=model.date,
        card=model.card,
        gain_scale=(gain.centre, gain.scale, gain.threshold),
        biases={name: weights.bias for name, weights in parts.items()},
        blend=model.blend.weights,
        feature_weights=model.feature_weights,
    )
    return {
        "header": np.frombuffer(msgspec.json.encode(header, order="sorted"), np.uint8),
        "words": np.frombuffer(model.lexicon.spellings.encode(), np.uint8),
        "pairs": model.lexicon.pairs.astype(np.uint16),
        "term_of_word": gain.term_of_word,
        "gains": gain.gains,
        "percentiles": model.blend.percentiles,
        "marks": model.marks,
        **{f"{name}_words": weights.words for name, weights in parts.items()},
        **{f"{name}_pairs": weights.pairs for name, weights in parts.items()},
    }


def _from_arrays(arrays: _Arrays) -> Model:
    header = msgspec.json.decode(arrays["header"].tobytes(), type=_Header)
    return Model(
        name=header.name,
        date=header.date,
        card=header.card,
        lexicon=Lexicon(arrays["words"].tobytes().decode(), arrays["pairs"]),
        gain=GainTable(arrays["term_of_word"], arrays["gains"], *header.gain_scale),
        blend=Blend(header.blend, arrays["percentiles"]),
        feature_weights=header.feature_weights,
        marks=arrays["marks"],
        **{n: Weights(arrays[f"{n}_words"], arrays[f"{n}_pairs"], header.biases[n]) for n in WEIGHT_PARTS},
    )
