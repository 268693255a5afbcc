"""Runs scripts side by side. A result is kept only if everything that its script read is known."""

import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache as memoize
from functools import partial
from pathlib import Path

from pojmij.cache import Cache, digest, generator_digest
from pojmij.problems import Problem
from pojmij.progress import log, reported
from pojmij.project import Project
from pojmij.scripts import known
from pojmij.scripts.processes import Processes
from pojmij.scripts.questions import Question, answer
from pojmij.scripts.rechecks import Outcome, Rechecks

Script = tuple[Path, str]


def run_scripts(
    scripts: list[Script], project: Project, cache: Cache, rechecks: Rechecks | None = None
) -> list[Outcome]:
    """For each (file, function), what the function returned, as JSON."""
    setting, processes = _setting(), Processes(project.timeout)
    ask: Callable[[Question], str] = memoize(answer)  # scripts share most of their libraries

    def outcome(script: Script) -> Outcome:
        key = digest(setting, script, ask(("content", str(script[0]))))
        entry: tuple[dict[Question, str], str] | None = cache.get(key)
        if entry and all(ask(question) == found for question, found in entry[0].items()):
            return entry[1]
        run = partial(_run_and_keep, processes, script, project, cache, key)
        return rechecks.outcome(key, project, run) if rechecks else run()[0]

    with closing(processes), ThreadPoolExecutor(os.cpu_count()) as pool:
        running = [pool.submit(outcome, script) for script in scripts]
        return [each.result() for each in reported(running, "Running scripts")]


def _setting() -> str:
    """What reaches every script without its asking."""
    variables = sorted(each for each in os.environ.items() if each[0].startswith(known.VARIABLES))
    return digest(
        generator_digest("scripts"), sys.executable, variables, time.tzname, os.cpu_count()
    )


def _run_and_keep(
    processes: Processes, script: Script, project: Project, cache: Cache, key: str
) -> tuple[Outcome, bool]:
    """The outcome, and whether it is a result that had to be left out of the cache."""
    shown = project.display(script[0])
    report = processes.run(*script)
    if "error" in report:
        cause, fix = f"the script fails: {report['error']}", f"Run `python {shown}` to see more."
        return Problem(shown, report.get("line") or 1, cause, fix), False
    if report["doubts"]:
        log.info("%s runs in every build, because it uses %s", shown, report["doubts"][0])
        return report["json"], True
    answers = {(kind, subject): found for kind, subject, found in report["answers"]}
    answers |= {("variable", name): answer(("variable", name)) for name in report["variables"]}
    # A file saved meanwhile may differ from what the script read. An old status never comes back.
    may_come_back = (each for each in answers if each[0] not in ("status", "installed"))
    if all(answer(each) == answers[each] for each in may_come_back):
        cache.put(key, (answers, report["json"]))
    return report["json"], False
