"""Rewrites a program to pass what is taken, queued and called through `_knight_touch`."""

import ast
import re


def name_of(call):
    """`f` for both `f()` and `a.b.f()`."""
    return getattr(call.func, "attr", None) or getattr(call.func, "id", "")


def calls_in(node):
    return {name_of(inner) for inner in ast.walk(node) if isinstance(inner, ast.Call)}


def touch(stream, value):
    return ast.Call(ast.Name("_knight_touch", ast.Load()), [ast.Constant(stream), value], [])


class Recorder(ast.NodeTransformer):
    def __init__(self, tree, verbs):
        self.verbs = verbs
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        self.recursive = {
            node.name for node in functions if node.name in calls_in(node) and not self.verb(node.name)
        }

    def verb(self, name):
        return next((kind for kind, names in self.verbs.items() if re.match(names, name, re.I)), None)

    def rewritten(self, tree):
        return ast.fix_missing_locations(self.visit(tree))

    def visit_FunctionDef(self, node):
        # What the learner's own queue does inside is not the search.
        return node if self.verb(node.name) else self.generic_visit(node)

    def visit_Call(self, call):
        name = name_of(call)
        is_method = isinstance(call.func, ast.Attribute) and not name.startswith("heap")
        owner = [call.func.value] if is_method else call.args[:1]
        label = "".join(map(ast.unparse, owner))
        # Queue.get() takes, but dict.get(key) does not.
        kind = "taken" if name == "get" and not call.args else self.verb(name)
        self.generic_visit(call)
        if name in self.recursive:
            arguments = touch(f"called:{name}", ast.Tuple(call.args, ast.Load()))
            call.args = [ast.Starred(arguments, ast.Load())]
        elif kind == "taken":
            return touch(f"taken:{label}", call)
        elif kind and call.args and not isinstance(call.args[-1], ast.Starred):
            call.args[-1] = touch(f"{kind}:{label}", call.args[-1])
        return call
