#!/usr/bin/env python3
"""The same as `python -m benchmarks.refresh_cost`, from any folder."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.refresh_cost import main

if __name__ == "__main__":
    main()
