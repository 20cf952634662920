"""Ratings and votes as shops and spreadsheets write them. Each parser raises ValueError for what it cannot read."""

import re

_MOST_VOTES = 10**9
_DECIMAL = r"\d+(?:[.,]\d+)?"
_RATING = re.compile(rf"(?:[^\W\d]+:? )*({_DECIMAL})(?: ?(%)|(?: ?/ ?| (?:[^\W\d]+ ){{1,3}})({_DECIMAL}))?[^\d]*")
_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
# Votes are whole, so any separator before three digits groups thousands. India groups by two.
_GROUPED = r"\d{1,3}(?:[,.' ]\d{2,3}(?=[,.' ]\d{3}))*(?:[,.' ]\d{3})(?!\d)"
_COUNT = rf"(?:{_DECIMAL} ?k\b|(?:{_GROUPED}|\d+)(?:[.,]0{{1,2}}(?!\d))?)"
_VOTES = re.compile(rf"[^\d-]*({_COUNT})(?:(?: ?/ ?| (?:[^\W\d]+ ){{1,2}})({_COUNT}))?(?:[ )][^\d]*)?")
_LISTED_PAIR = re.compile(r"[\[(] ?(\d+)(?:\.0)?[,; ] ?(\d+)(?:\.0)? ?[\])]")


def parse_rating(value: str) -> tuple[float, float | None]:
    """The rating, and the top of its scale where the value states one."""
    if stars := value.count("★") + value.count("⭐"):
        return stars, 5
    if (word := re.split("[ _]", value)[0]) in _WORDS:
        return _WORDS[word], 5
    if not (match := _RATING.fullmatch(value)):
        raise ValueError(value)
    return _decimal(match[1]), 100 if match[2] else _decimal(match[3]) if match[3] else None


def to_stars(rating: float, scale: float) -> float:
    if not 0 < rating <= scale:
        raise ValueError(rating)
    return max(round(5 * rating / scale, 2), 1.0)


def parse_votes(value: str) -> tuple[int, int | None]:
    """A count, and the total where the value has both: "3 of 4", "2/3", "[2, 3]"."""
    if value.startswith(("one person", "a person")):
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
