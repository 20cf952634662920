"""The native messaging host. It reads `{"port": N}`, and answers `{"ok": true}` once the server is up there.

The scripts that `reviewrank setup` installs run `python -m reviewrank.launcher`, so this module must keep its name.
"""

import struct
import sys
from typing import Annotated

import msgspec

from reviewrank_model.errors import ReviewRankError

from .client import PortTakenError
from .install.launcher.start import ensure_server

_LENGTH = struct.Struct("=I")  # Before each message, in the machine's own byte order.


class _Message(msgspec.Struct):
    port: Annotated[int, msgspec.Meta(ge=1, le=65535)]


def _answer(message: bytes, idle_minutes: str) -> dict[str, object]:
    try:
        ensure_server(msgspec.json.decode(message, type=_Message).port, idle_minutes)
    except PortTakenError as error:
        return {"ok": False, "kind": "port-taken", "error": str(error)}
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
