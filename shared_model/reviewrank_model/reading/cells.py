"""A cell of any type as text."""

import re
import unicodedata
from decimal import Decimal
from typing import Any

BLANKS = {"", "-", "–", "—", "?", "n/a", "#n/a", "na", "nan", "nat", "null", "none", "unknown", "\\n"}
_VALUE_LIMIT = 120  # No rating, count or date is longer, and the patterns that read them stay quick.
_EXPONENT = re.compile(r"\d(?:[.,]\d+)?e[-+]?\d\d?")


def as_text(value: Any) -> str:
    if value is None or value != value:  # NaN, from pandas
        return ""
    if isinstance(value, list):
        return "\n".join(map(as_text, value))
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def tidy(value: Any) -> str:
    """A rating, count or date in one spelling: plain digits, lower case, single spaces and no exponent."""
    plain = "" if value is None else unicodedata.normalize("NFKC", str(value)[:_VALUE_LIMIT]).lower()
    plain = " ".join(plain.split())
    return f"{Decimal(plain.replace(',', '.')):f}" if _EXPONENT.fullmatch(plain) else plain
