"""Requests from JSON, and replies to it."""

import json
from typing import NoReturn

import msgspec

from reviewrank_model.errors import RequestError
from reviewrank_model.schema import RankRequest

_DECODER = msgspec.json.Decoder(RankRequest)


def decode_request(body: bytes) -> RankRequest:
    try:
        return _decode(body)
    except msgspec.ValidationError as error:
        shape = '{"reviews": [{"id": "r1", "text": "..."}]}'
        raise RequestError(f"{error}. Send an object such as {shape}.") from error
    except RecursionError as error:
        raise RequestError("The JSON is nested too deeply. Send only the fields that the API names.") from error
    except ValueError as error:
        raise RequestError(f"The body is not valid JSON in UTF-8: {error}.") from error


def encode(value: object) -> bytes:
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:  # Half a surrogate pair, in an id or a term, has no UTF-8. It can go back escaped.
        return json.dumps(msgspec.to_builtins(value)).encode()


def _decode(body: bytes) -> RankRequest:
    try:
        return _DECODER.decode(body)
    except msgspec.ValidationError:
        raise
    except msgspec.DecodeError:
        # A shop that cuts a review short in the middle of an emoji leaves half a surrogate pair, which msgspec rejects.
        return msgspec.convert(json.loads(body, parse_constant=_reject_constant), RankRequest)


def _reject_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number that JSON has")
