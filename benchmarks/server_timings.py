"""The rows of the benchmark that need no browser: the analysis, HTTP, starting, memory and the command line."""

# mypy: disable-error-code="import-untyped"

import contextlib
import http.client
import random
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median

import msgspec
import psutil

from reviewrank.address import HOST
from reviewrank.api.refusals import MAX_BYTES
from reviewrank.engine import load_engine
from reviewrank_model.reading.record import Record
from reviewrank_model.schema import Product, RankRequest, Review
from tests.support.ports import free_port

from .timing_rows import Row, fresh_pages

REVIEWRANK = [sys.executable, "-m", "reviewrank"]
PAGE_SIZES = (12, 300)
FILE_REVIEWS, GAIN_REVIEWS = 3_000, 100_000


def request_of(records: Sequence[Record]) -> RankRequest:
    reviews = [Review(str(place), record.text, record.title) for place, record in enumerate(records)]
    return RankRequest(reviews, Product(records[0].product_title))


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def rank_over_http(port: int, body: bytes) -> None:
    with contextlib.closing(http.client.HTTPConnection(HOST, port)) as connection:
        connection.request("POST", "/v1/rank", body, {"Content-Type": "application/json"})
        reply = connection.getresponse()
        reply.read()
    if reply.status != 200:
        raise RuntimeError(f"The server answered {reply.status}.")


@contextlib.contextmanager
def new_server(first_request: bytes) -> Iterator[tuple[int, psutil.Process]]:
    """Entered once the server has answered its first request."""
    port = free_port()
    with subprocess.Popen([*REVIEWRANK, "serve", "--port", str(port)], stdout=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                with contextlib.suppress(ConnectionRefusedError):
                    rank_over_http(port, first_request)
                    break
                time.sleep(0.002)
            yield port, psutil.Process(server.pid)
        finally:
            server.kill()


def small_request(records: Sequence[Record]) -> bytes:
    return msgspec.json.encode(request_of(records[:10]))


def analysis_rows(records: Sequence[Record], repeats: int) -> Iterator[Row]:
    """Each page goes to the baseline, to the analysis and to the server in turn, so that noise falls on all alike."""
    from .teacher_baseline import Teacher  # Only these rows need PyTorch.

    teacher, analyser = Teacher(), load_engine("learned").analyser
    with new_server(small_request(records)) as (port, _):
        for size in PAGE_SIZES:
            _warm_up, *runs = (
                (
                    milliseconds(partial(teacher.embed, [f"{r.title or ''} {r.text}" for r in page])),
                    milliseconds(partial(analyser.rank, request := request_of(page))),
                    milliseconds(partial(rank_over_http, port, msgspec.json.encode(request))),
                    milliseconds(partial(rank_over_http, port, msgspec.json.encode(request))),
                )
                for page in fresh_pages(records, size, repeats + 1)
            )
            baseline, analysis, over_http, again = map(median, zip(*runs, strict=True))
            for name, taken in (("in-process", analysis), ("through HTTP", over_http)):
                speed = f"{taken:.0f} ms, {baseline / taken:.1f}x the speed"
                yield Row(f"{size:,} reviews {name}", speed, "8x", f"the teacher {baseline:.0f} ms")
            yield Row(f"{size:,} reviews again, from the cache", f"{again:.0f} ms", "")


def starting_rows(records: Sequence[Record], repeats: int) -> Iterator[Row]:
    def serve() -> None:
        with new_server(request):
            pass

    request = small_request(records)
    actions = (serve, command(sys.executable, "-c", "import flask, numpy"), command(*REVIEWRANK, "--help"))
    runs = [[milliseconds(action) for action in actions] for _ in range(repeats)]
    cold, imports, usage = map(median, zip(*runs, strict=True))
    baseline = f"import flask, numpy {imports:.0f} ms"
    yield Row("Cold start to first reply", f"{cold:.0f} ms", "1.5 s", baseline)
    yield Row("reviewrank --help", f"{usage:.0f} ms, {usage / imports:.2f}x the time", "no heavy import", baseline)


def command(*arguments: str) -> Callable[[], object]:
    return partial(subprocess.run, arguments, check=True, stdout=subprocess.DEVNULL)


def memory_rows(records: Sequence[Record], requests: int) -> Iterator[Row]:
    rng = random.Random(0)

    def new_words() -> bytes:
        words = ["".join(rng.choices(string.ascii_lowercase, k=8)) for _ in range(12)]
        return small_request([Record(f"The {' and the '.join(words)} battery is good.", product_title=words[0])])

    with new_server(small_request(records)) as (port, server):
        sizes = []
        for count in (requests // 100, requests - requests // 100):
            for _ in range(count):
                rank_over_http(port, new_words())
            sizes.append(server.memory_info().rss / 1e6)
        after = f"{sizes[0]:.0f} MB after {requests // 100:,}"
        yield Row(f"Memory after {requests:,} requests of new words", f"{sizes[1]:.0f} MB", "200 MB, flat", after)
        for page in fresh_pages(records, 2_000, 2):
            rank_over_http(port, msgspec.json.encode(request_of(page)))
        yield Row("Memory after pages of 2,000 reviews", f"{server.memory_info().rss / 1e6:.0f} MB", "200 MB")


def limit_rows(records: Sequence[Record]) -> Iterator[Row]:
    prose = " ".join(record.text for record in records).encode("ascii", "ignore").decode()
    shapes: dict[str, Callable[[int], list[str]]] = {
        "one word": lambda size: ["a" * size],
        "one review": lambda size: [(prose[: size // 10] * (size // len(prose) + 10))[:size]],
        "10,000 reviews": lambda size: [prose[n * 97 : n * 97 + size // 10_000] for n in range(10_000)],
    }
    with new_server(small_request(records)) as (port, _):
        for name, texts_of in shapes.items():
            bodies = (request_of(list(map(Record, texts_of(int(MAX_BYTES * share))))) for share in (0.095, 0.95))
            tenth, whole = (milliseconds(partial(rank_over_http, port, msgspec.json.encode(body))) for body in bodies)
            measured = f"{whole:.0f} ms, {whole / tenth:.1f}x the time"
            yield Row(f"30 MB as {name}", measured, "linear", f"a tenth of it {tenth:.0f} ms")


def file_rows(records: Sequence[Record], repeats: int) -> Iterator[Row]:
    analyser = load_engine("learned").analyser
    with tempfile.TemporaryDirectory() as folder:

        def rank(page: list[Record], *options: str) -> float:
            path = Path(folder, "reviews.jsonl")
            path.write_bytes(msgspec.json.Encoder().encode_lines(request_of(page).reviews))
            return milliseconds(command(*REVIEWRANK, "rank", str(path), *options))

        pages = fresh_pages(records, FILE_REVIEWS, repeats)
        runs = [(milliseconds(partial(analyser.rank, request_of(page))), rank(page)) for page in pages]
        analysis, taken = map(median, zip(*runs, strict=True))
        yield Row(
            f"rank on {FILE_REVIEWS:,} reviews", f"{taken / 1000:.1f} s", "", f"in-process {analysis / 1000:.1f} s"
        )
        taken = median(rank(page, "--by", "gain") for page in fresh_pages(records, GAIN_REVIEWS, repeats))
        yield Row(f"rank --by gain on {GAIN_REVIEWS:,} reviews", f"{taken / 1000:.1f} s", "")
