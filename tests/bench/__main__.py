"""`make bench`, or some parts of it: `make bench ONLY="startup paint"`."""

import os
import platform
import sys
import tempfile
from pathlib import Path

from bench import builds, commands, features, lab, memory, models, offline, pages, startup, training
from bench.report import HEADER

PARTS = {
    "startup": startup.measure,
    "paint": pages.measure_paint,
    "training": training.measure,
    "lab": lab.measure,
    "weight": pages.measure_weight,
    "memory": memory.measure,
    "offline": offline.measure,
    "builds": builds.measure_builds,
    "scaling": builds.measure_scaling,
    "serve": builds.measure_serve,
    "commands": commands.measure,
    "features": features.measure,
    "models": models.measure,
}

if unknown := set(sys.argv[1:]) - PARTS.keys():
    sys.exit(f"Unknown part {unknown.pop()}; there are: {', '.join(PARTS)}.")
print(
    f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n\n{HEADER}"
)
for name in sys.argv[1:] or PARTS:
    with tempfile.TemporaryDirectory() as folder:
        for row in PARTS[name](Path(folder)):
            print(row, flush=True)
