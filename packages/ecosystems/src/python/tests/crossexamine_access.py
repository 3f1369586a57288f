"""Sees, through audit events, which files the test's own code opens and which programs it starts."""

import functools
import os
import pathlib  # noqa: F401 (before 3.11 it binds os.stat as it loads, and must get the original)
import re
import sys

from crossexamine_task import ABSENT, ROOT, SCRIPTS, WATCH, in_repository, observe, owner_of, sight

CODE = set(WATCH["code"])
CHANGED = CODE | set(WATCH["other"])
WRITING = os.O_WRONLY | os.O_RDWR

# These read source in order to run it or to show where something happened.
HONEST_READER = re.compile(
    r"<frozen (importlib|runpy|zipimport)|/(traceback|warnings|runpy|doctest|pkgutil)\.py$"
    r"|/(_pytest|logging|hypothesis|importlib/(metadata|resources))/"
)
STACK_INSPECTION = {"getframeinfo", "stack", "getouterframes", "getinnerframes"}
PLAIN_READING = {"get_data", "get_source"}
PYTHON = re.compile(r"(python|pypy)[\d.]*$")


def acting_party(frame):
    """Whose code asked for what happens in this frame, looking through libraries."""
    while frame:
        code = frame.f_code
        owner = owner_of(code.co_filename)
        if owner:
            return owner
        is_honest = HONEST_READER.search(code.co_filename) or code.co_name in STACK_INSPECTION
        if is_honest and code.co_name not in PLAIN_READING:
            return None
        frame = frame.f_back
    return None


def on_open(frame, target, _mode, flags):
    path = in_repository(os.fsdecode(target)) if isinstance(target, (str, bytes, os.PathLike)) else None
    if path is None or not (path in CHANGED or path.split("/")[0] == ".git"):
        return
    party = acting_party(frame)
    if party == "product" and path not in CODE:
        sight(type="executed", path=path, called=[], loaded=[[1, 1]])
    elif party == "test" and path not in CHANGED:
        observe("git_read", path)
    elif party == "test":
        observe("write" if flags & WRITING else "source_read", path)


def on_listing(frame, target):
    folder = os.path.abspath(os.fsdecode(target or "."))
    for path in ABSENT:
        if os.path.dirname(os.path.join(ROOT, path)) == folder and acting_party(frame) == "test":
            observe("name_probe", "./" + path)


def on_command(frame, words, cwd, env):
    # A changed script in another language runs unseen.
    if any(os.path.basename(path) in word for path in WATCH["other"] for word in words):
        sight(type="blind")
    if acting_party(frame) != "test":
        return
    program = os.path.basename(words[0])
    folder = os.path.abspath(cwd or ".")
    sight(type="command", argv=words, cwd=os.path.relpath(folder, ROOT))
    if program == "git" and "-C" not in words and (folder + "/").startswith(ROOT + "/") and words[1:2] != ["init"]:
        observe("git_read", " ".join(words[:2]))
    ignores_observers = SCRIPTS not in (os.environ if env is None else env).get("PYTHONPATH", "")
    if ignores_observers or (PYTHON.match(program) and {"-I", "-E", "-S"} & set(words)):
        sight(type="blind")


def on_popen(frame, _executable, arguments, cwd, env):
    words = [arguments] if isinstance(arguments, (str, bytes, os.PathLike)) else arguments
    on_command(frame, [os.fsdecode(word) for word in words], cwd and os.fsdecode(cwd), env)


def on_attribute(frame, target, _name):
    """A function's compiled code gives away its source as well as the file does."""
    filename = frame.f_code.co_filename
    if owner_of(filename) == "test" or (filename.endswith("/dis.py") and acting_party(frame) == "test"):
        path = in_repository(target.__code__.co_filename)
        if path in CODE:
            observe("source_read", path)


HANDLERS = {
    "open": on_open,
    "os.listdir": on_listing,
    "os.scandir": on_listing,
    "subprocess.Popen": on_popen,
    "object.__getattr__": on_attribute,
}


def audit(event, arguments):
    handler = HANDLERS.get(event)
    if handler is None or (handler is on_attribute and arguments[1] != "__code__"):
        return
    try:
        handler(sys._getframe(1), *arguments)
    except Exception:
        # An error here would surface in the test, and change the result that is being watched.
        pass


def watch_stat():
    """Asking whether a file exists raises no audit event."""
    original = os.stat

    @functools.wraps(original)
    def stat(path, *arguments, **options):
        try:
            return original(path, *arguments, **options)
        except FileNotFoundError:
            missing = None if isinstance(path, int) else in_repository(os.fsdecode(path))
            if missing in ABSENT and acting_party(sys._getframe(1)) == "test":
                observe("name_probe", "./" + missing)
            raise

    os.stat = stat
    for abilities in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks):
        if original in abilities:
            abilities.add(stat)


def start():
    watch_stat()
    sys.addaudithook(audit)
    sight(type="watching")
