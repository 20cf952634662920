"""Ratings and votes as shops and spreadsheets write them. Each parser raises ValueError for what it cannot read."""

import re

_MOST_VOTES = 10**9
_DECIMAL = r"\d+(?:[.,]\d+)?"
_RATING = re.compile(
    rf"(?:[^\W\d]+:? )*(?:[★星] ?)?({_DECIMAL})(?: ?(%)|(?: ?/ ?| (?:[^\W\d]+ ){{1,3}})({_DECIMAL}))?[^\d]*"
)
_SCALE_FIRST = re.compile(rf"(\d+) ?(?:つ星のうち|点満点中|点中) ?({_DECIMAL})\D*")
_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
# Votes are whole, so any separator before three digits groups thousands. India groups by two.
_GROUPED = r"\d{1,3}(?:[,.' ]\d{2,3}(?=[,.' ]\d{3}))*(?:[,.' ]\d{3})(?!\d)"
_COUNT = rf"(?:{_DECIMAL} ?k\b|(?:{_GROUPED}|\d+)(?:[.,]0{{1,2}}(?!\d))?)"
_VOTES = re.compile(rf"[^\d-]*({_COUNT})(?:(?: ?/ ?| (?:[^\W\d]+ ){{1,2}})({_COUNT}))?(?:[ )人][^\d]*)?")
_ONE_PERSON = ("one person", "a person", "eine person", "une personne", "a una persona", "una persona", "uma pessoa")
_LISTED_PAIR = re.compile(r"[\[(] ?(\d+)(?:\.0)?[,; ] ?(\d+)(?:\.0)? ?[\])]")


class Unclear(ValueError):
    """A value that is readable but cannot be used. The message says why."""


def parse_rating(value: str) -> tuple[float, float | None]:
    """The rating, and the top of its scale where the value states one."""
    stars: float = value.count("★") + value.count("⭐")
    if stars and not re.match(r"\d|★ ?\d(?!⁄)", value):  # "4★" is four.
        stars, shown = stars + ("1⁄2" in value) / 2, stars + ("1⁄2" in value) + value.count("☆")
        return stars, shown if "☆" in value and shown in (5, 10) else None
    if (word := re.split("[ _]", value)[0]) in _WORDS:
        return _WORDS[word], 5
    if match := _SCALE_FIRST.fullmatch(value):
        return _decimal(match[2]), _decimal(match[1])
    if not (match := _RATING.fullmatch(value)):
        raise ValueError(value)
    return _decimal(match[1]), 100 if match[2] else _decimal(match[3]) if match[3] else None


def to_stars(rating: float, scale: float) -> float:
    if rating > scale:
        raise Unclear(f"above the scale of {scale:g}")
    if rating <= 0:
        raise ValueError(rating)
    return max(round(5 * rating / scale, 2), 1.0)


def parse_votes(value: str) -> tuple[int, int | None]:
    """A count, and the total where the value has both: "3 of 4", "2/3", "[2, 3]"."""
    if value.startswith(_ONE_PERSON):
        return 1, None
    if not (match := _LISTED_PAIR.fullmatch(value) or _VOTES.fullmatch(value)):
        raise ValueError(value)
    return _count(match[1]), _count(match[2]) if match[2] else None


def _decimal(digits: str) -> float:
    return float(digits.replace(",", "."))


def _count(digits: str) -> int:
    in_thousands = digits.endswith("k")
    count = round(_decimal(digits[:-1]) * 1000) if in_thousands else int(re.sub(r"[.,]0{1,2}$|\D", "", digits))
    if count > _MOST_VOTES:
        raise ValueError(digits)
    return count
