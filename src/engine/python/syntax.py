"""Prints the syntax trees of a script and of the prelude as JSON. Neither is run."""

from __future__ import annotations

import ast
import importlib
import json
import re
import sys
from collections.abc import Iterator
from typing import Any

# Importing one of these does nothing that a script could notice.
MODULES = """
    __future__ array atexit bisect builtins cmath collections copy datetime decimal
    fractions functools heapq io itertools math operator os queue random re statistics
    string sys threading time types typing
"""

YIELDS = (ast.Yield, ast.YieldFrom)
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)


def in_one_scope(part: Any) -> Iterator[ast.AST]:
    """Its nodes, but for those that set the variables of an inner scope."""
    if isinstance(part, list):
        for each in part:
            yield from in_one_scope(each)
    elif isinstance(part, ast.AST):
        yield part
        for field, value in ast.iter_fields(part):
            is_inner = field == "body" and isinstance(part, SCOPES)
            is_inner |= field == "target" and isinstance(part, ast.comprehension)
            if not is_inner:
                yield from in_one_scope(value)


def variables(function: ast.FunctionDef) -> dict[str, list[str]]:
    """Since Python 3.12, `symtable` would count those of its comprehensions too."""
    bound, outer, declared_global = set(), set(), set()
    for node in in_one_scope(function.body):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            bound.add(node.id)
        elif isinstance(node, ast.alias):
            bound.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Global):
            declared_global.update(node.names)
        elif isinstance(node, ast.Nonlocal):
            outer.update(node.names)
        else:
            # `def`, `class`, `except` and the patterns of `match`.
            names = [getattr(node, field, None) for field in ("name", "rest")]
            bound.update(name for name in names if isinstance(name, str))
    local = bound - outer - declared_global
    return {"locals": sorted(local), "globals": sorted(declared_global)}


def has(node: ast.AST, sorts: tuple[type, ...]) -> bool:
    return any(isinstance(each, sorts) for each in ast.walk(node))


def plain(node: Any) -> Any:
    if isinstance(node, list):
        return [plain(each) for each in node]
    if not isinstance(node, ast.AST):
        return node
    if isinstance(node, (ast.operator, ast.unaryop, ast.cmpop, ast.boolop)):
        return type(node).__name__
    if isinstance(node, ast.Constant):
        spelt = hex(node.value) if type(node.value) is int else str(node.value)
        # JSON cannot carry half a surrogate pair. A text with "\0" is never used.
        text = re.sub("[\ud800-\udfff]", "\0", spelt)
        return {"type": "Constant", "of": type(node.value).__name__, "text": text}

    fields = {name: plain(value) for name, value in ast.iter_fields(node)}
    if isinstance(node, ast.FunctionDef):
        fields.update(variables(node), yields=has(node, YIELDS))
    if isinstance(node, ast.Lambda):
        fields["is_unusual"] = has(node, (*YIELDS, ast.NamedExpr))
    # In `def first[T](…)`, `T` has a scope of its own, and may hide any other name.
    fields["type"] = "Generic" if fields.get("type_params") else type(node).__name__
    if isinstance(node, ast.stmt):
        return {"line": node.lineno, "form": fields}
    return fields


def read(source: str | bytes) -> tuple[Any, list[str]]:
    """The statements, and the modules that they import."""
    # The parser alone would let `break` stand outside a loop.
    compile(source, "script", "exec", dont_inherit=True)
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    imported = [it.module or "" for it in nodes if isinstance(it, ast.ImportFrom)]
    imported += [it.name.partition(".")[0] for it in nodes if isinstance(it, ast.alias)]
    return plain(tree.body), imported


def contents(name: str) -> dict[str, list[str]]:
    module = importlib.import_module(name)
    public = [each for each in dir(module) if not each.startswith("_")]
    return {"names": public, "exported": list(getattr(module, "__all__", public))}


def reply(text: str, spelling: list[int], prelude: str) -> str:
    # A file that names its encoding is run in that one, where a comment may turn out
    # to hold a line of code.
    is_declared = re.match(rb"([^\n]*\n)??[ \t]*#[^\n]*coding[:=]", bytes(spelling))
    try:
        script, imported = read(bytes(spelling) if is_declared else text)
        allowed = {*imported, "builtins"}.intersection(MODULES.split())
        modules = {name: contents(name) for name in allowed}
        syntax = {"script": script, "prelude": read(prelude)[0], "modules": modules}
        return json.dumps({"Ok": syntax})
    except SyntaxError as error:
        line, reason = error.lineno or 1, f"this is not Python: {error.msg}"
    except ValueError as error:
        line, reason = 1, f"Python cannot read this: {error}"
    except (RecursionError, MemoryError):
        line, reason = 1, "its statements and expressions nest too deeply"
    return json.dumps({"Err": {"line": max(line, 1), "reason": reason}})


if __name__ == "__main__":
    print(reply(*json.load(sys.stdin.buffer)))
