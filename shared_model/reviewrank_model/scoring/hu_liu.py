"""The InfoRank paper's own polarity rule: count Hu and Liu's opinion words in the sentence."""

from collections.abc import Sequence

import numpy as np

from ..errors import ReviewRankError
from ..text.phrases import Phrases
from .evidence import Evidence
from .features import Mention

_HOW_TO_INSTALL = "Install nltk, then run: python -m nltk.downloader opinion_lexicon"


class HuLiuPolarity:
    def __init__(self) -> None:
        try:
            from nltk.corpus import opinion_lexicon  # Slow to import, and only this option needs it.

            labels = dict.fromkeys(opinion_lexicon.negative(), 0) | dict.fromkeys(opinion_lexicon.positive(), 1)
        except (ImportError, LookupError) as error:
            raise ReviewRankError(f"The Hu-Liu rule needs nltk's opinion_lexicon. {_HOW_TO_INSTALL}") from error
        # Entries such as "a+" and "f**k" would be read as other, common words.
        self._opinions = Phrases({word: label for word, label in labels.items() if word.replace("-", "").isalnum()})

    def judge(self, evidence: Evidence, mentions: Sequence[Mention]) -> list[Mention]:
        """Gives each mention the sign of its sentence."""
        signs = [np.sign(sum(2 * match.label - 1 for match in self._opinions.find(words))) for words in evidence.words]
        return [m._replace(opinion=float(signs[evidence.sentence_of_clause[m.clause]])) for m in mentions]
