#!/usr/bin/env python3
"""Rebuild the extension's bundles and the manifest's list of shops. The same as `npm run build`."""

import shutil
import sys

from environment import ROOT, attempt

if not (shutil.which("npm") and (ROOT / "node_modules" / "esbuild").is_dir()):
    sys.exit("This needs Node.js and esbuild. Run scripts/test once to install them.")
sys.exit(0 if attempt("npm", "run", "--silent", "build") else 1)
