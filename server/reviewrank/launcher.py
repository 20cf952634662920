"""The native messaging host. It reads `{"port": N}`, and answers `{"ok": true}` once the server is up there.

The scripts that `reviewrank setup` installs run `python -m reviewrank.launcher`, so this module must keep its name.
"""

import struct
import sys
from typing import Annotated

import msgspec

from reviewrank_model.errors import ReviewRankError

from .address import record_port
from .client import NoAnswerError, PortTakenError
from .install.launcher.start import ensure_server, stop_unless_run_by_hand

_LENGTH = struct.Struct("=I")  # Before each message, in the machine's own byte order.
_Port = Annotated[int, msgspec.Meta(ge=1, le=65535)]


class _Message(msgspec.Struct):
    port: _Port
    chosen: bool = False  # This is the port in the extension's options, which the commands then use too.
    former: _Port | None = None  # The port that the options held until now.


def _answer(encoded: bytes, idle_minutes: str) -> dict[str, object]:
    try:
        message = msgspec.json.decode(encoded, type=_Message)
        if message.chosen:
            record_port(message.port)
        try:
            ensure_server(message.port, idle_minutes)
        finally:
            if message.former:
                stop_unless_run_by_hand(message.former)
    except PortTakenError as error:
        return {"ok": False, "kind": "port-taken", "error": str(error)}
    except NoAnswerError as error:
        return {"ok": False, "kind": "slow", "error": str(error)}
    except (ReviewRankError, OSError, ValueError) as error:
        return {"ok": False, "error": f"The server could not be started. {error}"}
    return {"ok": True}


def main(idle_minutes: str) -> None:
    while len(header := sys.stdin.buffer.read(_LENGTH.size)) == _LENGTH.size:
        reply = msgspec.json.encode(_answer(sys.stdin.buffer.read(*_LENGTH.unpack(header)), idle_minutes))
        sys.stdout.buffer.write(_LENGTH.pack(len(reply)) + reply)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(sys.argv[1])
