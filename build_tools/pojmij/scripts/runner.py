"""Runs in a process of its own: calls one script's function and reports what it read.

Usage: runner.py SCRIPT FUNCTION REPORT
       runner.py MODULES    imports them, then forks for each job. Its standard input is a socket
"""

import atexit
import gc
import importlib
import io
import json
import os
import random
import runpy
import secrets
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pojmij.scripts.watch import Watch

_LONGEST_JOB = 65536


def _call(script: str, function: str, plain: Callable[[Any], Any]) -> dict[str, Any]:
    try:
        names = runpy.run_path(script, run_name=Path(script).stem)
        if function not in names:
            raise NameError(f"it defines no {function}()")
        value = names[function]()
        if not isinstance(value, dict):
            raise TypeError(f"{function}() must return a dict")
        return {"json": json.dumps(value, default=plain, separators=(",", ":"))}
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == script]
        line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else 1
        return {"error": " ".join(f"{type(error).__name__}: {error}".split()), "line": line}


def _seed_generators() -> None:
    """A script that forgets its seed still gives each build the same figures, forked or not."""
    from pojmij.scripts.watch import is_importing

    random.seed(0)
    entropy = random.Random(0)

    def randbits(k: int) -> int:
        return 0 if is_importing() else entropy.getrandbits(k)

    # Where NumPy takes its entropy.
    secrets.randbits = randbits


def _watched() -> "Watch":
    sys.path.append(str(Path(__file__).parents[2]))
    importlib.import_module("pojmij.scripts.returned")
    from pojmij.scripts.watch import Watch

    sys.path.pop()
    _seed_generators()
    watch = Watch()
    watch.start()
    return watch


def _report(watch: "Watch", script: str, function: str, report: str) -> None:
    from pojmij.scripts.returned import plain

    sys.path.insert(0, str(Path(script).parent))
    outcome = _call(script, function, plain)
    watch.finish()
    outcome["answers"] = [[*question, found] for question, found in watch.answers.items()]
    outcome |= {"variables": sorted(watch.variables), "doubts": watch.doubts[:1]}
    Path(report).write_text(json.dumps(outcome), encoding="utf-8")


def _serve(watch: "Watch", modules: list[str]) -> None:
    """Runs each job in a child, which inherits what the imports have read."""
    import socket

    atexit.register(_leave)  # first, so it runs last
    gc.disable()
    for name in modules:
        importlib.import_module(name)
    gc.freeze()  # a child's collector would visit, and so copy, all of this memory
    gc.enable()
    with watch.paused(), socket.socket(fileno=os.dup(0)) as jobs:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        while True:
            message, replies, *_ = socket.recv_fds(jobs, _LONGEST_JOB, 1)
            if not message:
                return
            if not os.fork():
                break
            os.close(replies[0])
            os.waitpid(-1, os.WNOHANG)  # one that has ended, if any
        jobs.close()
        timeout, script, *rest = json.loads(message)
        os.chdir(Path(script).parent)
        if watch.is_shadowed_in(str(Path(script).parent)):
            os._exit(0)
        _fork_and_reply(replies[0])
        signal.alarm(timeout)
        random.seed(0)  # a fork has seeded it anew
    _report(watch, script, *rest)


def _leave() -> None:
    """Taking the libraries apart would last longer than many a script. Open files still count."""
    for each in gc.get_objects():
        if issubclass(type(each), io.IOBase):
            with suppress(ValueError, OSError):
                each.flush()
    os._exit(0)


def _fork_and_reply(pipe: int) -> None:
    """Only the child returns. This process stays to tell its exit code, however it ends."""
    if child := os.fork():
        os.write(pipe, b"%d" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
        os._exit(0)
    os.close(pipe)


if __name__ == "__main__":
    if len(sys.argv) == 2:
        _serve(_watched(), sys.argv[1].split())
    else:
        _report(_watched(), *sys.argv[1:])
