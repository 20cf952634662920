"""Carries a model's parts over to a larger lexicon. New words and pairs get no weight."""

from dataclasses import replace
from typing import Any

from ...scoring.lexicon import Lexicon, Weights
from ...storage.model_file import WEIGHT_PARTS, Model


def carry_over(model: Model, lexicon: Lexicon) -> Model:
    words, pairs = model.lexicon.places_of(lexicon)

    def moved(weights: Weights) -> Weights:
        return Weights(
            weights.words[:, words], weights.pairs[pairs] if weights.pairs.size > 1 else weights.pairs, weights.bias
        )

    gain = replace(model.gain, term_of_word=model.gain.term_of_word[words])
    parts: dict[str, Any] = {name: moved(getattr(model, name)) for name in WEIGHT_PARTS}
    return replace(model, lexicon=lexicon, gain=gain, **parts)
