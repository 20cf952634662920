"""Zhang & Tran's experiment (their section 4), run on the project's own gain code."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import xlogy
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import precision_recall_fscore_support
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from ..arrays import Bools, Floats, Ints
from ..reading.record import Record
from ..text.words import review_words
from ..training.data.term_counts import count_terms, review_terms
from ..training.data.votes import HELPFUL_ABOVE, MIN_VOTES, helpful_shares, is_voted
from ..training.fitting.fit_gain import fit_gain
from ..training.fitting.fit_lexicon import fit_lexicon
from ..training.metrics.products import pick
from .shortfall import TooLittleData

PER_CLASS = 300
LEAST_PER_CLASS = 30
FOLDS = 10
GAIN = "Helpfulness gain"

_Splits = list[tuple[Ints, Ints]]


class Fold(NamedTuple):
    """One draw's reviews, scored by the gains learned from nine tenths of them."""

    scores: Floats  # Normalised.
    threshold: float
    called_helpful: Bools
    learned: Ints
    tested: Ints


class Draw(NamedTuple):
    """One balanced sample. Its arrays have an entry per review."""

    helpful: Bools
    shares: Floats
    votes: Floats
    folds: list[Fold]
    scores: Floats  # From the fold that tested the review.
    verdicts: dict[str, Bools]  # By classifier, likewise.

    def log_likelihood(self, chance: Floats) -> Floats:
        """Equations 11 and 12: of each review's votes, if a voter finds it helpful with this chance."""
        logs: Floats = self.votes * (xlogy(self.shares, chance) + xlogy(1 - self.shares, 1 - chance))
        return logs

    def quality(self, classifier: str) -> Floats:
        """Precision, recall and F (equation 10) in rows; Helpful and Unhelpful in columns."""
        verdicts = self.verdicts[classifier]
        figures = precision_recall_fscore_support(self.helpful, verdicts, labels=[True, False], zero_division=0)
        return np.array(figures[:3])


class Experiment(NamedTuple):
    helpful: int  # The reviews that the draws were made from.
    unhelpful: int
    per_class: int
    draws: list[Draw]


def run_experiment(records: Sequence[Record], draws: int) -> Experiment:
    voted = [record for record in records if is_voted(record)]
    helpful = helpful_shares(voted) > HELPFUL_ABOVE
    classes = np.flatnonzero(helpful), np.flatnonzero(~helpful)
    per_class = min(PER_CLASS, *map(len, classes))
    if per_class < LEAST_PER_CLASS:
        raise TooLittleData(
            f"It needs {LEAST_PER_CLASS} Helpful and {LEAST_PER_CLASS} Unhelpful reviews, each "
            f"with {MIN_VOTES} or more votes for and against. These have {len(classes[0]):,} and {len(classes[1]):,}."
        )
    random = np.random.default_rng(0)
    samples = [np.concatenate([random.choice(c, per_class, replace=False) for c in classes]) for _ in range(draws)]
    return Experiment(len(classes[0]), len(classes[1]), per_class, [_run_draw(pick(voted, s)) for s in samples])


def _run_draw(reviews: list[Record]) -> Draw:
    shares = helpful_shares(reviews)
    helpful = shares > HELPFUL_ABOVE
    splits = list(StratifiedKFold(FOLDS).split(shares, helpful))  # Each class is in random order already.
    folds = _gain_folds(reviews, splits)
    scores, called_helpful = np.empty(len(reviews)), np.empty(len(reviews), np.bool_)
    for fold in folds:
        scores[fold.tested], called_helpful[fold.tested] = fold.scores[fold.tested], fold.called_helpful[fold.tested]
    votes = np.array([review.total_votes for review in reviews], np.float64)
    return Draw(helpful, shares, votes, folds, scores, {GAIN: called_helpful, **_baselines(reviews, helpful, splits)})


def _gain_folds(reviews: list[Record], splits: _Splits) -> list[Fold]:
    # The lexicon only spells the words. A term that no training review holds has no gain.
    words = list(map(review_words, reviews))
    lexicon = fit_lexicon(list(map(" ".join, words)))
    numbered = list(map(lexicon.number_words, words))
    folds = []
    for learned, tested in splits:
        training = pick(reviews, learned)
        table = fit_gain(count_terms(training), lexicon, training)
        sums = np.array(list(map(table.score, numbered)))
        threshold = table.normalise(table.threshold)
        folds.append(Fold(table.normalise(sums), threshold, sums > table.threshold, learned, tested))
    return folds


def _baselines(reviews: list[Record], helpful: Bools, splits: _Splits) -> dict[str, Bools]:
    terms = _term_presence(reviews)
    classifiers = {
        "Naive Bayes": (MultinomialNB(), terms),
        "Linear SVM": (SVC(kernel="precomputed"), (terms @ terms.T).toarray()),  # Solved by SMO, as in the paper.
        "Decision tree": (DecisionTreeClassifier(criterion="entropy", random_state=0), terms),
    }
    return {name: cross_val_predict(model, rows, helpful, cv=splits) for name, (model, rows) in classifiers.items()}


def _term_presence(reviews: list[Record]) -> sparse.csr_matrix:
    """The same stems that gain reads, a column for each."""
    return CountVectorizer(analyzer=review_terms, dtype=np.float32).fit_transform(reviews)
