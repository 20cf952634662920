"""The bundled sample shop: one made-up product, and model-written reviews of it."""

import datetime
from pathlib import Path

import msgspec

from reviewrank_model.schema import Product, RankRequest, Review

SHOP_FOLDER = Path(__file__).parent


class SampleReview(msgspec.Struct):
    author: str
    date: datetime.date
    rating: int
    title: str
    text: str
    language: str = "en"


class SampleShop(msgspec.Struct):
    product: Product
    reviews: list[SampleReview]

    def request(self) -> RankRequest:
        """What the extension sends for the shop's page. A review's id is its place there."""
        reviews = [Review(str(n), each.text, each.title, each.rating) for n, each in enumerate(self.reviews, 1)]
        return RankRequest(reviews, self.product)


def read_sample_shop() -> SampleShop:
    return msgspec.toml.decode((SHOP_FOLDER / "shop.toml").read_bytes(), type=SampleShop)
