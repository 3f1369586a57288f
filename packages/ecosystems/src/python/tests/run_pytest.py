"""Runs pytest as `python -m pytest` would, and reports each test with its phase and its exception."""

import os
import re
import sys
import traceback

from crossexamine_task import SCRIPTS, TASK, WATCH, report

# A project's own options that would stop early, repeat, spread or measure the run, or need an absent plugin.
UNWANTED_FLAG = re.compile(r"-x$|-n\w+$|--(exitfirst|lf|ff|sw|stepwise|pdb|no-cov[\w-]*|cov[\w-]*|doctest-modules)(=|$)")
UNWANTED_OPTION = re.compile(r"(-n|--numprocesses|--dist|--maxfail|--reruns|--cov(-report|-config|-fail-under)?)(=|$)")


def without_unwanted(arguments):
    kept = []
    takes_value = False
    for argument in arguments:
        is_value = takes_value and not argument.startswith(("-", "./"))
        takes_value = bool(UNWANTED_OPTION.match(argument)) and "=" not in argument
        if not (is_value or UNWANTED_FLAG.match(argument) or UNWANTED_OPTION.match(argument)):
            kept.append(argument)
    return kept


def names_of(node_id):
    return node_id.split("::")[1:]


def is_wanted(node_id):
    name = " %s " % " ".join(names_of(node_id))
    wanted = (" " + each.replace(" > ", " ").replace("::", " ") for each in TASK["only"])
    return any(each + " " in name or each + "[" in name for each in wanted)


def describe(error):
    import pytest

    message = "".join(traceback.format_exception_only(type(error), error)).partition(": ")[2]
    kind = "assertion" if isinstance(error, (AssertionError, pytest.fail.Exception)) else "exception"
    if isinstance(error, pytest.fail.Exception) and message.startswith("Timeout"):
        kind = "timeout"
    frames = [
        {"path": os.path.abspath(frame.f_code.co_filename), "line": line or 0}
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not frame.f_code.co_filename.startswith("<")
    ]
    return {"kind": kind, "name": type(error).__name__, "message": message, "frames": frames[::-1]}


def make_plugin():
    import pytest

    class Reporter:
        def __init__(self):
            self.result = {}

        @pytest.hookimpl(hookwrapper=True)
        def pytest_load_initial_conftests(self, early_config, args):
            args[:] = without_unwanted(args)
            early_config.known_args_namespace.cov_source = []
            yield

        def pytest_collection_modifyitems(self, items):
            test_file = os.path.join(os.environ["CROSSEXAMINE_ROOT"], TASK["test"])
            items[:] = [item for item in items if str(getattr(item, "path", None) or item.fspath) == test_file]
            if "only" in TASK:
                items[:] = [item for item in items if is_wanted(item.nodeid)]

        def pytest_collectreport(self, report):
            if report.failed:
                note_problem(str(report.longrepr))

        @pytest.hookimpl(hookwrapper=True, tryfirst=True)
        def pytest_runtest_makereport(self, call):
            outcome = (yield).get_result()
            # The first word on a test stands, unless it was a pass: subtests and tear-down report later.
            if self.result.get("status", "passed") != "passed":
                return
            if hasattr(outcome, "wasxfail"):
                self.result = {"status": "expected_failure"}
            elif outcome.failed:
                self.result = {"status": "failed", "phase": "call" if call.when == "call" else "hook"}
                if call.excinfo:
                    self.result["error"] = describe(call.excinfo.value)
            elif outcome.skipped or call.when == "call":
                self.result = {"status": outcome.outcome}

        def pytest_runtest_logfinish(self, nodeid):
            if self.result:
                report(type="test", names=names_of(nodeid), **self.result)
            self.result = {}

    return Reporter()


def note_problem(text):
    explanations = [line[1:].strip() for line in text.splitlines() if line.startswith("E ")]
    report(type="problem", message=explanations[-1] if explanations else text)


def put_first(folder):
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [folder, os.environ.get("PYTHONPATH")]))


def main():
    sys.path[0] = os.getcwd()
    # Before any installed copy of the project, which would be the same on both sides.
    if os.path.isdir("src") and not os.path.exists("src/__init__.py"):
        sys.path.insert(1, os.path.abspath("src"))
        put_first(os.path.abspath("src"))
    sys.path.append(SCRIPTS)

    import pytest

    if WATCH:
        import crossexamine_access
        import crossexamine_trace

        put_first(SCRIPTS)
        crossexamine_access.start()
        crossexamine_trace.start()
    status = pytest.main(sys.argv[1:], plugins=[make_plugin()])
    if WATCH:
        crossexamine_trace.finish()
    if status in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.NO_TESTS_COLLECTED):
        report(type="end")
    return status


if __name__ == "__main__":
    sys.exit(main())
