"""Scores reviews as a shopper gets them: each product's together, as a page."""

from collections.abc import Sequence

import numpy as np

from ...analysis import Analyser
from ...arrays import Floats
from ...dictionaries import load_library
from ...reading.record import Record
from ...schema import Product, RankRequest, Review
from ...storage.model_file import Model
from .products import pick, places_by_product

SCORES = ("Default ranking", "Gain", "InfoRank")
_PAGE = 2000


def score_pages(model: Model, records: Sequence[Record]) -> Floats:
    """A row per review and a column for each of SCORES. A review in another language has NaN."""
    analyser = Analyser(model, load_library(None, model.feature_weights))
    scores = np.empty((len(records), len(SCORES)))
    for places in places_by_product(records):
        for page in np.array_split(places, -(-len(places) // _PAGE)):
            reply = analyser.rank(_as_request(pick(records, page)))
            scores[page] = np.array([(r.helpfulness, r.gain, r.information) for r in reply.reviews], np.float64)
    return scores


def _as_request(page: list[Record]) -> RankRequest:
    reviews = [Review(str(number), record.text, record.title) for number, record in enumerate(page)]
    return RankRequest(reviews, Product(page[0].product_title, [page[0].category or ""]))
