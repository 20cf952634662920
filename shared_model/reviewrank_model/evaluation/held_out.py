"""Gets scores from a model that has not learned from the reviews it scores, or says that it could not."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..reading.record import Record
from ..storage.model_file import Model
from ..training.data.corpus import Corpus
from ..training.data.identity import is_held_out
from ..training.data.term_counts import count_terms
from ..training.fitting.feature_weights import by_kind
from ..training.fitting.fit import fit_model
from ..training.fitting.plan import make_plan
from ..training.metrics.page_scores import SCORES, score_pages
from ..training.metrics.products import FOLDS, pick, places_by_product, product_folds
from ..training.streaming.review_index import SAMPLE_REVIEWS
from ..training.streaming.stream import Progress
from .compare_rankings import is_measurable

_LEAST_CHECKED = 20  # A model recognises only a sample of its training reviews, so fewer prove nothing.
_STRAY_SHARE = 0.01  # Shops copy reviews between products, so unrelated data can hold a few training reviews.


class Scored(NamedTuple):
    records: Sequence[Record]
    scores: Floats  # A row per review and a column for each of SCORES.
    account: str = ""  # Why the figures are held out,
    warning: str = ""  # or why they may not be.


def score_held_out(model: Model, records: Sequence[Record], progress: Progress) -> Scored:
    if scored := _as_new(model, records, progress):
        return scored
    if not model.recognises(record.text for record in records).any():
        warning = (
            "These figures are not known to be held out: the model recognises only a sample of the reviews that it "
            "learned from, and these are too few or too short to check against it."
        )
        return Scored(records, _scores(model, records, progress), warning=warning)
    if scored := _cross_validated(model, records, progress):
        return scored
    if scored := _as_new(model, [record for record in records if is_held_out(record.product_id)], progress):
        account = "The model learned from this data, so only the products that `refresh` sets aside are measured."
        return scored._replace(account=f"{account} {scored.account}")
    warning = (
        "These figures are NOT held out. The model learned from these reviews, and they are too few or too alike to "
        "train another without it. Expect the default ranking and gain to do worse on new reviews."
    )
    return Scored(records, _scores(model, records, progress), warning=warning)


def _scores(model: Model, records: Sequence[Record], progress: Progress) -> Floats:
    scores: Floats = score_pages([model], records, lambda share: progress("Scoring the reviews", share))[0]
    return scores


def _as_new(model: Model, records: Sequence[Record], progress: Progress) -> Scored | None:
    """None unless the reviews are shown to be new to the model, but for strays, whose products are left out."""
    recognised = model.recognises(record.text for record in records)
    if len(recognised) < _LEAST_CHECKED or recognised.mean() >= _STRAY_SHARE:
        return None
    products = [pick(records, places) for places in places_by_product(records)]
    new = [product for product in products if not model.has_seen(record.text for record in product)]
    kept = [record for product in new for record in product]
    if not is_measurable(kept):
        return None
    account = (
        f"Held out: of {len(recognised):,} reviews that could be checked, the model learned from "
        f"{recognised.sum() or 'none'}."
    )
    if len(new) < len(products):
        account += f" Products left out because it knows them: {len(products) - len(new):,}."
    return Scored(kept, _scores(model, kept, progress), account)


def _cross_validated(model: Model, records: Sequence[Record], progress: Progress) -> Scored | None:
    """None where a fold would only correct `model`, which would carry over what that knows of the fold's votes."""
    scores = np.empty((len(records), len(SCORES)))
    for number, (learned, scored, places) in enumerate(product_folds(records)):
        progress(f"Cross-validating: fold {number + 1} of {FOLDS}", number / FOLDS)
        sample = learned[:SAMPLE_REVIEWS]
        corpus = Corpus(count_terms(sample), sample, Counter(record.source or "" for record in sample))
        plan = make_plan(corpus, by_kind(sample))
        if plan["gain"] != "learned" or plan["votes"] != "learned":
            return None
        scores[places] = _scores(fit_model(corpus, model), scored, progress)
    account = (
        f"The model learned from this data, so it is cross-validated by product: each of {FOLDS} folds is scored by a "
        "new model that learned from the votes of the other folds alone."
    )
    return Scored(records, scores, account)
