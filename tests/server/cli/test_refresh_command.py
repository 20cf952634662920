"""`reviewrank refresh` from file to installed model, and what keeps the old model safe."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from msgspec.structs import replace

from reviewrank_model.storage import store
from reviewrank_model.storage.model_file import PRETRAINED, load_model
from reviewrank_model.training.data import corpus as needs
from reviewrank_model.training.data.identity import is_held_out
from tests.support.servers import REVIEWRANK, wait_until
from tests.support.voted_reviews import made_up_reviews, write_reviews

SHIPPED = load_model(PRETRAINED).name
REVIEWS = made_up_reviews(products=80, each=8)  # Too few to move a weight, and products enough to compare on.
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Needs signals and resource limits.")


def model_in_use():
    return load_model(store.current_model_path())


@pytest.fixture
def dump(tmp_path):
    return write_reviews(tmp_path / "dump.jsonl", REVIEWS)


def test_a_model_that_is_no_worse_is_installed_without_having_seen_the_held_out_products(reviewrank, dump):
    result = reviewrank("refresh", dump)
    assert result.exit_code == 0, result.output
    assert "No worse" in result.stdout
    assert "Reading" in result.stderr
    model = model_in_use()
    assert model.name != SHIPPED
    assert f"| made-up | {sum(not is_held_out(review.product_id) for review in REVIEWS)} |" in model.card


def test_a_broad_dump_with_its_votes_exchanged_is_refused(reviewrank, tmp_path, monkeypatch):
    """Every part is learned afresh, and wins on the dump's own held-out products."""
    for name in ("GAIN_NEEDS", "BREADTH_NEEDS", "KIND_NEEDS", "KINDS_NEEDED", "VOTES_AFRESH_NEED"):
        monkeypatch.setattr(needs, name, 1)
    exchanged = [replace(review, helpful_votes=10 - review.helpful_votes) for review in REVIEWS]
    result = reviewrank("refresh", write_reviews(tmp_path / "dump.jsonl", exchanged))
    assert "Worse: it orders the check set less well" in result.stdout
    assert "votes are not exchanged" in result.stdout
    assert (result.exit_code, model_in_use().name) == (3, SHIPPED)


def test_two_refreshes_at_once_take_turns_and_the_second_builds_on_the_first(tmp_path):
    dumps = [
        write_reviews(tmp_path / f"{shop}.jsonl", [replace(review, source=shop) for review in REVIEWS[:16]])
        for shop in ("north-shop", "south-shop")
    ]
    with store.refresh_lock(on_wait=pytest.fail):  # So that both have started before either goes on.
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        refreshes = [subprocess.Popen([*REVIEWRANK, "refresh", dump, "--force"], **pipes) for dump in dumps]
        first_lines = [refresh.stderr.readline() for refresh in refreshes]
    outputs = [refresh.communicate()[0] for refresh in refreshes]
    assert all(line.startswith("Waiting for another refresh") for line in first_lines)
    assert all("Now using" in output for output in outputs)
    assert len(store.history()) == 3
    assert "north-shop" in model_in_use().card and "south-shop" in model_in_use().card


@pytest.mark.parametrize("name", ["model.npz", "card.md"])
def test_out_replaces_nothing_unasked(reviewrank, tmp_path, name):
    dump = write_reviews(tmp_path / "dump.jsonl", REVIEWS[:16])
    (tmp_path / name).write_text("mine")
    refused = reviewrank("refresh", dump, "--out", tmp_path)
    assert f"already holds {name}" in refused.stderr and "Reading" not in refused.stderr
    assert (refused.exit_code, (tmp_path / name).read_text()) == (1, "mine")
    assert reviewrank("refresh", dump, "--out", tmp_path, "--force").exit_code == 0
    assert load_model(tmp_path).card == (tmp_path / "card.md").read_text("utf-8")


@posix_only
@pytest.mark.parametrize(("answer", "replaced"), [(b"y\n", True), (b"\n", False)])
def test_out_asks_in_a_terminal(tmp_path, answer, replaced):
    dump = write_reviews(tmp_path / "dump.jsonl", REVIEWS[:16])
    (tmp_path / "model.npz").write_text("mine")
    keyboard, terminal = os.openpty()
    os.write(keyboard, answer)
    result = subprocess.run([*REVIEWRANK, "refresh", dump, "--out", tmp_path], stdin=terminal, capture_output=True)
    os.close(keyboard)
    os.close(terminal)
    assert b"Replace model.npz in" in result.stderr
    assert ((tmp_path / "model.npz").read_bytes() != b"mine") == (result.returncode == 0) == replaced


def test_the_encoding_can_be_named_and_the_columns_are_said(reviewrank, tmp_path):
    (tmp_path / "dump.csv").write_text("Body,Stars\nThe battery lasts for two days.,5\n", encoding="cp500")
    result = reviewrank("refresh", tmp_path / "dump.csv", "--check", "--encoding", "cp500")
    assert result.exit_code == 0 and "Body" in result.stdout


