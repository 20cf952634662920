"""Names a review's language."""

import pycld2

ENGLISH = "en"
# The languages in which the sentence model has been measured. docs/figures.md has the results.
SUPPORTED = frozenset(["ar", "de", "en", "es", "fr", "hi", "it", "ja", "ko", "nl", "pl", "pt", "ru", "sv", "tr", "zh"])

_ISO_CODES = {"zh-Hant": "zh", "iw": "he", "jw": "jv", "nn": "no"}  # Where CLD2's differ.
_CHARACTERS_READ = 2_000
_FEW_LETTERS = 5  # Distinct ones, as in "Ok ok", which suit any language.
_NAMED_FROM = 25  # UTF-8 bytes. In less, a language that is not supported is more often a mistake than not.
# These are common in shops. Any other language needs three times as much text, and CLD2 must be sure of it.
_COMMON_CODES = "bg cs da el fa fi he hr hu id lt no ro sk sl th uk vi"
_COMMON = frozenset(_COMMON_CODES.split())


def detect_language(normalised: str) -> str:
    """An ISO 639-1 code. A text that gives no clue is taken as English."""
    text = normalised[:_CHARACTERS_READ]
    size, sure = len(text.encode()), _guesses(text, best_effort=False)[0]
    if sure in SUPPORTED or (len(sure) == 2 and sure != "un" and size >= (1 if sure in _COMMON else 3) * _NAMED_FROM):
        return sure
    if text.isascii() and len(set(text.lower())) <= _FEW_LETTERS:
        return ENGLISH
    likely = SUPPORTED | _COMMON if size >= _NAMED_FROM and not text.isascii() else SUPPORTED
    return next((guess for guess in _guesses(text, best_effort=True) if guess in likely), ENGLISH)


def _guesses(text: str, best_effort: bool) -> list[str]:
    """The likeliest first, with "un" for unknown."""
    _, _, guesses = pycld2.detect(text, isPlainText=True, bestEffort=best_effort)
    return [_ISO_CODES.get(code, code) for _, code, _, _ in guesses]
