"""The helpfulness gain of each term (Zhang & Tran, equations 3 to 7), its normalisation and its threshold."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.special import entr

from ...arrays import Floats, Ints
from ...reading.record import Record
from ...scoring.gain import GainTable
from ...scoring.lexicon import Lexicon
from ...text.words import review_words
from ..data.term_counts import SHARE_UNIT, TermCounts, term_of
from ..data.votes import HELPFUL_ABOVE, helpful_shares, is_voted
from .english import WordsOf

_BASE_REVIEWS = 20_000  # The voted reviews that the current gains are taken to stand for.


def term_gains(counts: TermCounts) -> Floats:
    """Equation 7, in bits. Each class weighs a half, as in the paper's balanced sample; both must occur."""
    present = counts.reviews_with / (2 * counts.reviews)  # Pr(s, t)
    information_gain = 1 - _weighted_entropy(present) - _weighted_entropy(0.5 - present)  # Equation 6; H(S) is 1 bit.
    mean_helpfulness = (counts.shares_with / SHARE_UNIT / (2 * counts.reviews)).sum(axis=1) / present.sum(axis=1)
    gains: Floats = information_gain * np.where(present[:, 0] < present[:, 1], mean_helpfulness, mean_helpfulness - 1)
    return gains


def fit_gain(
    counts: TermCounts, lexicon: Lexicon, records: Sequence[Record], words_of: WordsOf = review_words
) -> GainTable:
    """`records` are the counted reviews, or a sample of them with both classes; they set the scale and threshold."""
    table = GainTable(*_tabulate(_gain_by_term(counts), lexicon), centre=0.0, scale=1.0, threshold=0.0)
    voted = [record for record in records if is_voted(record)]
    scores = np.array([table.score(lexicon.number_words(words_of(record))) for record in voted])
    helpful = helpful_shares(voted) > HELPFUL_ABOVE
    # Section 4.3 takes the k-th best score, k being the number of helpful reviews. With balanced classes that is
    # the median. Whole-number weights keep the halfway point exact.
    weights = np.where(helpful, (~helpful).sum(), helpful.sum())
    high, median, low = -np.quantile(-scores, [0.25, 0.5, 0.75], weights=weights, method="inverted_cdf")
    return replace(table, centre=float(median), scale=float(high - low) or 1.0, threshold=float(median))


def correct_gain(base: GainTable, counts: TermCounts, lexicon: Lexicon) -> GainTable:
    """Moves the gains towards those of a narrow corpus, the further the larger it is. Its taste is not everyone's."""
    word_gains = zip(map(term_of, lexicon.words), base.gains[base.term_of_word[:-1]].tolist(), strict=True)
    gain_of = {term: gain for term, gain in word_gains if gain}
    share = counts.reviews.sum() / (counts.reviews.sum() + _BASE_REVIEWS)
    for term, gain in _gain_by_term(counts).items():
        gain_of[term] = share * gain + (1 - share) * gain_of.get(term, 0)
    return GainTable(*_tabulate(gain_of, lexicon), base.centre, base.scale, base.threshold)


def _gain_by_term(counts: TermCounts) -> dict[str, float]:
    return dict(zip(counts.terms, term_gains(counts).tolist(), strict=True))


def _tabulate(gain_of: dict[str, float], lexicon: Lexicon) -> tuple[Ints, Floats]:
    stems = list(map(term_of, lexicon.words))
    number_of = {term: number for number, term in enumerate(sorted(gain_of.keys() & stems), start=1)}
    term_of_word = np.array([*(number_of.get(stem, 0) for stem in stems), 0], np.int32)
    return term_of_word, np.array([0, *map(gain_of.get, number_of)], np.float32)


def _weighted_entropy(joint: Floats) -> Floats:
    """Pr(t) * H(S | t), from the joint probabilities Pr(s, t)."""
    bits: Floats = (entr(joint).sum(axis=1) - entr(joint.sum(axis=1))) / np.log(2)
    return bits
