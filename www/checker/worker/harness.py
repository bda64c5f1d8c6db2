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

from knight_recorder import Recorder, calls_in
from knight_values import Pair, flatten, show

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


def is_demo(statement, name):
    """Whether a top-level statement prints, asserts, or tries the function of this name."""
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return False
    calls = calls_in(statement)
    is_print = isinstance(statement, ast.Expr) and "print" in calls
    return is_print or isinstance(statement, ast.Assert) or name in calls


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
        except NameError:
            if not has_gaps:
                raise


def names_read(tree):
    """The globals that are set by top-level statements which read standard input."""
    readers = [part for part in tree.body if not isinstance(part, (ast.FunctionDef, ast.ClassDef))]
    readers = [part for part in readers if calls_in(part) & {"input", "read", "readline"}]
    names = [node for part in readers for node in ast.walk(part) if isinstance(node, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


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
    causes = {RecursionError: "recursion", EOFError: "input", NameError: "name"}
    text, cause = str(error), causes.get(type(error))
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


def signature_of(node):
    names = [argument.arg for argument in node.args.posonlyargs + node.args.args][is_method(node) :]
    return {"name": node.name, "parameters": names, "required": len(names) - len(node.args.defaults)}


def find_entries(tree):
    """The likeliest first: minKnightMoves, then those that are no helpers, and later before earlier.

    Each is the name of its class, if it has one, and its node.
    """
    found = []
    for node in tree.body:
        owner, members = (node.name, node.body) if isinstance(node, ast.ClassDef) else (None, [node])
        functions = [member for member in members if isinstance(member, ast.FunctionDef)]
        found += [(owner, f) for f in functions if len(signature_of(f)["parameters"]) > 1 and f.name[:2] != "__"]
    calls = {node: calls_in(node) for _, node in found}

    def rank(entry):
        owner, node = entry
        if re.fullmatch("(?i)min_?knight_?moves", node.name):
            return 0, owner != "Solution"
        is_helper = any(node.name in calls[other] for other in calls if other is not node)
        return 1 + is_helper, owner not in (None, "Solution")

    return sorted(reversed(found), key=rank)


class Judge:
    def __init__(self, send, touch, verbs, width, answer_cap):
        self.touch, self.verbs, self.width, self.answer_cap = touch, json.loads(verbs), width, answer_cap
        self.output = Output(send)

    def connect(self):
        """A driver may have put streams of its own in the place of ours."""
        sys.stdin, sys.stdout, sys.stderr = NoInput(), self.output, self.output
        self.output.has_room = True

    def record(self, stream, value):
        self.touch(stream, *flatten(value, [], self.width)[: self.width])
        return value

    @replying
    def load(self, request):
        request = json.loads(request)
        sys.setrecursionlimit(5000)
        tree = parse(request["program"]["code"])
        self.entries, self.recursive = find_entries(tree), set()
        demoed = request["withoutDemosOf"]
        has_gaps = demoed is not None and demoed < len(self.entries)
        if has_gaps:
            tree.body = [part for part in tree.body if not is_demo(part, self.entries[demoed][1].name)]
        if request["recording"]:
            recorder = Recorder(tree, self.verbs)
            tree, self.recursive = recorder.rewritten(), recorder.recursive

        # A real module, since dataclasses look theirs up. It is not __main__, whose tests stay out.
        self.module = sys.modules["solution"] = types.ModuleType("solution")
        scope = vars(self.module)
        scope.update(PRELUDE, _knight_touch=self.record, visit=lambda *square: None)
        if request["recording"]:
            scope["visit"] = lambda *square: self.record("visited:", square) and None
        scope["open"] = lambda file, *more, **named: sys.stdin if file == 0 else open(file, *more, **named)
        self.connect()
        execute(tree.body, scope, has_gaps)
        self.unread = names_read(tree)

        if "minKnightMoves" in scope and not any(node.name == "minKnightMoves" for _, node in self.entries):
            # It was assigned, as a lambda is.
            self.entries.insert(0, (None, ast.parse("def minKnightMoves(x, y): pass").body[0]))
        if not self.entries:
            return {"type": "threw", "text": "", "line": None, "cause": "no-function"}
        return {"type": "loaded", "entries": [signature_of(node) for _, node in self.entries]}

    def holder_of(self, owner, node):
        scope = vars(self.module)
        if owner:
            return scope[owner]()
        if not is_method(node):
            return self.module
        # Methods that were pasted without their class.
        return type("Solution", (), {name: f for name, f in scope.items() if inspect.isfunction(f)})()

    @replying
    def call(self, entry, values):
        owner, node = self.entries[entry]
        values = [Pair(value) if isinstance(value, list) else value for value in json.loads(values)]
        self.connect()
        if node.name in self.recursive:
            self.record(f"called:{node.name}", values)
        try:
            result = getattr(self.holder_of(owner, node), node.name)(*values)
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
