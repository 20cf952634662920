"""Content hashes that identify duplicate reviews and choose the held-out products, whatever the order of the rows."""

import string
from hashlib import sha256

from ...reading.record import Record

HELD_OUT_ONE_IN = 5
_DISTINCTIVE = 60  # Letters. Different people do write the same shorter text.
_LOWER_CASE = bytes.maketrans(string.ascii_uppercase.encode(), string.ascii_lowercase.encode())
_NOT_LETTERS = (string.punctuation + string.whitespace).encode()


def fingerprint(record: Record) -> int:
    """Equal for the copies of a review that a shop lists under each size and colour, however they are spaced."""
    letters = record.text.encode(errors="replace").translate(_LOWER_CASE, _NOT_LETTERS)
    if len(letters) >= _DISTINCTIVE:
        return _hash(letters)
    # With neither a date nor a vote, nothing shows that another product's "Great" is the same one.
    product = record.product_id if record.day is None and not record.helpful_votes else None
    details = (record.title, record.rating, record.day, record.helpful_votes, record.total_votes, product)
    return _hash(letters + ascii(details).encode())


def product_key(product_id: str | None) -> int:
    return _hash((product_id or "").encode(errors="replace"))


def is_held_out(product_id: str | None) -> bool:
    """The same products at every refresh, so that no installed model has learned from them."""
    return product_key(product_id) % HELD_OUT_ONE_IN == 0


def _hash(content: bytes) -> int:
    return int.from_bytes(sha256(content).digest()[:8])
