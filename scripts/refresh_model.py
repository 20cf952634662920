"""The same as `reviewrank refresh`."""

import sys

from reviewrank.cli import main

if __name__ == "__main__":
    main(["refresh", *sys.argv[1:]], prog_name="reviewrank")
