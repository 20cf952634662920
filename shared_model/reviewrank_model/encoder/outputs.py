"""What the sentence model predicts. labels/README.md defines each topic and tag."""

_TOPICS = """price performance speed features accuracy build material durability support returns delivery packaging
    accessories looks color size fit comfort cushioning grip ease setup controls cleaning smell noise heat
    safety health protection storage battery screen sound calls isolation connection software bugs camera lens
    video keyboard trackpad taste sweetness texture ingredients freshness fun age story characters writing pace
    mood content setting edition acting direction visuals music vocals gameplay difficulty multiplayer room
    location"""
TOPICS = tuple(_TOPICS.split())
# A few words anywhere in a clause are enough for a topic or a tag, so their logits are pooled by log-sum-exp.
TAGS = ("hazard", "free", "unused", "bot", "weeks", "months", "years", "compare", "measure")
# These describe a clause as a whole, and are pooled by the mean. The first three are values, the rest logits.
QUALITIES = ("usefulness", "specificity", "headline", "off", "garbled")
POLARITIES = ("negative", "neutral", "positive")

# The columns of the network's output, which has a row per token.
TOPIC_COLUMNS = slice(0, len(TOPICS))
TAG_COLUMNS = slice(TOPIC_COLUMNS.stop, TOPIC_COLUMNS.stop + len(TAGS))
QUALITY_COLUMNS = slice(TAG_COLUMNS.stop, TAG_COLUMNS.stop + len(QUALITIES))
POLARITY_COLUMNS = slice(QUALITY_COLUMNS.stop, QUALITY_COLUMNS.stop + len(POLARITIES))
EMBEDDING_SIZE = 160
EMBEDDING_COLUMNS = slice(POLARITY_COLUMNS.stop, POLARITY_COLUMNS.stop + EMBEDDING_SIZE)
LOGIT_LIMIT = 30  # Logits are clipped to this before they are pooled, so that their odds stay finite.
