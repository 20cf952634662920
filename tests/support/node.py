"""Runs JavaScript in the Node that Playwright ships, since a system's own can lack what the extension uses."""

import shutil
import subprocess
from pathlib import Path

import playwright

ROOT = Path(__file__).resolve().parents[2]
NODE = shutil.which("node", path=Path(playwright.__file__).with_name("driver")) or "node"


def run_node(*arguments: str | Path, cwd: Path = ROOT) -> subprocess.CompletedProcess[str]:
    return subprocess.run([NODE, *arguments], cwd=cwd, capture_output=True, encoding="utf-8", check=False)


def node_output(*arguments: str | Path) -> str:
    """What a run that must succeed prints."""
    result = run_node(*arguments)
    if result.returncode != 0:
        raise RuntimeError(result.stderr)
    return result.stdout
