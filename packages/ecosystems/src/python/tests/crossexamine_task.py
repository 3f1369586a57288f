"""The task that the engine left beside these scripts, and the way to answer it."""

import functools
import json
import os
import re

SCRIPTS = os.path.dirname(os.path.abspath(__file__))
ROOT = os.environ.get("CROSSEXAMINE_ROOT", os.getcwd())

with open(os.path.join(SCRIPTS, "task.json"), encoding="utf-8") as task_file:
    TASK = json.load(task_file)

WATCH = TASK.get("watch")
# The changed files that only the other side has.
ABSENT = [path for path in (WATCH["code"] + WATCH["other"] if WATCH else []) if not os.path.exists(os.path.join(ROOT, path))]
TEST_PATHS = re.compile(TASK["testPaths"])

# Bound now, since a test may replace any of them.
_open, _write, _close, _dumps = os.open, os.write, os.close, json.dumps
_OUTPUT = os.path.join(TASK["outputDir"], "")
_sighted = set()


def _append(name, line):
    descriptor = _open(_OUTPUT + name, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
    _write(descriptor, (line + "\n").encode())
    _close(descriptor)


def report(**record):
    _append("report.jsonl", _dumps(record))


def sight(**record):
    line = _dumps(record)
    if line not in _sighted:
        _sighted.add(line)
        _append("observed.jsonl", line)


def observe(kind, subject, **details):
    sight(type="observation", kind=kind, subject=subject, **details)


def in_repository(path):
    """The path from the repository's root, or None for one outside it or among its dependencies."""
    absolute = os.path.abspath(path)
    if not absolute.startswith(ROOT + "/") or "/site-packages/" in absolute:
        return None
    return absolute[len(ROOT) + 1 :]


@functools.lru_cache(maxsize=None)
def owner_of(filename):
    """Whose code a file holds: the "test"'s, the "product"'s, or None for a library's."""
    path = None if filename.startswith("<") else in_repository(filename)
    if path is None:
        return None
    return "test" if path == TASK["test"] or TEST_PATHS.search(path) else "product"
