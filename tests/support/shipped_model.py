"""The shipped model in this process, and model-written reviews to try it on."""

from functools import cache
from pathlib import Path

from reviewrank_model.analysis import Analyser
from reviewrank_model.dictionaries import load_library
from reviewrank_model.schema import Product, RankRequest, Review
from reviewrank_model.storage.model_file import PRETRAINED, load_model

THOROUGH = (
    "I have used this phone for six months. The battery lasts a day and a half, and the screen is easy to read "
    "outdoors. The camera is sharp in daylight, but night photos are grainy. Calls are clear and the price is fair."
)
CRITICAL = (
    "The battery drained in five hours from the first week, and the screen flickers at low brightness. The speaker "
    "crackles during calls. Customer service took nine days to answer and would not honour the warranty."
)
BRIEF = "Good phone for the price."
EMPTY = "Great, thanks!"
GERMAN = "Der Akku hält fast zwei Tage und das Display ist auch in der Sonne sehr gut zu lesen."
SWAHILI = "Betri inadumu kwa siku mbili na skrini inaonekana vizuri sana hata kwenye jua kali la mchana."  # Not scored.
# Written by version 0.1.0, from the reviews in voted_reviews.py.
FORMAT_1 = Path(__file__).with_name("format-1.npz")


@cache
def shipped_model():
    return load_model(PRETRAINED)


def analyser_of(model):
    return Analyser(model, load_library(None, model.feature_weights))


@cache
def _shipped_analyser():
    return analyser_of(shipped_model())


def rank(*texts, title="Acme Z5 phone", dictionary=None, analyser=None, query=None):
    reviews = [text if isinstance(text, Review) else Review(f"r{place}", text) for place, text in enumerate(texts)]
    return (analyser or _shipped_analyser()).rank(RankRequest(reviews, Product(title), dictionary, query))


def scored(text, **options):
    return rank(text, **options).reviews[0]
