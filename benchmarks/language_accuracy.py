"""Measures the sentence model on model-written translations of 60 labelled texts, in labels/parallel.

    python -m benchmarks.language_accuracy

It reads every language there, scored or not: a language is added to SUPPORTED when its row holds.

named     Share of texts whose language is named rightly.
polarity  Share of texts with the labelled polarity.
topics    F1 between the topics found and those found in the English text.
order     Spearman correlation of the default score with that of the English text.
shift     Mean score less that of the English texts.
hazards   Hazards flagged, and other texts flagged.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.stats import spearmanr

from reviewrank_model.analysis import Analyser
from reviewrank_model.arrays import Bools, Floats
from reviewrank_model.dictionaries import load_library
from reviewrank_model.encoder.sentence_model import shipped_sentence_model
from reviewrank_model.flags.traits import find_traits
from reviewrank_model.schema import Review
from reviewrank_model.scoring.evidence import gather
from reviewrank_model.scoring.ranker import shipped_blend
from reviewrank_model.storage.model_file import PRETRAINED, load_model
from reviewrank_model.text.document import read_document
from reviewrank_model.training.encoder.labels import read_texts, read_written

TEXTS = Path(__file__).parent.parent / "labels/parallel"
LEAST = {"named": 0.85, "polarity": 0.84, "topics": 0.7, "order": 0.8}
MOST_SHIFT, LEAST_HAZARDS = 5, 0.7


class Reading(NamedTuple):
    languages: list[str]
    praises: Bools
    topics: Bools
    scores: Floats
    hazards: Bools


def read(texts: list[str], analyser: Analyser) -> Reading:
    reviews, blend = [Review("", text) for text in texts], shipped_blend()
    found = gather(list(map(read_document, reviews)), shipped_sentence_model())
    return Reading(
        [own.document.language for own in found],
        np.array([own.clauses.tokens @ own.clauses.polarities @ [-1, 0, 1] > 0 for own in found]),
        np.array([own.clauses.topic_odds.max(axis=0) > 1 for own in found]),
        blend.percentile(np.array([blend.total(analyser.signals(review, None)) for review in reviews])),
        np.array(["safety" in find_traits(own, [], 0) for own in found]),
    )


def main() -> None:
    model = load_model(PRETRAINED)
    analyser = Analyser(model, load_library(None, model.feature_weights))
    originals = list(read_written(TEXTS / "en.txt"))
    praises = np.array([label.polarity == "positive" for _, _, label in originals])
    hazards = np.array(["hazard" in label.tags for _, _, label in originals])
    english = read([text for text, _, _ in originals], analyser)
    print("  ", *(f"{name:>8}" for name in (*LEAST, "shift", "hazards")))
    for path in sorted(TEXTS.glob("*.txt")):
        own = english if path.stem == "en" else read(read_texts(path), analyser)
        figures = {
            "named": own.languages.count(path.stem) / len(originals),
            "polarity": np.mean(own.praises == praises),
            "topics": 2 * (own.topics & english.topics).sum() / (own.topics.sum() + english.topics.sum()),
            "order": spearmanr(own.scores, english.scores).statistic,
        }
        shift, flagged = np.mean(own.scores - english.scores), own.hazards[hazards]
        short = [name for name, least in LEAST.items() if figures[name] < least]
        short += ["shift"] * bool(abs(shift) > MOST_SHIFT) + ["hazards"] * bool(flagged.mean() < LEAST_HAZARDS)
        print(path.stem, *(f"{value:8.2f}" for value in figures.values()), f"{shift:+8.1f}", end="   ")
        print(
            f"{flagged.sum()}/{len(flagged)} +{own.hazards[~hazards].sum()}",
            f"short: {', '.join(short)}" if short else "holds",
        )


if __name__ == "__main__":
    main()
