"""The rows of the benchmark that need no browser: the analysis, HTTP, starting, memory and the command line."""

# mypy: disable-error-code="import-untyped"

import contextlib
import http.client
import random
import shutil
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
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
FILE_REVIEWS, GAIN_REVIEWS = 30_000, 100_000
FILE_FIELDS = ("text", "title", "rating", "product_title")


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
    """Each page goes to the baselines, to the analysis and to the server in turn, so noise falls on all alike."""
    from .teacher_baseline import Teacher, in_int8, under_pytorch  # Only these rows need PyTorch.

    teachers, analyser = [Teacher(under_pytorch()), Teacher(in_int8())], load_engine("learned").analyser

    def actions(page: list[Record]) -> list[Callable[[], object]]:
        texts, request = [f"{record.title or ''} {record.text}" for record in page], request_of(page)
        over_http = partial(rank_over_http, port, msgspec.json.encode(request))
        return [*(partial(own.embed, texts) for own in teachers), partial(analyser.rank, request), over_http, over_http]

    def settled(action: Callable[[], object]) -> float:
        time.sleep(0.2)  # The baselines' threads spin for a while after their work.
        return milliseconds(action)

    with new_server(small_request(records)) as (port, _):
        for size in PAGE_SIZES:
            _warm_up, *runs = ([*map(settled, actions(page))] for page in fresh_pages(records, size, repeats + 1))
            pytorch, int8, analysis, over_http, again = map(median, zip(*runs, strict=True))
            baseline = f"the teacher {pytorch:.0f} ms under PyTorch, {int8:.0f} ms in int8"
            for name, taken in (("in-process", analysis), ("through HTTP", over_http)):
                speed = f"{taken:.0f} ms, {pytorch / taken:.1f}x and {int8 / taken:.1f}x the speed"
                yield Row(f"{size:,} reviews {name}", speed, "8x and 2.5x", baseline)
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
    return partial(subprocess.run, arguments, check=True, capture_output=True)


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
    prose, length = prose * (MAX_BYTES // len(prose) + 1), int(0.9 * MAX_BYTES) // 10_000 + 1
    shapes: dict[str, Callable[[int], list[str]]] = {
        "one word": lambda size: ["a" * size],
        "one review": lambda size: [prose[:size]],
        "10,000 reviews": lambda size: [prose[start : start + length] for start in range(0, size - length, length)],
    }
    for name, texts_of in shapes.items():
        bodies = (request_of(list(map(Record, texts_of(int(MAX_BYTES * share))))) for share in (0.09, 0.9))
        (tenth, _), (whole, peak) = (time_and_peak(records, msgspec.json.encode(body)) for body in bodies)
        measured = f"{whole:.0f} ms, {whole / tenth:.1f}x the time; {peak:.0f} MB at the peak"
        yield Row(f"30 MB as {name}", measured, "linear; 500 MB", f"a tenth of it {tenth:.0f} ms")


def time_and_peak(records: Sequence[Record], body: bytes) -> tuple[float, float]:
    """The milliseconds and megabytes that a new server takes to answer."""
    with new_server(small_request(records)) as (port, server), ThreadPoolExecutor() as threads:
        taken, peak = threads.submit(milliseconds, partial(rank_over_http, port, body)), 0
        while not taken.done():
            peak = max(peak, server.memory_info().rss)
            time.sleep(0.005)
        return taken.result(), peak / 1e6


def file_rows(records: Sequence[Record], repeats: int) -> Iterator[Row]:
    """The files keep their reviews' products."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "reviews.jsonl")

        def seconds(size: int, name: str, *options: str) -> float:
            runs = []
            for page in fresh_pages(records, size, repeats):
                rows = [{field: getattr(record, field) for field in FILE_FIELDS} for record in page]
                path.write_bytes(msgspec.json.Encoder().encode_lines(rows))
                runs.append(milliseconds(command(*REVIEWRANK, name, str(path), *options)) / 1000)
                shutil.rmtree(Path(folder, "report"), ignore_errors=True)
            return median(runs)

        for name, *options in (["rank"], ["report", "--out", str(Path(folder, "report"))]):
            tenth, whole = (seconds(size, name, *options) for size in (FILE_REVIEWS // 10, FILE_REVIEWS))
            measured = f"{whole:.1f} s, {whole / tenth:.1f}x the time"
            yield Row(f"{name} on {FILE_REVIEWS:,} reviews", measured, "linear", f"a tenth of them {tenth:.1f} s")
        taken = seconds(GAIN_REVIEWS, "rank", "--by", "gain")
        yield Row(f"rank --by gain on {GAIN_REVIEWS:,} reviews", f"{taken:.1f} s", "")
