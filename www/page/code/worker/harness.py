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
import types

from knight_recorder import Recorder, calls_in, flatten

FILE = "your_code.py"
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


def execute(tree, scope):
    """Runs a program, less the statements that read standard input or use what it would have held."""
    wanted_input, flags = False, 0
    for statement in tree.body:
        code = compile(ast.Module([statement], []), FILE, "exec", flags)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        try:
            exec(code, scope)
        except (EOFError, SystemExit):
            wanted_input = True
        except NameError:
            if not wanted_input:
                raise


def unwind(error):
    """Her lines in the traceback. Frees it link by link: all at once overflows the browser's stack."""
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
    text, cause = str(error), {RecursionError: "recursion", EOFError: "input"}.get(type(error))
    if isinstance(error, ModuleNotFoundError) and error.name:
        return {"type": "threw", "text": error.name, "line": lines[-1], "cause": "import"}
    if isinstance(error, SyntaxError) and error.filename == FILE:
        text, cause, lines = error.msg, "syntax", [error.lineno]
    text = ": ".join(filter(None, [type(error).__name__, text]))[:500]
    return {"type": "threw", "text": text, "line": lines[-1] if lines else None, "cause": cause}


def replying(work):
    def reply(*arguments):
        try:
            return json.dumps(work(*arguments))
        except BaseException as error:
            return json.dumps(threw(error))

    return reply


def is_method(node):
    return [argument.arg for argument in node.args.args[:1]] in (["self"], ["cls"])


def takes_two(node):
    count = len(node.args.posonlyargs + node.args.args) - is_method(node)
    return count - len(node.args.defaults) <= 2 <= count


def find_entry(tree):
    """The last minKnightMoves. Else the last function of two parameters, if possible no helper.

    Returns the name of its class, if it has one, and its node.
    """
    found = []
    for node in tree.body:
        owner, members = (node.name, node.body) if isinstance(node, ast.ClassDef) else (None, [node])
        found += [(owner, member) for member in members if isinstance(member, ast.FunctionDef)]

    def is_helper(node):
        return any(node.name in calls_in(other) for _, other in found if other is not node)

    named = [entry for entry in found if re.fullmatch("(?i)min_?knight_?moves", entry[1].name)]
    pairs = [entry for entry in found if takes_two(entry[1]) and entry[1].name[:2] != "__"]
    plain = [entry for entry in pairs if entry[0] in (None, "Solution")]
    for choices in (
        [entry for entry in named if entry[0] == "Solution"],
        named,
        [entry for entry in plain if not is_helper(entry[1])],
        plain,
        pairs,
    ):
        if choices:
            return choices[-1]
    return None, None


class Judge:
    def __init__(self, send, touch, verbs, width):
        self.touch, self.verbs, self.width = touch, json.loads(verbs), width
        self.output = Output(send)

    def connect(self):
        """A driver may have put streams of its own in the place of ours."""
        sys.stdin, sys.stdout, sys.stderr = NoInput(), self.output, self.output

    def record(self, stream, value):
        self.touch(stream, *flatten(value, [], self.width)[: self.width])
        return value

    @replying
    def load(self, code, is_recorded):
        sys.setrecursionlimit(5000)
        tree = parse(code)
        owner, node = find_entry(tree)
        self.name = node.name if node else "minKnightMoves"
        self.is_recursive = False
        if is_recorded:
            recorder = Recorder(tree, self.verbs)
            tree, self.is_recursive = recorder.rewritten(), self.name in recorder.recursive

        # A real module, since dataclasses look theirs up. It is not __main__, whose tests stay out.
        module = sys.modules["solution"] = types.ModuleType("solution")
        scope = vars(module)
        scope.update(PRELUDE, _knight_touch=self.record, visit=lambda *square: None)
        if is_recorded:
            scope["visit"] = lambda *square: self.record("visited:", square) and None
        scope["open"] = lambda file, *more, **named: sys.stdin if file == 0 else open(file, *more, **named)
        self.connect()
        execute(tree, scope)
        self.connect()

        if owner:
            self.holder = scope[owner]
        elif node and is_method(node):
            # Methods that were pasted without their class.
            methods = {name: value for name, value in scope.items() if inspect.isfunction(value)}
            self.holder = type("Solution", (), methods)
        elif self.name in scope:
            self.holder = lambda: module
        else:
            return {"type": "threw", "text": "", "line": None, "cause": "no-function"}
        return {"type": "loaded", "name": self.name}

    @replying
    def call(self, x, y):
        if self.is_recursive:
            self.touch(f"called:{self.name}", x, y)
        result = getattr(self.holder(), self.name)(x, y)
        is_number = isinstance(result, numbers.Real) and not isinstance(result, bool)
        return {
            "type": "returned",
            "value": json.dumps(float(result)) if is_number else None,
            "text": repr(result)[:60],
            "isNothing": result is None,
        }
