"""The dearest operations that the limits admit, made from the schema so that they cover new fields.

Each follows one route from a root to a leaf, asks for the largest pages, and repeats one step of it
under as many aliases as are admitted, or under fewer and very long ones.
"""

import json
from dataclasses import dataclass
from functools import cache, partial
from random import Random

from graphql import get_named_type, is_leaf_type, parse

from surefoot.play.paging import LARGEST_PAGE
from surefoot.resolvers import schema
from surefoot.schema.describe import definition_of
from surefoot.server.web import limits
from surefoot.server.web.graphql.cost import checked_price
from surefoot.server.web.graphql.errors import BadRequest

from .walk import ROOTS, usual_value

WIDTH, HEIGHT = 60, 40
LARGEST_LAYOUT = "\n".join(["." * WIDTH] * (HEIGHT - 2) + ["*" * WIDTH, "." * WIDTH])
_LARGEST = {"rows": ["." * WIDTH] * HEIGHT, "mines": 0, "text": LARGEST_LAYOUT, "size": "EXPERT"}
# With more, a message has no room for its variables.
_LETTERS = limits.MESSAGE_BYTES - 8000


@dataclass(frozen=True)
class Dear:
    kind: str
    route: tuple[str, ...]
    text: str
    cost: int
    # The name and the type of each variable.
    arguments: dict[str, tuple[str, str]]

    def variables(self, an_id):
        return {
            variable: an_id if kind == "ID!" else _LARGEST.get(name, usual_value(name, kind))
            for variable, (name, kind) in self.arguments.items()
        }

    def request(self, an_id: str) -> str:
        return json.dumps({"query": self.text, "variables": self.variables(an_id)})


def dearest_operations(seed: int) -> list[Dear]:
    """One for each root field, and for each field that is more than a plain value."""
    found = []
    for kind, route, child in _routes():
        # Each route has its own luck, so that a new field changes no other's operation.
        random = Random(f"{seed} {route}")
        found.append(_dearest(kind, route + _down_to_a_leaf(child, random), random))
    return [each for each in found if each]


def _routes():
    seen = set()
    pending = [(kind, root, ()) for kind, root in ROOTS.items()]
    for kind, parent, above in pending:
        for name, field in parent.fields.items():
            route, child = (*above, name), get_named_type(field.type)
            is_plain = definition_of(field).is_basic_field and "[" not in str(field.type)
            if not is_plain:
                yield kind, route, child
            if not is_leaf_type(child) and child not in seen:
                seen.add(child)
                pending.append((kind, child, route))


def _down_to_a_leaf(parent, random):
    if is_leaf_type(parent):
        return ()
    name = random.choice(sorted(set(parent.fields) - {"refusal"}) or ["refusal"])
    return (name, *_down_to_a_leaf(get_named_type(parent.fields[name].type), random))


def _dearest(kind, route, random):
    """None if not even the route by itself is admitted."""
    page = _most(LARGEST_PAGE, partial(_admitted, kind, route))
    if not page:
        return None

    def at_its_most(step):
        build = cache(partial(_admitted, kind, route, page, step))
        return _most(limits.ALIASES, build), build

    # A subscription has one root field. Of the other steps, two are tried.
    steps = range(kind == "subscription", len(route))
    tried = map(at_its_most, random.sample(steps, min(2, len(steps))))
    copies, build = max(tried, key=lambda each: each[1](each[0]).cost)
    if random.random() < 2 / 3:
        return build(copies)
    copies = random.randint(1, copies)
    lengths = (_LETTERS // copies >> halvings for halvings in range(20))
    return next(filter(None, (build(copies, max(1, letters)) for letters in lengths)))


def _most(limit, build):
    """A price grows in step with a page or with aliases, so the first two tell the rest."""
    one, two = build(1), build(2)
    if not two:
        return int(bool(one))
    return min(limit, 1 + (limits.COST - one.cost) // max(1, two.cost - one.cost))


def _admitted(kind, route, page, step=0, copies=1, letters=1):
    arguments = {}

    def select(parent, depth):
        name = route[depth]
        field, passed = parent.fields[name], []
        for argument, declared in field.args.items():
            if argument == "first":
                passed.append(f"first: {page}")
            elif argument == "noGuess" or not _is_optional(declared):
                arguments[f"{argument}{depth}"] = argument, str(declared.type)
                passed.append(f"{argument}: ${argument}{depth}")
        text = f"{name}({' '.join(passed)})" if passed else name
        if depth == len(route) - 1:
            inner, fragments = "", ""
        else:
            child = get_named_type(field.type)
            below, fragments = select(child, depth + 1)
            inner = f"{{ ...f{depth} }}"
            fragments += f" fragment f{depth} on {child} {{ {below} }}"
        aliases = [f"{'a' * letters}{number}: " for number in range(copies)]
        written = [alias + text + inner for alias in (aliases if depth == step else [""])]
        return " ".join(written), fragments

    body, fragments = select(ROOTS[kind], 0)
    declared = " ".join(f"${variable}: {of}" for variable, (_, of) in arguments.items())
    text = f"{kind} {f'({declared})' if declared else ''} {{ {body} }}{fragments}"
    try:
        cost = checked_price(schema, parse(text, no_location=True)).cost
    except BadRequest:
        return None
    return Dear(kind, route, text, cost, arguments)


def _is_optional(argument):
    return not str(argument.type).endswith("!") or argument.default is not None
