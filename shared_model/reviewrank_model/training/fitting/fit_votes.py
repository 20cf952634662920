"""Learns from the shop's votes which words make a review helpful, all else being equal.

Votes also reward agreeing with the crowd, and depend on the product and the date. Indicators for those stand beside
the words in the regression and are dropped afterwards, so the words do not learn to bury criticism.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import Ridge
from sklearn.utils.sparsefuncs import inplace_column_scale

from ...arrays import Floats, Ints
from ...reading.record import Record
from ...scoring.lexicon import UNKNOWN, Lexicon
from ...scoring.vote_weights import VoteWeights, fade, word_shares
from ...text.words import STOP
from ..data.votes import SIMILAR_AGE_DAYS, has_upvotes_only, helpful_shares, numbered, product_numbers

_PENALTY = 10.0
_UPVOTE_UNIT = 0.1  # The helpful share that a factor of e in up-votes stands for.
_UPVOTE_WEIGHT = 0.3
_REVIEWS_AT_ONCE = 5_000


class VoteTargets(NamedTuple):
    """The regression targets from one kind of vote. Each array has an entry per review."""

    values: Floats
    sample_weight: Floats  # 0 where the votes say nothing.
    peers: Ints  # Equal for the reviews that are compared with each other.


def vote_targets(records: Sequence[Record]) -> tuple[VoteTargets, VoteTargets]:
    """The helpful share where the shop counts votes both ways, and up-votes where it shows only those.

    Up-votes pile up with traffic and age, so they count only among reviews of one product and of similar age.
    """
    products = product_numbers(records)
    totals = np.array([0 if r.helpful_votes is None else r.total_votes or 0 for r in records], np.float64)
    shares = VoteTargets(helpful_shares(records), totals / (totals + 4), products)

    upvoted = np.array([has_upvotes_only(record) for record in records], np.bool_)
    upvotes = np.log1p([record.helpful_votes or 0 for record in records]) * upvoted
    cohort = numbered(zip(products.tolist(), ((r.day or 0) // SIMILAR_AGE_DAYS for r in records), strict=True))
    lead = upvotes - (np.bincount(cohort, upvotes) / np.maximum(np.bincount(cohort, upvoted), 1))[cohort]
    comparable = upvoted & (np.bincount(cohort, np.abs(lead) * upvoted) > 1e-6)[cohort]
    return shares, VoteTargets(_UPVOTE_UNIT * lead, _UPVOTE_WEIGHT * comparable, cohort)


def count_usable_votes(records: Sequence[Record]) -> int:
    """How many of the reviews have votes that `fit_votes` can learn from."""
    return sum(int(np.count_nonzero(targets.sample_weight)) for targets in vote_targets(records))


def fit_votes(
    lexicon: Lexicon, records: Sequence[Record], texts: Sequence[str], prior: VoteWeights | None
) -> VoteWeights:
    """`texts` are the records' words. With a `prior`, the votes only correct it where they disagree with it."""
    starts = range(0, len(texts), _REVIEWS_AT_ONCE)
    rows = sparse.vstack([_rows(lexicon, texts[start : start + _REVIEWS_AT_ONCE]) for start in starts], format="csr")
    length = np.log1p(np.minimum([text.count(" ") for text in texts], 280) / 10)
    corrections = np.zeros(rows.shape[1])
    start = np.concatenate([prior.words, prior.pairs], dtype=np.float64) if prior else corrections.copy()
    expected, mean_row = rows @ start.astype(np.float32), rows.sum(axis=0) / len(texts)
    pending = [
        (targets, used, rows[used])
        for targets in vote_targets(records)
        if len(used := np.flatnonzero(targets.sample_weight))
    ]
    del rows  # These matrices are the peak of a refresh's memory, so each is freed as soon as it is copied.
    while pending:
        targets, used, words = pending.pop()
        scale = _idf_scale(words)
        inplace_column_scale(words, scale)
        controls = _controls([records[place] for place in used.tolist()], targets.peers[used], length[used])
        words = sparse.hstack([words, controls], format="csr")
        ridge = Ridge(_PENALTY, solver="sparse_cg", tol=1e-3, copy_X=False)
        ridge.fit(words, (targets.values - expected)[used], targets.sample_weight[used])
        corrections += ridge.coef_[: len(scale)] * scale
    of_words, of_pairs = np.split((start + corrections).astype(np.float16), [len(lexicon.words) + 1])
    # A correction also moves the level of these reviews, which their votes say nothing about.
    return VoteWeights(of_words, of_pairs, round(prior.bias - float(mean_row @ corrections), 6) if prior else 0.0)


def _rows(lexicon: Lexicon, texts: Sequence[str]) -> sparse.csr_array:
    """A row per review, as `VoteWeights.score` reads it: a column for each word, then for each pair."""
    each = [lexicon.number_words(f"{text} {STOP}".split()) for text in texts]
    shares = np.concatenate([word_shares(fade(np.arange(len(own)))) for own in each]).astype(np.float32)
    words, review = np.concatenate(each), np.repeat(np.arange(len(each), dtype=np.int32), list(map(len, each)))

    def table(numbers: Ints, columns: int) -> sparse.csr_array:
        used = (numbers != UNKNOWN) & (shares > 0)
        return sparse.csr_array(
            (shares[used], (review[used], numbers[used].astype(np.int32))), (len(each), columns + 1)
        )

    return sparse.hstack(
        [table(words, len(lexicon.words)), table(lexicon.number_pairs(words), len(lexicon.pairs))], "csr"
    )


def _controls(records: Sequence[Record], peers: Ints, length: Floats) -> sparse.csr_array:
    """The larger a column's values, the less it is regularised."""
    groupings = (
        (numbered(r.rating for r in records), 10),
        (numbered((r.source, r.category, r.rating) for r in records), 3),
        (numbered((r.source, (r.day or 0) // 365) for r in records), 3),
        (numbered(peers.tolist()), 1.5),
    )
    indicators = [
        sparse.csr_array((np.full(len(group), size), (np.arange(len(group)), group))) for group, size in groupings
    ]
    return sparse.hstack([*indicators, sparse.csr_array(3 * length[:, None])], format="csr", dtype=np.float32)


def _idf_scale(words: sparse.csr_array) -> Floats:
    """A rare word is regularised less than a common one, by the root of its IDF."""
    reviews_with = np.bincount(words.indices, minlength=words.shape[1])
    scale: Floats = (np.sqrt(np.log((words.shape[0] + 1) / (reviews_with + 1)) + 1) / 2.3).astype(np.float32)
    return scale
