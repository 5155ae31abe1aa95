"""Operations that are generated from the schema, so that they cover a new field by themselves."""

from dataclasses import dataclass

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

    def variables(self, an_id):
        return {
            variable: an_id if type_name == "ID!" else usual_value(name, type_name)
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


def whole_schema():
    """For each root field, an operation that selects every field below it."""
    return [
        _walk(kind, {name: _everything(field, above=())})
        for kind, root in ROOTS.items()
        for name, field in root.fields.items()
    ]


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


def _everything(field, above):
    child = get_named_type(field.type)
    if not is_object_type(child):
        return {}
    return {
        name: _everything(inner, (*above, child))
        for name, inner in child.fields.items()
        if get_named_type(inner.type) not in (*above, child)
    }


def _walk(kind, tree):
    arguments = {}

    def write(parent, tree):
        return "{ " + " ".join(select(parent, name, below) for name, below in tree.items()) + " }"

    def select(parent, name, below):
        field, passed = schema.get_field(parent, name), []
        for argument_name, argument in field.args.items():
            variable = f"v{len(arguments)}"
            arguments[variable] = f"{parent}.{name}", argument_name, str(argument.type)
            passed.append(f"{argument_name}: ${variable}")
        inner = write(get_named_type(field.type), below) if below else ""
        return f"{name}{_bracketed(passed)} {inner}"

    body = write(ROOTS[kind], tree)
    declared = [f"${variable}: {type_name}" for variable, (*_, type_name) in arguments.items()]
    return Walk(kind, next(iter(tree)), f"{kind} {_bracketed(declared)} {body}", arguments)


def _bracketed(parts):
    return f"({', '.join(parts)})" if parts else ""
