"""From what the user typed to files, and from a file to its text."""

import bz2
import glob
import gzip
import io
import lzma
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO, Any

from .rows import ReadError

BLOCK_SIZE = 1 << 21  # In characters.
ROW_LIMIT = 1 << 24
_HEAD_BYTES = 1 << 20
_NOT_ASCII = re.compile(rb"[\x80-\xff]+")
_SUFFIXES = {".csv", ".tsv", ".txt", ".json", ".jsonl", ".ndjson", ".review", ".parquet", ".xlsx"}
_UNPACKERS: dict[str, tuple[bytes, Callable[[Any], Any]]] = {
    ".gz": (b"\x1f\x8b", gzip.open),
    ".bz2": (b"BZh", bz2.open),
    ".xz": (b"\xfd7zXZ", lzma.open),
}


def find_files(paths: Iterable[str | Path]) -> tuple[list[Path], list[Path]]:
    """The files to read, each once, and those that are passed over because a folder holds them under another suffix."""
    files: dict[Path, Path] = {}
    others: list[Path] = []
    for given in paths:
        for path in _matches(Path(given)):
            inside = _files_in(path) if path.is_dir() else []
            found = [file for file in inside if bare_name(file).suffix.lower() in _SUFFIXES]
            if path.is_dir() and not found:
                raise ReadError(f"{path} holds no review files. Looked for: {', '.join(sorted(_SUFFIXES))}.")
            others += sorted(set(inside) - set(found))
            for file in found or [path]:
                files.setdefault(file.resolve(), file)
    return list(files.values()), [path for path in others if path.resolve() not in files]


def bare_name(path: Path) -> Path:
    """The file's name without the suffix of its compression."""
    return Path(path.stem if path.suffix.lower() in _UNPACKERS else path.name)


def unpack(file: io.BufferedReader) -> IO[bytes]:
    """Goes by content, since browsers unpack a download and keep its name."""
    start = file.peek(8)
    return next((unpacker(file) for magic, unpacker in _UNPACKERS.values() if start.startswith(magic)), file)


def decode(stream: IO[bytes], encoding: str | None) -> io.TextIOWrapper:
    encoding = encoding or _encoding_of(stream.read(_HEAD_BYTES))
    stream.seek(0)
    return io.TextIOWrapper(stream, "utf-8-sig" if encoding == "utf-8" else encoding, errors="replace")


def _encoding_of(head: bytes) -> str:
    # One row in another encoding would have a detector garble all those in UTF-8. Valid UTF-8 is seldom an accident.
    runs = _NOT_ASCII.findall(head)
    if b"\0" not in head[:100] and 5 * sum(run.decode(errors="ignore").encode() == run for run in runs) >= len(runs):
        return "utf-8"
    import chardet

    # In a small file, chardet takes Italian's "è" for Russian's "и". Russian has whole words outside ASCII.
    unlikely = ["cp1251"] if sum(map(len, runs)) < 2 * len(runs) else None
    era = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(
        head, encoding_era=era, exclude_encodings=unlikely, max_bytes=len(head), prefer_superset=True
    )
    if not found["encoding"]:
        raise ReadError("it is not text, or its encoding is unusual. Name that with --encoding.")
    return found["encoding"].lower()


def cut_blocks(text: IO[str], whole_rows: Callable[[str], int]) -> Iterator[str]:
    """Blocks of about BLOCK_SIZE. `whole_rows` says how much of a text ends at the end of a row."""
    rest = ""
    while more := text.read(min(max(BLOCK_SIZE, len(rest)), ROW_LIMIT + 1 - len(rest))):
        rest += more
        if end := whole_rows(rest):
            yield rest[:end]
            rest = rest[end:]
        if len(rest) > ROW_LIMIT:
            raise ReadError(f"a row is longer than the limit of {ROW_LIMIT:,} characters. It starts {rest[:40]!r}.")
    if rest:
        yield rest


def _matches(path: Path) -> list[Path]:
    if path.exists():
        return [path]
    # Windows shells pass patterns on as they are. Path.glob takes no absolute pattern.
    if found := sorted(glob.glob(str(path), recursive=True)):  # noqa: PTH207
        return [Path(name) for name in found]
    raise ReadError(f"There is no file or folder {path}.")


def _files_in(folder: Path) -> list[Path]:
    """Without hidden files, and without the lock file that Excel keeps beside an open workbook."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file() and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    )
