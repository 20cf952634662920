"""What a worker makes of one batch on the first reading: a few numbers per review, and the voted reviews in full."""

import zlib
from typing import Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from ...reading import Batch, FileTally
from ...reading.record import Record
from ..data.identity import fingerprint, product_key
from ..data.votes import is_voted

COLUMNS = {
    "place": np.uint32,  # Among the batch's records.
    "fingerprint": np.uint64,
    "checksum": np.uint32,  # Of every field, to break ties between copies.
    "product": np.uint64,
    "source": np.uint32,
    "day": np.int32,
    "votes": np.int32,  # -1 where they were not recorded.
    "size": np.uint32,  # In bytes.
    "packed": np.uint32,  # The size of the review in `Entries.voted`, or 0.
}
_ENCODER = msgspec.msgpack.Encoder()
unpack_record = msgspec.msgpack.Decoder(Record).decode


class Entries(NamedTuple):
    columns: dict[str, NDArray[Any]]
    sources: dict[int, str]
    voted: bytes
    tally: FileTally


def make_entries(batch: Batch) -> Entries:
    every, tally = batch.records()
    places = [place for place, record in enumerate(every) if record.text]
    if len(places) < len(every):
        tally.skip("no text", len(every) - len(places))
    records = [every[place] for place in places]
    packed = list(map(_ENCODER.encode, records))
    voted = [content if is_voted(record) else b"" for record, content in zip(records, packed, strict=True)]
    products = {name: product_key(name) for name in {record.product_id for record in records}}
    sources = {name: zlib.crc32((name or "").encode()) for name in {record.source for record in records}}
    values: dict[str, Any] = {
        "place": places,
        "fingerprint": map(fingerprint, records),
        "checksum": map(zlib.crc32, packed),
        "product": [products[record.product_id] for record in records],
        "source": [sources[record.source] for record in records],
        "day": [record.day or 0 for record in records],
        "votes": [-1 if r.helpful_votes is None else r.total_votes or r.helpful_votes for r in records],
        "size": map(len, packed),
        "packed": map(len, voted),
    }
    columns = {name: np.fromiter(values[name], kind, len(records)) for name, kind in COLUMNS.items()}
    return Entries(columns, {number: name or "" for name, number in sources.items()}, b"".join(voted), tally)
