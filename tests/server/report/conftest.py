import pytest

from tests.support.reports import Report, write_table


@pytest.fixture
def report(reviewrank, tmp_path):
    """`report(rows, *options)` runs the command on a CSV file of these rows. A list of paths does as well."""

    def run(rows, *options, out="report"):
        files = [write_table(tmp_path / "export.csv", rows)] if isinstance(rows[0], dict) else rows
        result = reviewrank("report", *files, "--out", tmp_path / out, *options)
        assert result.exit_code == 0, result.output
        return Report(tmp_path / out, result)

    return run
