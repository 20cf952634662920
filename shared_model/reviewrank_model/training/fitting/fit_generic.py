"""Fits the test that tells model-written generic reviews from real ones."""

import random
from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from ...encoder.sentence_model import shipped_sentence_model
from ...schema import Review
from ...scoring.evidence import Evidence, gather
from ...scoring.generic import SHORTEST, UNIVERSAL_TOPICS, GenericTest, mean_embedding
from ...text.clauses import split_sentences
from ...text.document import read_document
from ...text.language import ENGLISH, detect_language
from ..encoder.labels import Labelled

_JOINED = (2, 2, 3, 5) * 36  # How many generic reviews make each long one, so that length does not tell the two apart.
_OBSERVATIONS = (3, 4, 6, 10) * 60  # How many each hard negative has.
_GENERIC_WEIGHT = 3  # Some of the real reviews are generic too.
_NO_KIND = ("general", "service")  # Any product's review may speak of the seller.
_FEWEST_OF_A_KIND = 20


def fit_generic(generic: Sequence[str], written: Sequence[Labelled], real: Sequence[tuple[str, str]]) -> GenericTest:
    """`written` are model-written sentences. Each real review comes with the name of its kind of product."""
    negatives = [(found, kind) for text, kind in real for found in _long_enough(text)]
    rng, english = random.Random(0), [text for text in generic if detect_language(text) == ENGLISH]
    joined = [" ".join(rng.sample(english, count)) for count in _JOINED]
    positives = [found for text in [*generic, *joined] for found in _long_enough(text)]

    kinds = [kind for _, kind in negatives]
    known = [(own, kind) for own, kind in negatives if kind not in _NO_KIND and kinds.count(kind) >= _FEWEST_OF_A_KIND]
    of_kinds = LogisticRegression(C=20, class_weight="balanced", max_iter=500)
    of_kinds.fit([mean_embedding(own) for own, _ in known], [kind for _, kind in known])
    test = GenericTest(_weights(of_kinds), [])

    accounts = [found for text in _accounts(written, english, rng) for found in _long_enough(text)]
    rows = np.array([test.describe(own)[:-1] for own in [*positives, *accounts, *(own for own, _ in negatives)]])
    of_generic = LogisticRegression(C=3, class_weight={True: _GENERIC_WEIGHT}, max_iter=2000)
    [test.weights] = _weights(of_generic.fit(rows, np.arange(len(rows)) < len(positives)))
    return test


def _accounts(written: Sequence[Labelled], generic: Sequence[str], rng: random.Random) -> list[str]:
    """Hard negatives, in the same style: concrete observations on what every product has, with some generic padding."""
    concrete = [
        text
        for text, language, label in written
        if language == ENGLISH and label.specificity >= 2 and label.topics and label.topics.keys() <= UNIVERSAL_TOPICS
    ]
    padding = [text[a:b] for text in generic for a, b in split_sentences(text, (0, len(text)), ENGLISH)]
    return [" ".join(rng.sample(concrete, count) + rng.sample(padding, count // 2)) for count in _OBSERVATIONS]


def _long_enough(text: str) -> list[Evidence]:
    found = gather([read_document(Review("", text))], shipped_sentence_model())
    return [own for own in found if own.clauses.tokens.sum() > SHORTEST]


def _weights(regression: LogisticRegression) -> list[list[float]]:
    rows: list[list[float]] = np.column_stack([regression.coef_, regression.intercept_]).astype(float).round(2).tolist()
    return rows
