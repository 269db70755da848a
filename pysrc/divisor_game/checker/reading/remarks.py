"""What a report says of a reader's file, beside whether it is right."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from ...words import Message, say_later
from .program import Program

_MOST_NAMED = 3  # skipped lines


def remarks_on(program: Program) -> Iterator[Message]:
    for node in program.hiding:
        yield say_later(
            "The class on line {line} is for another problem, and was skipped.",
            line=str(node.lineno),
        )
    yield from _defined_twice(program.tree.body)
    if others := ", ".join(program.entries.unused):
        name = program.entries.likely[-1]
        yield say_later("{name} was checked. Not checked: {others}.", name=name, others=others)
    faults = {node.lineno: fault for node, fault in program.faults.items()}
    skipped = sorted((faults | {fault.line or 0: fault for fault, _ in program.unread}).items())
    for line, fault in skipped[:_MOST_NAMED]:
        yield say_later("Line {line} was skipped. {why}", line=str(line), why=fault.cause)
    if rest := ", ".join(str(line) for line, _ in skipped[_MOST_NAMED:]):
        yield say_later("Also skipped: line {lines}.", lines=rest)


def _defined_twice(body: list[ast.stmt]) -> Iterator[Message]:
    places: dict[str, list[ast.FunctionDef | ast.ClassDef]] = defaultdict(list)
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            places[node.name].append(node)
    for name, (*earlier, last) in places.items():
        # A property's setter and an overload repeat a name on purpose.
        decorators = {ast.unparse(it) for node in earlier for it in node.decorator_list}
        if earlier and name != "_" and not decorators & {"property", "overload"}:
            lines = ", ".join(str(node.lineno) for node in earlier)
            tell = partial(say_later, name=name, lines=lines, last=str(last.lineno))
            if len(earlier) == 1:
                defined = tell("{name} is defined twice, on lines {lines} and {last}.")
            else:
                defined = tell("{name} is defined on lines {lines} and {last}.")
            yield say_later(
                "{first} {second}", first=defined, second=say_later("Only the last one is used.")
            )
        if isinstance(last, ast.ClassDef):
            yield from _defined_twice(last.body)
