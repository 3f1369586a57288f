"""Sees which lines of the changed files run, which of their functions are replaced, and which names the test tries."""

import ast
import collections
import dis
import functools
import inspect
import os
import sys
import threading
import types

import crossexamine_reflection as reflection
from crossexamine_task import ROOT, WATCH, in_repository, observe, owner_of, sight

CODE = set(WATCH["code"])
ONE_SIDED_NAMES = set(WATCH["names"])
MOST_MOCK_CHECKS = 200
STAR_IMPORT = {"IMPORT_STAR", "CALL_INTRINSIC_1"}

lines_run = collections.defaultdict(lambda: {"called": set(), "loaded": set()})
test_code = set()
# The namespaces of the changed modules and their classes, each with the functions that it was loaded with.
namespaces = []
owners = []
mock_checks = 0


@functools.lru_cache(maxsize=None)
def changed_path(filename):
    path = None if filename.startswith("<") else in_repository(filename)
    return path if path in CODE else None


def code_of(value):
    """Looks only at plain functions, since touching any other object could run code."""
    if type(value) in (staticmethod, classmethod):
        value = value.__func__
    return value.__code__ if type(value) is types.FunctionType else None


def is_look_up_by_test(frame):
    while frame.f_code.co_name.endswith("getmembers") and frame.f_back:
        frame = frame.f_back
    code = frame.f_code
    return owner_of(code.co_filename) == "test" and dis.opname[code.co_code[frame.f_lasti]] not in STAR_IMPORT


class WatchedModule(types.ModuleType):
    """Sees a look-up however its name was put together, and any listing of the module's names."""

    def __getattribute__(self, name):
        if is_look_up_by_test(sys._getframe(1)):
            if name == "__dict__":
                observe("name_probe", "*")
            elif name in ONE_SIDED_NAMES or name not in super().__getattribute__("__dict__"):
                observe("name_probe", name)
        return super().__getattribute__(name)


def remember_module(scope):
    name = scope.get("__name__")
    classes = [value for value in scope.values() if issubclass(type(value), type) and value.__module__ == name]
    for namespace in [scope] + [vars(each) for each in classes]:
        codes = {key: (value, code_of(value)) for key, value in namespace.items()}
        namespaces.append((namespace, {key: pair for key, pair in codes.items() if pair[1]}))
    module = sys.modules.get(name)
    owners.extend(classes + [module])
    if type(module) is types.ModuleType:
        module.__class__ = WatchedModule


def check_mocks():
    for namespace, functions in namespaces:
        for name, (function, code) in functions.items():
            current = namespace.get(name)
            if current is function or not changed_path(code.co_filename):
                continue
            replacement = code_of(current)
            if replacement is None or owner_of(replacement.co_filename) != "product":
                last = max(line or 0 for _, line in dis.findlinestarts(code))
                definition = {"path": changed_path(code.co_filename), "lines": [code.co_firstlineno, last]}
                observe("mock", name, definition=definition)


def on_call(frame, _event, _argument):
    global mock_checks
    code = frame.f_code
    if owner_of(code.co_filename) == "test":
        test_code.add(code)
    reflection.on_call(frame, code)
    path = changed_path(code.co_filename)
    if path is None:
        return None
    is_function = code.co_flags & inspect.CO_OPTIMIZED
    seen = lines_run[path]["called" if is_function else "loaded"]
    if is_function:
        seen.add(code.co_firstlineno)
    if is_function and mock_checks < MOST_MOCK_CHECKS and owner_of((frame.f_back or frame).f_code.co_filename) != "product":
        mock_checks += 1
        check_mocks()

    def on_line(frame, event, _argument):
        if event == "line":
            seen.add(frame.f_lineno)
        elif event == "return" and code.co_name == "<module>":
            remember_module(frame.f_globals)
        return on_line

    return on_line


def statement_spans(path):
    """The lines of each simple statement, and of each compound one up to its body."""
    with open(os.path.join(ROOT, path), "rb") as source:
        tree = ast.parse(source.read())
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt):
            first = min(each.lineno for each in [node] + getattr(node, "decorator_list", []))
            body = getattr(node, "body", None)
            yield [first, max(first, body[0].lineno - 1) if body else node.end_lineno]


def widen(lines, spans):
    """Python has no event for the inner lines of a long literal, so a statement counts as a whole."""
    touched = [span for span in spans if not lines.isdisjoint(range(span[0], span[1] + 1))]
    return touched + [[line, line] for line in sorted(lines) if line]


def missing_names_used():
    functions = [code for code in test_code if code.co_flags & inspect.CO_OPTIMIZED]
    used = {word for code in test_code for word in code.co_consts if isinstance(word, str)}
    used.update(word for code in functions for word in code.co_names)
    if "__globals__" in used:
        yield "*"
    yield from reflection.probes_among(used)
    missing = object()
    for name in sorted(ONE_SIDED_NAMES & {word.rpartition(".")[2] for word in used}):
        if all(inspect.getattr_static(owner, name, missing) is missing for owner in owners):
            yield name


def finish():
    sys.settrace(None)
    for name in missing_names_used():
        observe("name_probe", name)
    for path, lines in list(lines_run.items()):
        try:
            spans = list(statement_spans(path))
        except (OSError, SyntaxError, ValueError):
            spans = []
        sight(type="executed", path=path, called=widen(lines["called"], spans), loaded=widen(lines["loaded"], spans))


def start():
    # A forked child ends without running exit handlers.
    os.register_at_fork(after_in_child=lambda: sight(type="blind"))
    threading.settrace(on_call)
    sys.settrace(on_call)
