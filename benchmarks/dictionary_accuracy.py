"""Measures the choice of dictionary on the data's categories, and drafts against the shipped dictionaries.

    python -m benchmarks.dictionary_accuracy DATA/reviews/train

choice  The share of products whose dictionary suits their category, averaged over the categories below.
drafts  A dictionary is drafted from half of a category's products. On the other half it is compared with the shipped
        one, and so is the general dictionary, which such a product would get otherwise.
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.stats import spearmanr

from reviewrank_model.dictionaries import Dictionary, Library, load_library
from reviewrank_model.dictionaries.file_format import parse_dictionary
from reviewrank_model.reading import read_records
from reviewrank_model.reading.record import Record
from reviewrank_model.schema import Product
from reviewrank_model.scoring.inforank import information
from reviewrank_model.storage.model_file import PRETRAINED, load_model
from reviewrank_model.text.words import STOP, review_words
from reviewrank_model.training.drafting.draft import draft_dictionary
from reviewrank_model.training.drafting.draft_text import as_columns
from reviewrank_model.training.fitting.feature_weights import by_dictionary, by_product

# A shop's category is wider than a dictionary: "cell_phones" also holds cases and headsets.
SUITS = {
    "apparel": "clothing shoes bag watch",
    "automotive": "car tool",
    "baby": "baby toy bedding furniture",
    "beauty": "beauty",
    "books": "book",
    "camera": "camera accessory bag",
    "cell_phones": "phone accessory headphones",
    "dvd": "film",
    "electronics": "electronics accessory headphones camera tv phone laptop tablet printer computer-parts software",
    "grocery": "food",
    "headphones": "headphones",
    "ice_cream": "food",
    "kitchen": "kitchenware appliance",
    "laptops": "laptop",
    "magazines": "book",
    "musical_instruments": "instrument",
    "shoes": "shoes",
    "tablets": "tablet",
    "video_games": "game",
}
FEWEST_PRODUCTS = 10


def measure_choice(products: Sequence[list[Record]], library: Library, titled: bool, reviews: int) -> str:
    chosen = defaultdict(list)
    for page in products:
        category, title = page[0].category, page[0].product_title
        if category in SUITS and (title if titled else len(page) >= reviews):
            product = Product(title) if titled else None
            chosen[category].append(library.choose(product, list(map(review_words, page[:reviews]))).name)
    kept = {category: names for category, names in chosen.items() if len(names) >= FEWEST_PRODUCTS}
    right = {category: np.isin(names, SUITS[category].split()).mean() for category, names in kept.items()}
    general = np.mean([names.count("general") / len(names) for names in kept.values()])
    worst = min(right, key=right.__getitem__)
    return (
        f"{np.mean(list(right.values())):.1%} suit, {general:.1%} general; {sum(map(len, kept.values())):,} products "
        f"in {len(kept)} categories, the worst {worst} at {right[worst]:.0%}"
    )


def inforank(dictionary: Dictionary, reviews: Sequence[list[str]]) -> list[float]:
    """By the terms alone, which are what a draft supplies."""
    weights = [feature.weight for feature in dictionary.features]
    found = (Counter(match.label for match in dictionary.find(words)) for words in reviews)
    return [information([counts[place] for place in range(len(weights))], weights, sentences=0) for counts in found]


def compare(other: Dictionary, shipped: Dictionary, reviews: Sequence[list[str]]) -> tuple[float, float, int, float]:
    """The share of the shipped one's mentions that the other finds, the reverse, features in common, and agreement."""
    words = [word for review in reviews for word in (*review, STOP)]
    labels = np.full((2, len(words)), -1)
    mentions = [as_columns(dictionary.find(words)) for dictionary in (other, shipped)]
    for row, found in zip(labels, mentions, strict=True):
        row[found.first] = row[found.stop - 1] = found.label
    seen_as = [np.maximum(row[m.first], row[m.stop - 1]) for row, m in zip(labels[::-1], mentions, strict=True)]
    # A feature stands for the shipped one that takes most of its mentions.
    twins = set()
    for place in range(len(other.features)):
        theirs = seen_as[0][mentions[0].label == place]
        twins |= {twin for twin in range(len(shipped.features)) if np.sum(theirs == twin) > len(theirs) / 2}
    agreement = spearmanr(inforank(other, reviews), inforank(shipped, reviews)).statistic
    return float(np.mean(seen_as[1] >= 0)), float(np.mean(seen_as[0] >= 0)), len(twins), float(agreement)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", nargs="+", help="review files or folders with categories and product titles")
    parser.add_argument("--drafts", nargs="*", default=["camera", "clothing", "laptop"], metavar="NAME")
    options = parser.parse_args()
    model = load_model(PRETRAINED)
    library = load_library(None, model.feature_weights)
    records, _ = read_records(options.data)
    random.Random(0).shuffle(records)

    products = by_product(records)
    for titled, reviews in ((True, 10), (True, 0), (False, 10), (False, 3), (False, 1)):
        given = f"{'title' if titled else 'no title'}, {reviews} reviews"
        print(f"{given:21}", measure_choice(products, library, titled, reviews))

    print(f"\n{'':18} reviews  found  shared  features  InfoRank correlation")
    kinds = by_dictionary(records, library)
    for shipped in map(library.get, options.drafts):
        pages = by_product(kinds[shipped])
        first, second = ([review for page in pages[half::2] for review in page] for half in (0, 1))
        draft = parse_dictionary("draft", draft_dictionary(first, len(shipped.features)).toml("draft", library))
        for other in (draft, library.get("general")):
            found, shared, twins, agreement = compare(other, shipped, list(map(review_words, second)))
            print(
                f"{shipped.name:9} {other.name:8} {len(second):7,} {found:6.0%} {shared:7.0%} "
                f"{twins:3} of {len(shipped.features):2} {agreement:9.2f}"
            )


if __name__ == "__main__":
    main()
