"""The InfoRank paper's own polarity rule: count Hu and Liu's opinion words in the sentence."""

import numpy as np

from ..arrays import Floats
from ..errors import ReviewRankError
from ..text.phrases import Matches, Phrases
from .lexicon import Batch

_HOW_TO_INSTALL = "Install nltk, then run: python -m nltk.downloader opinion_lexicon"


class HuLiuPolarity:
    def __init__(self) -> None:
        try:
            from nltk.corpus import opinion_lexicon  # Slow to import, and only this option needs it.

            labels = dict.fromkeys(opinion_lexicon.negative(), 0) | dict.fromkeys(opinion_lexicon.positive(), 1)
        except (ImportError, LookupError) as error:
            raise ReviewRankError(f"The Hu-Liu rule needs nltk's opinion_lexicon. {_HOW_TO_INSTALL}") from error
        # The tokeniser would read entries such as "a+" and "f**k" as other, common words.
        self._opinions = Phrases({word: label for word, label in labels.items() if word.replace("-", "").isalnum()})

    def __call__(self, batch: Batch, mentions: Matches) -> Floats:
        """The sign of each mention's sentence."""
        tokens = batch.tokens
        found = self._opinions.find(tokens)
        balance = np.bincount(tokens.sentence[found.first], 2 * found.label - 1, len(tokens.sentence_starts))
        return np.sign(balance[tokens.sentence[mentions.first]]).astype(np.float64)
