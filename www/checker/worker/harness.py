"""Runs a learner's Python as online judges do. Replies are JSON, as protocol.ts describes."""

import __future__
import ast
import functools
import importlib
import inspect
import io
import json
import numbers
import re
import sys
import textwrap
import threading
import types
from collections.abc import Iterator
from itertools import islice

from knight_recorder import Recorder, calls_in
from knight_values import Pair, flatten, show

FILE = "your_code.py"
LINE = "call line"
STARRED = "string re collections heapq bisect copy math random itertools functools operator typing"

# The cache written in C recurses on the browser's stack, which a right solution overflows.
sys.modules["_functools"] = None
importlib.reload(functools)

PRELUDE = {}
for module in STARRED.split():
    exec(f"from {module} import *", PRELUDE)
exec(f"import sys, json, {', '.join(STARRED.split())}\nfrom sys import maxsize, setrecursionlimit", PRELUDE)
for shadowed in ("pow", "abs"):
    del PRELUDE[shadowed]

# There are no threads here. Programs start one only to get a deeper stack, so it runs at once.
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0


class Reached(KeyboardInterrupt):
    """Ends the program at its call. No `except Exception` and no test runner catches this kind."""


class Missing:
    """Stands for what could not be imported, and fails only when it is used."""

    def __init__(self, module):
        self._module = module

    def __getattr__(self, name):
        return self

    def __call__(self, *arguments, **named):
        raise ModuleNotFoundError(name=self._module)

    __getitem__ = __iter__ = __len__ = __float__ = __index__ = __mro_entries__ = __call__
    __add__ = __radd__ = __mul__ = __rmul__ = __lt__ = __gt__ = __le__ = __ge__ = __call__


class Output(io.TextIOBase):
    def __init__(self, send):
        self.send, self.has_room = send, True

    def write(self, text):
        if self.has_room:
            self.has_room = self.send(text[:100_000])
        return len(text)


class NoInput(io.TextIOBase):
    """Standard input. Every way of reading it fails alike, so that a driver is known by its error."""

    def read(self, size=-1):
        raise EOFError("EOF when reading a line")

    readline = read
    buffer = property(lambda self: self)


class NoArguments(list):
    """The command line, which fails as standard input does."""

    def __getitem__(self, index):
        if isinstance(index, int) and index > 0:
            raise EOFError("there are no arguments")
        return super().__getitem__(index)


def parse(code):
    """Judges' editors mix tabs with spaces, so a tab is tried at each of its usual widths."""
    errors = []
    for width in (4, 8, 2):
        spaced = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(width), code)
        try:
            return ast.parse(textwrap.dedent(spaced), FILE)
        except IndentationError as error:
            errors.append(error)
    raise errors[0]


def statements_of(tree):
    """Those of the top level, where `if __name__ == "__main__":` counts as true."""
    for statement in tree.body:
        is_guard = isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test)
        yield from statement.body if is_guard else [statement]


def is_test(statement, names):
    """Whether a top-level statement asserts, or calls one of these functions."""
    calls = calls_in(statement)
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)) or "_knight_hook" in calls:
        return False
    if isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) in names:
        return False
    return isinstance(statement, ast.Assert) or not calls.isdisjoint(names)


def execute(statements, scope, has_gaps):
    """Runs all but those that read standard input, or use what a skipped statement would have set."""
    flags = 0
    for statement in statements:
        code = compile(ast.Module([statement], []), FILE, "exec", flags)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        try:
            exec(code, scope)
        except (EOFError, SystemExit):
            has_gaps = True
        except ModuleNotFoundError as error:
            if not isinstance(statement, (ast.Import, ast.ImportFrom)) or statement.names[0].name == "*":
                raise
            for alias in statement.names:
                scope.setdefault(alias.asname or alias.name.split(".")[0], Missing(error.name))
        except NameError:
            if not has_gaps:
                raise


class WithPairs(ast.NodeTransformer):
    """Makes each `[x, y]` of a call line a Pair."""

    def visit_List(self, node):
        if len(node.elts) != 2:
            return node
        return ast.Call(ast.Name("_knight_pair", ast.Load()), [node], [])


