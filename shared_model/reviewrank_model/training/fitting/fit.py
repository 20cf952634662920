"""Fits a whole model: each part from the data where there is enough, else from the current model."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from threadpoolctl import threadpool_limits

from ...errors import ReviewRankError
from ...reading.record import Record
from ...scoring.gain import GainTable
from ...scoring.lexicon import Lexicon
from ...scoring.vote_weights import VoteWeights
from ...storage.model_file import Model, named, text_marks
from ..data.corpus import Corpus
from ..streaming.workers import Workers
from .card import write_card
from .english import WordsOf, english_reviews, known_words
from .feature_weights import by_kind, learn_weights
from .fit_gain import correct_gain, fit_gain
from .fit_lexicon import carry_over, fit_lexicon
from .fit_votes import fit_votes
from .plan import PARTS, Plan, make_plan

_MARKS_KEPT = 8192


@threadpool_limits.wrap(1)  # type: ignore[untyped-decorator]  # Threads would add in another order on another machine.
def fit_model(corpus: Corpus, base: Model | None, workers: Workers | None = None) -> Model:
    """When every part can be trained, `base` is not used, so the same data gives the same model."""
    sample, texts = english_reviews(corpus.sample, workers)
    if 2 * len(sample) <= len(corpus.sample):
        raise ReviewRankError(
            f"Only {len(sample):,} of {len(corpus.sample):,} sampled reviews are in English, the one language that "
            "a refresh learns from. Give data that is mostly in English. Other languages are scored without one."
        )
    words_of = known_words(sample, texts)
    corpus, kinds = replace(corpus, sample=sample), by_kind(sample, words_of)
    plan = make_plan(corpus, kinds)
    untrained = [part for part, origin in plan.items() if origin != "learned"]
    if not untrained:
        base = None
    elif base is None:
        needs = "; ".join(dict.fromkeys(PARTS[part].needs for part in untrained))
        raise ReviewRankError(f"This data cannot teach a whole model. It needs: {needs}.")

    learned_weights = learn_weights(kinds, words_of)
    lexicon = fit_lexicon(texts, base.lexicon if base else None)
    gain, votes = _fit_parts(corpus, texts, words_of, lexicon, plan, base)
    marks = text_marks(record.text for record in sample)
    model = Model(
        name="",
        date=max([*_newest_date(sample), *([base.date] if base else [])], default="undated"),
        card=write_card(corpus, plan, sorted(learned_weights), base),
        lexicon=lexicon,
        gain=gain,
        votes=votes,
        feature_weights=(base.feature_weights if base else {}) | learned_weights,
        marks=(np.union1d(marks, base.marks) if base else marks)[:_MARKS_KEPT],
    )
    return named(model)


def _fit_parts(
    corpus: Corpus, texts: Sequence[str], words_of: WordsOf, lexicon: Lexicon, plan: Plan, base: Model | None
) -> tuple[GainTable, VoteWeights]:
    gain, votes = carry_over(base, lexicon) if base else (None, None)
    if gain is None or plan["gain"] == "learned":
        gain = fit_gain(corpus.counts, lexicon, corpus.sample, words_of)
    elif plan["gain"] == "corrected":
        gain = correct_gain(gain, corpus.counts, lexicon)
    if votes is None or plan["votes"] != "kept":
        voted = [place for place, record in enumerate(corpus.sample) if record.helpful_votes is not None]
        prior = votes if plan["votes"] == "corrected" else None
        votes = fit_votes(lexicon, [corpus.sample[p] for p in voted], [texts[p] for p in voted], prior)
    return gain, votes


def _newest_date(records: Sequence[Record]) -> list[str]:
    days = [record.day for record in records if record.day is not None]
    return [str(datetime.date(1970, 1, 1) + datetime.timedelta(max(days)))] if days else []
