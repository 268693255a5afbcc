"""Spreads jobs over all cores, once they have proved long enough to repay more interpreters."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from typing import Any, TypeVar

from pojmij.live.interpreter import Interpreter
from pojmij.progress import reported
from pojmij.toolchain.node import NodeTool

T = TypeVar("T")
# About what it costs to start another Node process with Python in it.
ALONE_SECONDS = 2.0
# Each takes some 400 MB.
MOST_INTERPRETERS = 8


def spread(jobs: Sequence[Callable[[Interpreter], T]], first: Interpreter, step: str) -> list[T]:
    """The jobs' results, in order. A cached job starts nothing, and only `first` stays running."""
    results: list[Any] = [None] * len(jobs)
    waiting, taking = deque(enumerate(jobs)), threading.Lock()
    progress = reported(jobs, step)
    helpers: list[Future[None]] = []

    def work(interpreter: Interpreter) -> None:
        while True:
            with taking:
                if not waiting:
                    return
                next(progress)
                at, job = waiting.popleft()
            results[at] = job(interpreter)

    def help_out() -> None:
        with closing(NodeTool(first.node.script)) as node:
            work(Interpreter(node, first.supplies, first.cache, first.timeout))

    def call_for_help() -> None:
        from joblib import cpu_count  # slow to import, and most commands never get here

        wanted = min(cpu_count() - 1, MOST_INTERPRETERS - 1, len(waiting))
        helpers.extend(threads.submit(help_out) for _ in range(wanted))

    def start_the_clock() -> None:
        first.on_started = lambda: None
        timer.start()

    timer = threading.Timer(ALONE_SECONDS, call_for_help)
    first.on_started = start_the_clock
    with ThreadPoolExecutor(MOST_INTERPRETERS) as threads:
        try:
            if first.runtime:
                start_the_clock()
            work(first)
        finally:
            first.on_started = lambda: None
            with taking:
                waiting.clear()
            timer.cancel()
            if timer.is_alive():
                timer.join()
    for helper in helpers:
        helper.result()
    return results
