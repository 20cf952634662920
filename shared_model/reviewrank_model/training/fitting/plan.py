"""Decides which parts of a model can be trained on the data."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from ...dictionaries import Dictionary
from ...reading.record import Record
from ..data import corpus as needs
from ..data.corpus import Corpus
from ..data.votes import HELPFUL_ABOVE, helpful_shares, is_voted
from .fit_votes import count_usable_votes

Origin = Literal["learned", "corrected", "kept"]
Plan = dict[str, Origin]  # By the name of the part's field in Model.


class Part(NamedTuple):
    label: str
    needs: str


_BREADTH = f"{needs.BREADTH_NEEDS:,} reviews, with {needs.KIND_NEEDS} each for {needs.KINDS_NEEDED} kinds of product"
PARTS = {
    "gain": Part(
        "Helpfulness gain",
        f"{needs.GAIN_NEEDS} helpful and {needs.GAIN_NEEDS} unhelpful reviews with 5+ votes, among {_BREADTH}",
    ),
    "votes": Part("Words that win votes", f"{needs.VOTES_AFRESH_NEED:,} voted reviews among {_BREADTH}"),
}


def make_plan(corpus: Corpus, kinds: Mapping[Dictionary, Sequence[Record]]) -> Plan:
    broad = len(corpus.sample) >= needs.BREADTH_NEEDS and count_large(kinds) >= needs.KINDS_NEEDED
    votes = count_usable_votes(corpus.sample)
    enough_voted = corpus.counts.reviews.min() >= needs.GAIN_NEEDS
    sampled_classes = set((helpful_shares([r for r in corpus.sample if is_voted(r)]) > HELPFUL_ABOVE).tolist())
    trainable = {
        "gain": broad and enough_voted and len(sampled_classes) == 2,
        "votes": broad and votes >= needs.VOTES_AFRESH_NEED,
    }
    plan: Plan = {part: "learned" if enough else "kept" for part, enough in trainable.items()}
    if plan["gain"] == "kept" and enough_voted:
        plan["gain"] = "corrected"
    if plan["votes"] == "kept" and votes >= needs.VOTES_NEED:
        plan["votes"] = "corrected"
    return plan


def count_large(kinds: Mapping[Dictionary, Sequence[Record]]) -> int:
    return sum(len(reviews) >= needs.KIND_NEEDS for reviews in kinds.values())
