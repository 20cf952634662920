"""A refresh on a Dask cluster of real worker processes on loopback."""

import psutil
import pytest
from dask import config
from distributed import Client, LocalCluster

from reviewrank_model.reading import ReviewFiles, files
from reviewrank_model.training.streaming import cluster
from tests.support.voted_reviews import made_up_reviews, write_reviews


def loopback_cluster(workers):
    return LocalCluster(n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0")


@pytest.fixture(scope="module")
def dump(tmp_path_factory):
    return write_reviews(tmp_path_factory.mktemp("dump") / "dump.jsonl", made_up_reviews(products=60))


@pytest.fixture(scope="module")
def running():
    with loopback_cluster(2) as two_workers:
        yield two_workers


@pytest.fixture
def refresh(reviewrank, dump, tmp_path_factory, monkeypatch):
    monkeypatch.setattr(files, "BLOCK_SIZE", 20_000)

    def refresh(*options):
        folder = tmp_path_factory.mktemp("model")
        result = reviewrank("refresh", dump, "--out", folder, *options)
        assert result.exit_code == 0, result.output
        return (folder / "model.npz").read_bytes()

    return refresh


def test_the_model_equals_the_local_one(refresh, running):
    with Client(running, set_as_default=False) as client:
        assert refresh("--scheduler", running.scheduler_address) == refresh()
        done = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert len(done) == 2
    assert min(done.values()) > 0


def test_the_model_is_the_same_when_a_worker_is_killed_midway(refresh, running, monkeypatch):
    local = refresh()
    victim, batches, killed = psutil.Process(running.workers[0].pid), ReviewFiles.batches, []

    def batches_with_a_kill(self):
        for number, batch in enumerate(batches(self)):
            if number == 10 and not killed:  # Both workers have tasks in hand by now.
                victim.kill()
                killed.append(number)
            yield batch

    monkeypatch.setattr(ReviewFiles, "batches", batches_with_a_kill)
    assert refresh("--scheduler", running.scheduler_address) == local
    assert killed


def test_a_scheduler_that_is_not_there(reviewrank, dump, free_port):
    with config.set({"distributed.comm.timeouts.connect": "1s"}):
        result = reviewrank("refresh", dump, "--check", "--scheduler", f"tcp://127.0.0.1:{free_port}")
    assert result.exit_code == 1
    assert "Cannot reach a Dask scheduler" in result.stderr


def test_a_scheduler_without_workers(reviewrank, dump, monkeypatch):
    monkeypatch.setattr(cluster, "_WORKER_WAIT", 0.1)
    with loopback_cluster(0) as empty:
        result = reviewrank("refresh", dump, "--check", "--scheduler", empty.scheduler_address)
    assert "The scheduler has no workers" in result.stderr
