"""Operations that are generated from the schema, so that they cover a new field by themselves."""

from dataclasses import dataclass
from functools import cache

from graphql import get_named_type, is_object_type

from surefoot.resolvers import schema

ROOTS = {
    "query": schema.query_type,
    "mutation": schema.mutation_type,
    "subscription": schema.subscription_type,
}

# A sensible value for an argument: by its name and type, or else by its type alone.
_USUAL = {
    "Admits": "ANYONE",
    "Boolean": False,
    "Date": "2026-03-02",
    "GameOrder": "FASTEST",
    "Grade": "STANDARD",
    "Int": 1,
    "Mode": "CLASSIC",
    "RetryPoint": "START",
    "Size": "BEGINNER",
    "String": "some plain words",
    "after: String": None,
    "key: String": None,
    "lesson: String": "guessing",
    "height: Int": 9,
    "width: Int": 9,
    "rows: [String!]": ["01.", "01.", "01."],
    "text: String": "..*\n...",
}


def usual_value(name, type_name):
    type_name = type_name.removesuffix("!")
    return _USUAL.get(f"{name}: {type_name}", _USUAL.get(type_name))


@dataclass(frozen=True)
class Walk:
    kind: str
    root: str
    text: str
    # For each variable, the argument that it fills: its field, its name and its type.
    arguments: dict[str, tuple[str, str, str]]

    @property
    def takes_an_id(self):
        return any(
            field == f"{ROOTS[self.kind]}.{self.root}" and type_name == "ID!"
            for field, _, type_name in self.arguments.values()
        )

    def variables(self, an_id, **known):
        """`known` gives values to arguments by their names."""
        return {
            variable: known.get(name, an_id if type_name == "ID!" else usual_value(name, type_name))
            for variable, (_, name, type_name) in self.arguments.items()
        }

    async def answer(self, client, an_id):
        """The first answer. A subscription needs a socket."""
        if self.kind != "subscription":
            return await client.answer(self.text, **self.variables(an_id))
        socket = await client.socket()
        try:
            return await socket.answer(self.text, **self.variables(an_id))
        finally:
            await socket.close()


def whole_schema(is_wanted=lambda _field: True):
    """For each root field, an operation that selects every wanted field below it."""
    return [_walk_below(kind, name, is_wanted) for kind in ROOTS for name in ROOTS[kind].fields]


def ways_to_refusals():
    """For each mutation, an operation that selects its refusal."""
    refusal = {"refusal": {"code": {}, "message": {}}}
    return [_walk("mutation", {name: refusal}) for name in ROOTS["mutation"].fields]


def ways_to_arguments():
    """For each field with arguments, the shortest operation that reaches it, by its name."""
    ways, seen = {}, set()
    pending = [(kind, root, []) for kind, root in ROOTS.items()]
    for kind, parent, path in pending:
        for name, field in parent.fields.items():
            child = get_named_type(field.type)
            if field.args:
                tree = {"__typename": {}} if is_object_type(child) else {}
                for step in reversed([*path, name]):
                    tree = {step: tree}
                ways[f"{parent}.{name}"] = _walk(kind, tree)
            if is_object_type(child) and child not in seen:
                seen.add(child)
                pending.append((kind, child, [*path, name]))
    return ways


def _children(parent):
    named = (get_named_type(field.type) for field in parent.fields.values())
    return [each for each in named if is_object_type(each)]


@cache
def _steps_from(start):
    """How far away each type is that can be reached from this one."""
    steps, pending = {start: 0}, [start]
    for parent in pending:
        for child in _children(parent):
            if child not in steps:
                steps[child] = steps[parent] + 1
                pending.append(child)
    return steps


def _walk_below(kind, root, is_wanted):
    """A field that leads back to a type no further from the root selects only its leaves."""
    writer, fragments = _Writer(leaving_out={"first", "after"}), {}
    start = get_named_type(ROOTS[kind].fields[root].type)

    def spread(parent, is_whole):
        name = parent.name if is_whole else f"LeavesOf{parent}"
        if name not in fragments:
            selected = []
            for key, field in parent.fields.items():
                child = get_named_type(field.type)
                if is_wanted(field) and not is_object_type(child):
                    selected.append(writer.call(parent, key))
                elif is_wanted(field) and is_whole:
                    steps = _steps_from(start)
                    leads_back = parent in _steps_from(child) and steps[child] <= steps[parent]
                    selected.append(writer.call(parent, key) + spread(child, not leads_back))
            fragments[name] = f" fragment {name} on {parent} {{ __typename {' '.join(selected)} }}"
        return f" {{ ...{name} }}"

    body = writer.call(ROOTS[kind], root) + spread(start, is_whole=True)
    return writer.walk(kind, root, f"{{ {body} }}" + "".join(fragments.values()))


def _walk(kind, tree):
    writer = _Writer()

    def write(parent, tree):
        return "{ " + " ".join(select(parent, name, below) for name, below in tree.items()) + " }"

    def select(parent, name, below):
        call, child = writer.call(parent, name), get_named_type(schema.get_field(parent, name).type)
        return f"{call} {write(child, below) if below else ''}"

    return writer.walk(kind, next(iter(tree)), write(ROOTS[kind], tree))


class _Writer:
    """Gives each argument a variable of its own."""

    def __init__(self, leaving_out=()):
        self._leaving_out = leaving_out
        self._arguments = {}

    def call(self, parent, name):
        passed = []
        for argument_name, argument in schema.get_field(parent, name).args.items():
            if argument_name not in self._leaving_out:
                variable = f"v{len(self._arguments)}"
                self._arguments[variable] = f"{parent}.{name}", argument_name, str(argument.type)
                passed.append(f"{argument_name}: ${variable}")
        return name + _bracketed(passed)

    def walk(self, kind, root, body):
        declared = [f"${variable}: {each[-1]}" for variable, each in self._arguments.items()]
        return Walk(kind, root, f"{kind} {_bracketed(declared)} {body}", self._arguments)


def _bracketed(parts):
    return f"({', '.join(parts)})" if parts else ""
