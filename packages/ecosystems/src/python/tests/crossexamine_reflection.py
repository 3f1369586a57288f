"""Sees a test look at how the product is laid out: its stack frames, docstrings, modules and the names in its classes."""

import builtins
import os
import sys

from crossexamine_task import ABSENT, WATCH, in_repository, observe, owner_of

ONE_SIDED_NAMES = set(WATCH["names"])
FRAME_WALKING = {"_getframe", "f_back", "tb_next", "tb_frame", "gi_frame"}
TRACE_READERS = {
    "/traceback.py": {"extract_tb", "extract_stack", "walk_tb", "walk_stack", "format_tb", "format_stack"}
    | {"format_exc", "format_exception", "print_exc", "print_exception", "print_tb", "print_stack", "from_exception"},
    "/inspect.py": {"stack", "trace", "getouterframes", "getinnerframes"},
    "/_pytest/_code/code.py": {"traceback", "getrepr"},
}
READER_NAMES = set().union(*TRACE_READERS.values())


def watched_listing(lister):
    def listing(*listed):
        if not listed:
            scope = sys._getframe(1).f_locals
            return sorted(scope) if lister is builtins.dir else scope
        names = lister(*listed)
        for name in ONE_SIDED_NAMES.intersection(names):
            observe("name_probe", name)
        return names

    return listing


def on_search(frame):
    """Python is about to look for a module that it has not loaded."""
    stem = frame.f_locals.get("name", "").replace(".", "/")
    while frame and not owner_of(frame.f_code.co_filename):
        frame = frame.f_back
    if frame and owner_of(frame.f_code.co_filename) == "test":
        places = [os.path.join(folder, stem + ending) for folder in sys.path for ending in (".py", "/__init__.py")]
        for path in set(ABSENT).intersection(map(in_repository, places)):
            observe("name_probe", "./" + path)


def on_call(frame, code):
    name, filename = code.co_name, code.co_filename
    if name == "<module>" and ONE_SIDED_NAMES and owner_of(filename) == "test":
        for lister in (builtins.dir, builtins.vars):
            frame.f_globals.setdefault(lister.__name__, watched_listing(lister))
    elif name == "_find_spec" and ABSENT and filename.startswith("<frozen importlib"):
        on_search(frame)
    elif name in READER_NAMES and frame.f_back and owner_of(frame.f_back.f_code.co_filename) == "test":
        if any(filename.endswith(ending) and name in names for ending, names in TRACE_READERS.items()):
            observe("name_probe", "<stack>")


def probes_among(used):
    """`used` holds the names and strings in the test's code that ran."""
    if used & FRAME_WALKING:
        yield "<stack>"
    if used & {"__doc__", "getdoc"}:
        yield "__doc__"
