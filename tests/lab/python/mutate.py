"""For each of a list of scripts, prints those that differ by one small change."""

import ast
import copy
import json
import sys
from collections.abc import Iterator
from typing import Any

KIN: list[list[type]] = [
    [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq],
    [ast.In, ast.NotIn],
    [ast.Is, ast.IsNot],
    [ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod, ast.Div],
    [ast.And, ast.Or],
    [ast.USub, ast.UAdd, ast.Not],
    [ast.Break, ast.Continue],
]
OPPOSITES = {
    "min": "max",
    "max": "min",
    "pop": "popleft",
    "popleft": "pop",
    "append": "appendleft",
    "int": "float",
}


def replacements(node: Any, variables: list[str]) -> Iterator[ast.AST]:
    for kin in KIN:
        if type(node) in kin:
            yield from (other() for other in kin if other is not type(node))
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (
            ast.parse(str(node.value + change), mode="eval").body for change in (-1, 1)
        )
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield from (ast.Constant(text) for text in ("", node.value + ","))
    elif isinstance(node, ast.Name) and node.id in variables:
        place = variables.index(node.id)
        yield from (
            ast.Name(variables[(place + step) % len(variables)], node.ctx)
            for step in (-1, 1)
        )
    elif isinstance(node, ast.Name) and node.id in OPPOSITES:
        yield ast.Name(OPPOSITES[node.id], node.ctx)
    elif isinstance(node, ast.Attribute) and node.attr in OPPOSITES:
        yield ast.Attribute(node.value, OPPOSITES[node.attr], node.ctx)
    elif isinstance(node, ast.stmt):
        yield ast.Pass()


def changed(part: Any, variables: list[str]) -> Iterator[Any]:
    if isinstance(part, list):
        for place, each in enumerate(part):
            yield from (
                [*part[:place], other, *part[place + 1 :]]
                for other in changed(each, variables)
            )
    elif isinstance(part, ast.AST):
        yield from replacements(part, variables)
        for field, value in ast.iter_fields(part):
            for other in changed(value, variables):
                mutant = copy.copy(part)
                setattr(mutant, field, other)
                yield mutant


def mutants(source: str) -> list[str]:
    tree = ast.parse(source)
    assigned = [
        node.id
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    ]
    texts = {
        ast.unparse(mutant) for mutant in changed(tree, list(dict.fromkeys(assigned)))
    }
    return sorted(texts - {ast.unparse(tree)})


print(json.dumps([mutants(source) for source in json.load(sys.stdin.buffer)]))
