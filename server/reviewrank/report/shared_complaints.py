"""Finds the complaints that several products share, by grouping the headlines of each one's own."""

import heapq
from collections.abc import Iterable
from typing import NamedTuple

from reviewrank_model.analysis import Analyser
from reviewrank_model.dictionaries.library import GENERAL
from reviewrank_model.schema import RankRequest, Review

from .summary import ProductSummary

_MOST_COMPARED = 2000  # The commonest complaints. It bounds the time and the memory.


class Complaint(NamedTuple):
    reviews: int
    headline: str
    product: str
    place: int  # The product's.


class SharedComplaint(NamedTuple):
    headline: str
    complaints: list[Complaint]  # One for each product, the commonest first.

    @property
    def reviews(self) -> int:
        return sum(complaint.reviews for complaint in self.complaints)


def find_shared_complaints(products: Iterable[ProductSummary], analyser: Analyser) -> list[SharedComplaint]:
    complaints = (
        Complaint(finding.share.part, finding.headline, product.name, product.place)
        for product in products
        for finding in product.of_kind("complaint")
    )
    by_headline: dict[str, list[Complaint]] = {}
    for complaint in heapq.nlargest(_MOST_COMPARED, complaints):
        by_headline.setdefault(complaint.headline, []).append(complaint)
    headlines = list(by_headline)
    reply = analyser.rank(RankRequest([Review(str(n), text) for n, text in enumerate(headlines)], None, GENERAL))
    shared = []
    for finding in reply.findings:
        if finding.polarity == "negative":
            group = [headlines[int(mention.id)] for mention in finding.mentions]
            by_product: dict[int, Complaint] = {}
            # A review may be in two of its product's findings, so only the larger one is counted.
            for complaint in sorted((each for text in group for each in by_headline.pop(text, [])), reverse=True):
                by_product.setdefault(complaint.place, complaint)
            if len(by_product) > 1:
                shared.append(SharedComplaint(group[0], list(by_product.values())))
    return sorted(shared, key=lambda each: -each.reviews)