def names_read(statements):
    """The globals that are set by top-level statements which read standard input."""
    readers = [part for part in statements if not isinstance(part, (ast.FunctionDef, ast.ClassDef))]
    readers = [part for part in readers if calls_in(part) & {"input", "read", "readline"}]
    names = [node for part in readers for node in ast.walk(part) if isinstance(node, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def unwind(error):
    """The learner's lines in the traceback. Frees it link by link: all at once overflows the browser's stack."""
    links, link = [], error.__traceback__
    while link:
        links.append(link)
        link = link.tb_next
    lines = [link.tb_lineno for link in links if link.tb_frame.f_code.co_filename == FILE]
    error.__traceback__ = None
    while links:
        links.pop().tb_next = None
    return lines


def threw(error):
    if isinstance(error, MemoryError):
        return {"type": "stopped", "limit": "memory"}
    lines = unwind(error)
    causes = {RecursionError: "recursion", EOFError: "input", NameError: "name"}
    text, cause = str(error), causes.get(type(error))
    if isinstance(error, ModuleNotFoundError) and error.name:
        return {"type": "threw", "text": error.name, "line": lines[-1] if lines else None, "cause": "import"}
    if isinstance(error, SyntaxError) and error.filename in (FILE, LINE):
        text, cause, lines = error.msg, "syntax", [error.lineno] if error.filename == FILE else []
    text = ": ".join(filter(None, [type(error).__name__, text]))[:500]
    return {"type": "threw", "text": text, "line": lines[-1] if lines else None, "cause": cause}


def replying(work):
    def reply(*arguments):
        try:
            return json.dumps(work(*arguments))
        except BaseException as error:
            return json.dumps(threw(error))

    return reply


class Judge:
    def __init__(self, send, touch, verbs, width, answer_cap):
        self.touch, self.verbs, self.width, self.answer_cap = touch, json.loads(verbs), width, answer_cap
        self.output = Output(send)

    def connect(self):
        """A driver may have put streams of its own in the place of ours."""
        sys.stdin, sys.stdout, sys.stderr = NoInput(), self.output, self.output
        sys.argv = NoArguments([FILE])
        self.output.has_room = True

    def record(self, stream, value):
        self.touch(stream, *flatten(value, [], self.width)[: self.width])
        return value

    def hook(self, variables):
        self.variables = variables
        raise Reached

    @replying
    def load(self, request):
        request = json.loads(request)
        code, entry = request["code"], request["entry"]
        sys.setrecursionlimit(5000)
        if not entry:
            compile(parse(code), FILE, "exec")
            return {"type": "loaded"}
        if entry["at"] is None:
            tree = parse(code)
            tree.body += ast.parse("_knight_hook(locals())").body
        else:
            # The page counts in UTF-16.
            before = code.encode("utf-16-le")[: 2 * entry["at"]].decode("utf-16-le")
            tree = parse(f"{before}_knight_hook(locals()) + {code[len(before):]}")
        everything = list(statements_of(tree))
        tree.body = [part for part in everything if not is_test(part, entry["tests"])]
        line = WithPairs().visit(ast.parse(entry["line"].strip(), LINE, "eval"))
        if request["recording"]:
            recorder = Recorder(tree, self.verbs)
            tree, line = recorder.rewritten(tree), recorder.rewritten(line)
        self.line = compile(ast.fix_missing_locations(line), LINE, "eval")
        self.set_up = compile(entry["setUp"], LINE, "exec")

        # A real module, since dataclasses look theirs up.
        self.module = sys.modules["solution"] = types.ModuleType("solution")
        scope = vars(self.module)
        scope.update(PRELUDE, _knight_touch=self.record, _knight_hook=self.hook, _knight_pair=Pair)
        scope["visit"] = lambda *square: None
        if request["recording"]:
            scope["visit"] = lambda *square: self.record("visited:", square) and None
        scope["open"] = lambda file, *more, **named: sys.stdin if file == 0 else open(file, *more, **named)
        # For methods that were pasted without their class.
        scope["Solution"] = lambda: type("Solution", (), {k: f for k, f in scope.items() if inspect.isfunction(f)})()
        self.unread = names_read(everything)
        self.connect()
        try:
            execute(tree.body, scope, len(tree.body) < len(everything))
        except Reached:
            return {"type": "loaded"}
        return {"type": "unreached"}

    @replying
    def call(self, values):
        scope = vars(self.module) | dict(self.variables)
        try:
            self.connect()
            self.output.has_room = False
            exec(self.set_up, scope)
            self.connect()
            result = eval(self.line, scope | json.loads(values))
            if isinstance(result, Iterator):
                result = list(islice(result, self.answer_cap))
        except SystemExit:
            result = None
        except NameError as error:
            return threw(error) | ({"cause": "input"} if error.name in self.unread else {})
        is_number = isinstance(result, numbers.Real) and not isinstance(result, bool)
        return {
            "type": "returned",
            "value": json.dumps(float(result)) if is_number else None,
            "text": show(result)[: self.answer_cap],
            "printed": "",
            "isNothing": result is None,
        }
