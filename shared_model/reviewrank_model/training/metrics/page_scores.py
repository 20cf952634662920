"""Scores reviews as a shopper gets them: each product's together, as a page."""

from collections.abc import Callable, Sequence

import numpy as np

from ...analysis import Analyser
from ...arrays import Floats
from ...dictionaries import load_library
from ...reading.record import Record
from ...schema import Product, RankRequest, Review
from ...storage.model_file import Model
from .products import pick, places_by_product

SCORES = ("Default ranking", "Gain", "InfoRank")
_PAGE = 300


def score_pages(
    models: Sequence[Model], records: Sequence[Record], progress: Callable[[float], None] | None = None
) -> Floats:
    """models x reviews x SCORES, with NaN where there is no score.

    The models take turns on each page, so the sentence model reads it once and the others find it in its cache.
    """
    analysers = [Analyser(model, load_library(None, model.feature_weights)) for model in models]
    scores, done = np.empty((len(models), len(records), len(SCORES))), 0
    for places in places_by_product(records):
        for page in np.array_split(places, -(-len(places) // _PAGE)):
            for own, analyser in zip(scores, analysers, strict=True):
                reply = analyser.rank(_as_request(pick(records, page)))
                own[page] = np.array([(r.helpfulness, r.gain, r.information) for r in reply.reviews], np.float64)
            done += len(page)
            if progress:
                progress(done / len(records))
    return scores


def _as_request(page: list[Record]) -> RankRequest:
    reviews = [Review(str(number), record.text, record.title) for number, record in enumerate(page)]
    return RankRequest(reviews, Product(page[0].product_title, [page[0].category or ""]))