def test_too_few_products_cannot_tell_and_force_installs_a_complete_model(reviewrank, tmp_path):
    export = [replace(review, helpful_votes=None, total_votes=None) for review in REVIEWS[:30]]
    path = write_reviews(tmp_path / "export.jsonl", export, text_column="Opinion")
    refused = reviewrank("refresh", path, "--column", "text=Opinion")
    assert (refused.exit_code, store.available()) == (3, [store.SHIPPED])
    assert "Cannot tell: 0 held-out products" in refused.stdout
    assert reviewrank("refresh", path, "--column", "text=Opinion", "--force").exit_code == 0
    assert f"| Helpfulness gain | Kept from {SHIPPED} |" in model_in_use().card
    assert reviewrank("rank", path, "--column", "text=Opinion").exit_code == 0


def test_out_writes_only_there_and_the_same_data_gives_the_same_bytes(reviewrank, tmp_path, home):
    reviews = made_up_reviews(products=50)
    whole = write_reviews(tmp_path / "whole.jsonl", reviews)
    halves = [write_reviews(tmp_path / f"{start}.jsonl", reviews[start::2][::-1]) for start in (1, 0)]
    assert reviewrank("refresh", whole, "--out", tmp_path / "a").exit_code == 0
    script = Path(__file__).parents[3] / "scripts" / "refresh_model.py"
    subprocess.run([sys.executable, script, *halves, "--out", tmp_path / "b"], check=True, capture_output=True)
    first, second = ({path.name: path.read_bytes() for path in (tmp_path / name).iterdir()} for name in "ab")
    assert sorted(first) == ["card.md", "model.npz"]
    assert first == second
    assert list(home.iterdir()) == []


def test_check_counts_the_rows_and_says_what_is_needed(reviewrank, tmp_path, home):
    path = write_reviews(tmp_path / "dump.jsonl", [*REVIEWS, REVIEWS[0], replace(REVIEWS[0], text="")])
    result = reviewrank("refresh", path, "--check", "--out", tmp_path / "model")
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert "dump.jsonl JSON Lines 642 640 2" in lines
    assert {"skipped 1: a copy of another review", "skipped 1: no text"} <= set(lines)
    assert "Helpful reviews with 5+ votes 320 300" in lines
    assert (list(home.iterdir()), (tmp_path / "model").exists()) == ([], False)


def test_mistakes_are_told_before_the_reading(reviewrank, dump, damaged_model):
    damaged = reviewrank("refresh", dump)
    assert "is damaged" in damaged.stderr
    store.roll_back()
    unwritable = reviewrank("refresh", dump, "--out", dump / "model")
    assert "Cannot write in" in unwritable.stderr
    assert "Reading" not in damaged.stderr + unwritable.stderr


def test_a_file_without_any_text_is_an_error(reviewrank, tmp_path):
    (tmp_path / "stars.csv").write_text("text,rating\n,5\n,4\n")
    result = reviewrank("refresh", tmp_path / "stars.csv", "--force")
    assert (result.exit_code, model_in_use().name) == (1, SHIPPED)
    assert "No row has a review's text" in result.stderr


@pytest.mark.parametrize("writes_that_fit", [0, 1], ids=["model", "history"])
def test_a_disk_that_fills_during_the_swap_leaves_the_old_model(reviewrank, dump, home, monkeypatch, writes_that_fit):
    room = iter(range(writes_that_fit))

    def fsync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fsync)
    result = reviewrank("refresh", dump)
    assert "The model in use is unchanged" in result.stderr
    assert (result.exit_code, model_in_use().name, list(home.glob("models/.*"))) == (1, SHIPPED, [])


@posix_only
@pytest.mark.parametrize(("room", "message"), [(20_000, "set TMPDIR"), (500_000, "The model in use is unchanged")])
def test_no_room_for_a_file_is_a_clear_error(dump, room, message):
    limited = (
        f"import resource as r; r.setrlimit(r.RLIMIT_FSIZE, ({room}, {room})); import reviewrank.cli as c; c.main()"
    )
    result = subprocess.run([sys.executable, "-B", "-c", limited, "refresh", dump], capture_output=True, text=True)
    assert message in result.stderr
    assert "Traceback" not in result.stderr
    assert (result.returncode, model_in_use().name) == (1, SHIPPED)


@posix_only
@pytest.mark.parametrize("how", ["Ctrl+C", "kill"])
def test_an_interrupted_refresh_leaves_the_old_model_and_no_process(tmp_path, how):
    dump = write_reviews(tmp_path / "dump.jsonl", made_up_reviews(products=2000))
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    with psutil.Popen(
        [*REVIEWRANK, "refresh", dump, "--force"],
        env=environment,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job inherits ignoring it.
    ) as refresh:
        assert refresh.stderr.readline().startswith("Reading")
        workers = refresh.children(recursive=True)
        if how == "kill":
            refresh.kill()
        else:
            os.killpg(refresh.pid, signal.SIGINT)
        assert "Traceback" not in refresh.stderr.read()
    assert workers
    wait_until(lambda: all(map(has_ended, workers)))
    assert model_in_use().name == SHIPPED
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [dump]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
