"""The whole analysis: a page of reviews in, their scores, order and reasons out."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from .arrays import Bools, Floats, Ints
from .dictionaries import Library
from .errors import RequestError
from .flags.reasons import explain
from .flags.traits import DUPLICATE_KEEPS, adjust, find_traits
from .schema import RankReply, RankRequest, ScoredReview
from .scoring.coverage import POLARITY_OF_SIGN, cover, list_features, summarise
from .scoring.evidence import Evidence, SentenceModels, gather
from .scoring.hu_liu import HuLiuPolarity
from .scoring.inforank import CATEGORIES, categories, information, review_polarity
from .scoring.lexicon import Batch
from .scoring.polarity import LearnedPolarity
from .scoring.ranker import measure
from .storage.model_file import Model
from .text.language import is_foreign
from .text.phrases import Matches
from .text.tokens import tokenise_reviews

_UNSCORED = -1.0  # Sorts after every score.


class Analyser:
    """Keeps nothing between requests, so threads may share one."""

    def __init__(self, model: Model, library: Library, polarity: str = "learned") -> None:
        self._model, self._library = model, library
        self._opinions: Callable[[Batch, Matches], Floats] = (
            HuLiuPolarity() if polarity == "hu-liu" else LearnedPolarity(model.polarity)
        )

    def rank(self, request: RankRequest) -> RankReply:
        model, library = self._model, self._library
        ids = [review.id for review in request.reviews]
        _refuse_repeats(ids)
        tokens = tokenise_reviews(request.reviews)
        dictionary = library.get(request.dictionary) if request.dictionary else library.choose(request.product, tokens)
        batch = model.lexicon.read(tokens)
        evidence = gather(batch, dictionary, SentenceModels(model.word_order, model.usefulness, model.topic))
        coverage = cover(evidence, self._opinions(batch, evidence.mentions))
        foreign = is_foreign(batch)

        title = request.product.title if request.product else None
        traits = find_traits(evidence, coverage, title, story=dictionary.hints.story)
        helpfulness, traits["duplicate"] = self._helpfulness(evidence, traits, foreign, ids)
        gain = model.gain.score(batch)
        informative = information(coverage.mentions, evidence.feature_weights, np.diff(tokens.sentence_bounds)).round(2)
        features = list_features(evidence, dictionary, coverage)
        columns = (
            helpfulness.tolist(),
            model.gain.normalise(gain).round(6).clip(1e-6, 1 - 1e-6).tolist(),
            model.gain.is_helpful(gain).tolist(),
            informative.tolist(),
            _named(CATEGORIES, categories(informative)),
            _named(POLARITY_OF_SIGN, review_polarity(coverage.signs, evidence.feature_weights)),
            features,
            *explain(traits, features),
        )
        reviews = list(map(ScoredReview, ids, *columns))
        for place in np.flatnonzero(foreign).tolist():
            reviews[place] = _unscored(ids[place])

        counted = ~(foreign | traits["duplicate"] | traits["jumbled"] | traits["repetitive"])
        order = [ids[place] for place in np.argsort(-helpfulness, kind="stable").tolist()]
        return RankReply(model.name, dictionary.name, order, reviews, summarise(dictionary, coverage, counted))

    def _helpfulness(
        self, evidence: Evidence, traits: dict[str, Bools], foreign: Bools, ids: Sequence[str]
    ) -> tuple[Floats, Bools]:
        """The scores, and which reviews are near-copies of a better one."""
        model = self._model
        total = model.blend.total(measure(evidence, model.gain, model.votes))
        scores = np.where(foreign, _UNSCORED, adjust(model.blend.percentile(total), traits).round(2))
        by_id = np.array(sorted(range(len(ids)), key=ids.__getitem__), np.intp)
        copies = evidence.repeats.near_copies(by_id[np.argsort(-scores[by_id], kind="stable")]) & ~foreign
        return np.where(copies, (scores * DUPLICATE_KEEPS).round(2), scores), copies


def _refuse_repeats(ids: Sequence[str]) -> None:
    if len(set(ids)) < len(ids):
        [(repeated, count)] = Counter(ids).most_common(1)
        raise RequestError(f"The id {repeated[:80]!a} is on {count} reviews. Give each review an id of its own.")


def _named(names: Sequence[str], places: Ints) -> list[str]:
    return [names[place] for place in places.tolist()]


def _unscored(review_id: str) -> ScoredReview:
    reasons, flags = ["Not in English, so it is not scored"], ["unsupported-language"]
    return ScoredReview(review_id, None, None, None, None, None, None, [], reasons, flags)
