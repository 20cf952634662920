"""Gives unlabelled sentences the predictions of the fine-tuned teacher as targets.

The student soon learns the labelled examples by heart. There is no end to these.
"""

import random
from collections.abc import Iterator, Sequence

from ...encoder.outputs import EMBEDDING_COLUMNS
from .examples import Example, plain
from .held_out import predict_all
from .network import Network
from .objective import VALUES, Pooled, Tokenised
from .public_data import PublicData, grouped

_LONGEST = 1_000  # Characters read of a review.
_OF_A_REVIEW = 4  # Sentences.
_AT_ONCE = 2_000  # Examples.
_TEACHER_SHARE = 0.75
_HEADLINE = VALUES.index("headline")


def unlabelled(data: PublicData, rng: random.Random, count: int) -> Iterator[Example]:
    """English sentences. Each kind of review is drawn by the root of its number, so that rare kinds count."""
    rows = (row | {"kind": f"{row['category']} {(row['rating'] or 3) < 4}"} for row in data.english_reviews)
    kinds = [rng.sample(own, len(own)) for own in grouped(rows, "kind").values()]
    places = ((place / len(own) ** 0.5, row) for own in kinds for place, row in enumerate(own))
    for _, row in sorted(places, key=lambda pair: pair[0]):
        sentences = plain(row["text"][:_LONGEST]).sentences
        for sentence in rng.sample(sentences, min(len(sentences), _OF_A_REVIEW)):
            yield Example([sentence], "en", held_out=False, embedded=False)
            if not (count := count - 1):
                return


def add_soft_targets(texts: Sequence[Tokenised], teacher: Network, student: Network) -> None:
    """A mean of the two networks' logits. Only the student has learned the headline and the embedding."""
    for start in range(0, len(texts), _AT_ONCE):
        some = texts[start : start + _AT_ONCE]
        ours, theirs = predict_all(student, some), predict_all(teacher, some)
        mean = Pooled(*(own.lerp(other, _TEACHER_SHARE) for own, other in zip(ours, theirs, strict=True)))
        mean.values[:, _HEADLINE] = ours.values[:, _HEADLINE]
        mean.clause_means[:, EMBEDDING_COLUMNS] = ours.clause_means[:, EMBEDDING_COLUMNS]
        clauses = mean.clause_means.split([len(example.clauses) for example, _ in some])
        for place, (example, _) in enumerate(some):
            example.soft = [*(part[place, None] for part in mean[:-1]), clauses[place]]
