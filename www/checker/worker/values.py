"""A learner's Python values, as text and as numbers. values.ts does the same for JavaScript."""

import collections
import math
import re

SEQUENCES = (tuple, list, collections.deque)


class Pair(list):
    """A square as an argument. Judges pass a list or a tuple, so this one does for either."""

    def __eq__(self, other):
        return isinstance(other, (tuple, list)) and tuple(self) == tuple(other)

    def __ne__(self, other):
        return not self == other

    def __lt__(self, other):
        return tuple(self) < tuple(other)

    def __gt__(self, other):
        return tuple(self) > tuple(other)

    def __hash__(self):
        return hash(tuple(self))

    def __add__(self, other):
        return tuple(self) + other if isinstance(other, tuple) else list(self) + other

    def __radd__(self, other):
        return other + (tuple(self) if isinstance(other, tuple) else list(self))


def is_square_like(value):
    """Whether it could be one square of a route: (3, 4), "3,4" or an object."""
    if isinstance(value, SEQUENCES):
        return bool(value) and isinstance(value[0], int)
    return isinstance(value, str) or hasattr(value, "__dict__")


def parts_of(value):
    if isinstance(value, SEQUENCES):
        # Of a whole route, what matters is where it has got to.
        return (value[0], value[-1]) if value and all(map(is_square_like, value)) else value
    if isinstance(value, dict):
        return without_links(value, value.values())
    slots = [getattr(value, name, None) for name in getattr(value, "__slots__", ())]
    return without_links(value, slots or getattr(value, "__dict__", {}).values())


def without_links(node, members):
    """Links to other nodes come and go, and would move the node's own numbers from column to column."""

    def is_link(member):
        if isinstance(member, list):
            return not member or type(member[0]) is type(node)
        return member is None or type(member) is type(node)

    return [member for member in members if not is_link(member)]


def flatten(value, numbers, width, depth=4):
    """Adds the first numbers in a value, however it is nested: (3, 4), 3+4j, "c4" or an object."""
    if isinstance(value, (int, float)):
        numbers.append(value if abs(value) < 2**31 else math.nan)
    elif isinstance(value, complex):
        numbers += value.real, value.imag
    elif isinstance(value, str):
        text = re.sub(r"\b[a-h](?=\d\b)", lambda file: f"{ord(file[0]) - 96} ", value[:80])
        numbers += map(float, re.findall(r"-?\d+", text))
    elif depth and (items := parts_of(value)):
        for item in items:
            if len(numbers) >= width:
                break
            flatten(item, numbers, width, depth - 1)
    else:
        numbers.append(math.nan)
    return numbers


def show(value):
    """Like repr, but an object in a list is written as its first two numbers, so that a route reads as one."""
    if isinstance(value, (list, collections.deque)):
        is_node = lambda item: hasattr(item, "__dict__") and not isinstance(item, SEQUENCES)
        items = [tuple(flatten(item, [], 2)[:2]) if is_node(item) else item for item in value]
        return repr(items)
    # An address is no part of an answer.
    return re.sub(r" at 0x\w+", "", repr(value))
