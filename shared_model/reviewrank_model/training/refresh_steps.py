"""The steps of a refresh before and after fitting: choosing the training data, and saving the model."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..errors import ModelError
from ..reading.record import Record
from ..storage import store
from ..storage.model_file import CARD_NAME, PRETRAINED, Model, save_model
from .checking.comparing import paired_reviews
from .data.corpus import Corpus
from .fitting.feature_weights import by_kind
from .fitting.fit_votes import count_usable_votes
from .fitting.plan import Plan, count_large, make_plan
from .metrics.pair_accuracy import MIN_PRODUCTS
from .streaming.stream import Split


class CorpusSummary(NamedTuple):
    """What `refresh --check` reports: the size of a corpus, and which parts can be trained on it."""

    reviews: int
    unhelpful: int
    helpful: int
    usable_votes: int  # Sampled reviews with votes that can be trained on.
    kinds: int
    plan: Plan


def summarise_corpus(corpus: Corpus) -> CorpusSummary:
    kinds = by_kind(corpus.sample)
    unhelpful, helpful = corpus.counts.reviews.tolist()
    return CorpusSummary(
        reviews=sum(corpus.sources.values()),
        unhelpful=unhelpful,
        helpful=helpful,
        usable_votes=count_usable_votes(corpus.sample),
        kinds=count_large(kinds),
        plan=make_plan(corpus, kinds),
    )


def comparable_products(held_out: Sequence[Record]) -> int:
    return len({review.product_id for review in paired_reviews(held_out)})


def choose_held_out(split: Split) -> tuple[Corpus, list[Record]]:
    """What to learn from, and what to compare on. Products too few for a comparison are learned from instead."""
    if comparable_products(split.held_out.sample) < MIN_PRODUCTS:
        return split.whole(), split.held_out.sample
    return split.training, split.held_out.sample


def install(model: Model, replacing: Path) -> None:
    store.install(model.name, _contents(model)[PRETRAINED.name], replacing)


def export(model: Model, folder: Path, replace: bool) -> None:
    """A model that is already in the folder stays whole until the new one is."""
    contents = _contents(model)
    if not replace:
        require_vacant(folder)  # Another refresh may have finished meanwhile.
    for name, content in contents.items():
        store.write_atomically(folder / name, content)


def files_in_the_way(folder: Path) -> list[str]:
    return [name for name in (PRETRAINED.name, CARD_NAME) if os.path.lexists(folder / name)]


def require_vacant(folder: Path) -> None:
    if names := files_in_the_way(folder):
        raise ModelError(f"{folder} already holds {' and '.join(names)}. Choose another folder, or add --force.")


def require_writable(folder: Path) -> None:
    """Fails before training, rather than after it, if the model could not be saved."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ModelError(f"Cannot write in {folder}: {error.strerror}.") from error


def _contents(model: Model) -> dict[str, bytes]:
    """The model's files by name, model.npz first."""
    try:
        with tempfile.TemporaryDirectory() as folder:
            save_model(model, Path(folder))
            return {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir(), reverse=True)}
    except OSError as error:
        raise ModelError(f"Cannot write the new model: {error.strerror}. The model in use is unchanged.") from error
