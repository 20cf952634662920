"""Compiles the wording of all the notices, so that one pass over a batch finds every trigger."""

from functools import cache, cached_property

import numpy as np

from ...arrays import Bools
from ...text.phrases import IGNORED, Phrases, label_phrases
from .conditions import Conditions
from .wording import Wording, expand, read_wording

NOTICES = ("safety", "free-product", "not-used-yet", "chatbot-wording")


class Notice:
    def __init__(self, wording: Wording, common: Wording, topics: list[str], starts: Bools) -> None:
        self._wording, self._common = wording, common
        self.starts = starts  # By a trigger's label and a rule: whether it sets that rule off.
        self.has_trigger = np.count_nonzero(starts, axis=1) > 0
        self.unless_about = np.array([[topic in rule.unless_about for topic in topics] for rule in wording.rule])
        self.in_first = np.array([rule.in_first for rule in wording.rule])
        self.longest = np.array([rule.longest for rule in wording.rule])

    @cached_property
    def conditions(self) -> Conditions:
        """Most pages hold no trigger of a notice, so a cold start need not wait for this."""
        return Conditions(self._wording, self._common)


class Rules:
    def __init__(self) -> None:
        files = {name: read_wording(name) for name in NOTICES}
        topics = {name: listed for file in files.values() for name, listed in file.topics.items()}
        says = [rule.says for file in files.values() for rule in file.rule]
        labels, holders = label_phrases([expand(listed) for listed in (*says, *topics.values())])
        look_alikes = {phrase: IGNORED for file in files.values() for phrase in expand(file.look_alikes)}
        *starts, shows = np.split(holders, np.cumsum([len(file.rule) for file in files.values()]), axis=1)

        self.triggers = Phrases(labels | look_alikes)
        self.topics = list(topics)
        self.shows = shows  # By a trigger's label and a topic: whether it shows a review to be about that.
        common = read_wording("common")
        self.notices = {
            name: Notice(file, common, self.topics, own_starts)
            for (name, file), own_starts in zip(files.items(), starts, strict=True)
        }


load_rules = cache(Rules)
