"""Fits a whole model: each part from the data where there is enough, else from the current model."""

import datetime
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from ...arrays import Floats
from ...dictionaries import Dictionary
from ...errors import ReviewRankError
from ...reading.record import Record
from ...scoring.evidence import SentenceModels
from ...scoring.lexicon import Lexicon
from ...scoring.ranker import measure
from ...storage.model_file import Model, named, text_marks
from ..data.corpus import Corpus
from ..data.labelled_sentences import NO_SENTENCES, Sentences
from ..data.token_batches import evidence_batches
from .bags import Bags
from .card import write_card
from .carry import carry_over
from .english import in_english
from .feature_weights import by_kind, learn_weights
from .fit_blend import fit_blend, rescale_blend
from .fit_gain import correct_gain, fit_gain
from .fit_lexicon import fit_lexicon
from .fit_polarity import fit_polarity
from .fit_sentences import fit_topic, fit_usefulness
from .fit_votes import fit_votes
from .fit_word_order import fit_word_order
from .plan import PARTS, Plan, make_plan, split_stories

_Kinds = Mapping[Dictionary, Sequence[Record]]
_Parts = dict[str, Any]  # By the name of their field in Model.
_MARKS_KEPT = 8192
_SCALE_PER_KIND = 3_000  # Reviews, so that no one kind of product sets the scale.


@threadpool_limits.wrap(1)  # type: ignore[untyped-decorator]  # Threads would add in another order on another machine.
def fit_model(corpus: Corpus, sentences: Sentences | None, base: Model | None) -> Model:
    """When every part can be trained, `base` is not used, so the same data gives the same model."""
    corpus, sentences = replace(corpus, sample=in_english(corpus.sample, base)), sentences or NO_SENTENCES
    sample = corpus.sample
    kinds = by_kind(sample)
    plan = make_plan(corpus, kinds, sentences)
    untrained = [part for part, origin in plan.items() if origin != "learned"]
    if not untrained:
        base = None
    elif base is None:
        needs = "; ".join(dict.fromkeys(PARTS[part].needs for part in untrained))
        raise ReviewRankError(f"This data cannot teach a whole model. It needs: {needs}.")

    learned_weights = learn_weights(kinds)
    feature_weights = (base.feature_weights if base else {}) | learned_weights
    kinds = {kind.reweighted(feature_weights.get(kind.name, {})): reviews for kind, reviews in kinds.items()}
    lexicon = fit_lexicon(sample, base.lexicon if base else None)
    kept = vars(carry_over(base, lexicon)) if base else {}
    parts = _fit_parts(corpus, kinds, sentences, lexicon, plan, kept)

    signals = _signals(kinds, lexicon, parts)
    rescaled = base and plan["blend"] == "kept"
    marks = text_marks(record.text for record in sample)
    model = Model(
        name="",
        date=max([*_newest_date(sample), *([base.date] if base else [])], default="undated"),
        card=write_card(corpus, sentences, plan, sorted(learned_weights), base),
        lexicon=lexicon,
        blend=rescale_blend(kept["blend"], _signals(kinds, lexicon, kept), signals) if rescaled else fit_blend(signals),
        feature_weights=feature_weights,
        marks=(np.union1d(marks, base.marks) if base else marks)[:_MARKS_KEPT],
        **parts,
    )
    return named(model)


def _fit_parts(
    corpus: Corpus, kinds: _Kinds, sentences: Sentences, lexicon: Lexicon, plan: Plan, kept: _Parts
) -> _Parts:
    parts: _Parts = {}

    def gain() -> object:
        if plan["gain"] == "corrected":
            return correct_gain(kept["gain"], corpus.counts, lexicon)
        return fit_gain(corpus.counts, lexicon, corpus.sample)

    def votes() -> object:
        voted = {kind: [r for r in reviews if r.helpful_votes is not None] for kind, reviews in kinds.items()}
        evidence = evidence_batches(voted, lexicon, _sentence_models(parts))
        prior = kept["votes"] if plan["votes"] == "corrected" else None
        return fit_votes(Bags(lexicon), [record for reviews in voted.values() for record in reviews], evidence, prior)

    fitters: dict[str, Callable[[], object]] = {
        "gain": gain,
        "word_order": lambda: fit_word_order(lexicon, corpus.sample),
        "topic": lambda: fit_topic(lexicon, *split_stories(kinds)),
        "usefulness": lambda: fit_usefulness(lexicon, sentences.rated, corpus.sample),
        "polarity": lambda: fit_polarity(lexicon, sentences.with_opinions, corpus.sample),
        "votes": votes,
    }
    for name, fit in fitters.items():
        parts[name] = kept[name] if plan[name] == "kept" else fit()
    return parts


def _signals(kinds: _Kinds, lexicon: Lexicon, parts: _Parts) -> dict[str, Floats]:
    even = {kind: reviews[:: len(reviews) // _SCALE_PER_KIND + 1] for kind, reviews in kinds.items()}
    batches = [
        measure(evidence, parts["gain"], parts["votes"])
        for evidence in evidence_batches(even, lexicon, _sentence_models(parts))
    ]
    return {name: np.concatenate([signals[name] for signals in batches]) for name in batches[0]}


def _sentence_models(parts: _Parts) -> SentenceModels:
    return SentenceModels(*(parts[name] for name in SentenceModels._fields))


def _newest_date(records: Sequence[Record]) -> list[str]:
    days = [record.day for record in records if record.day is not None]
    return [str(datetime.date(1970, 1, 1) + datetime.timedelta(max(days)))] if days else []
