"""The tuned shared library stays under its limit."""

import subprocess
import sys
import tempfile
from pathlib import Path

LIMIT = 1_650_000

with tempfile.TemporaryDirectory() as folder:
    stripped = Path(folder, "stripped.so")
    subprocess.run(["strip", "-o", stripped, sys.argv[1]], check=True)
    size = stripped.stat().st_size
print(f"{size} bytes stripped; the limit is {LIMIT}")
sys.exit(0 if size < LIMIT else 1)
