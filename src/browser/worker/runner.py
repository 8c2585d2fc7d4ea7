"""Runs a pupil's program in Pyodide as an installed Python would. Each of these functions starts from a saved memory."""

# Running a program is the point, and the standard streams are never closed.
# ruff: noqa: BLE001, S102, SIM115

import ast
import atexit
import contextlib
import functools
import gc
import importlib
import os
import sys
import threading
import traceback
import warnings
from types import CodeType, ModuleType
from typing import Any

program: CodeType


def settle() -> None:
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
    sys.setrecursionlimit(1000)
    # Many programs take this for infinity, and here it would have 32 bits.
    sys.maxsize = 2**63 - 1
    # Pyodide has no threads. A program starts one to get a deep stack, and can as well run it on the spot.
    threading.Thread.start = lambda self: self.run()  # type: ignore[method-assign]
    threading.Thread.join = lambda self, timeout=None: None  # type: ignore[method-assign]
    vars(threading)["stack_size"] = lambda size=0: 0
    # A browser's stack holds only a few hundred calls that pass through C, so `lru_cache` gets its Python form.
    del vars(sys.modules["_functools"])["_lru_cache_wrapper"]
    importlib.reload(functools)
    # What a program changed in JavaScript would outlast its run.
    bridges = ["js", *(name for name in sys.modules if "pyodide" in name)]
    vars(sys)["modules"].update(dict.fromkeys(bridges))
    # The first traceback imports a good deal.
    try:
        exec("undefined")
    except NameError:
        traceback.format_exc()


def prepare(name: str) -> None:
    """Compiles the program, and imports what it will. The library has no compiled files, so that is slow."""
    global program
    with open(name, encoding="utf-8-sig") as file:
        source = file.read()
    with warnings.catch_warnings(action="ignore"):
        try:
            program = compile(source, name, "exec")
        except Exception as error:
            traceback.print_exception(error, limit=0)
            os._exit(1)
        for node in ast.walk(ast.parse(source)):
            for module in sorted(imported_by(node)):
                if module.partition(".")[0] in sys.stdlib_module_names:
                    with contextlib.suppress(Exception):
                        __import__(module)
    sys.stdout.flush()
    sys.argv[:] = [name]
    gc.freeze()


def imported_by(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    return [node.module] if isinstance(node, ast.ImportFrom) and node.module else []


def run() -> None:
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = program.co_filename
    if "random" in sys.modules:
        sys.modules["random"].seed()
    output = sys.stdout
    status = status_of(vars(main))
    atexit._run_exitfuncs()
    with contextlib.suppress(Exception):
        sys.stdout.flush()
    # This closes, and so writes, the files that the program has left open.
    sys.stdout = output
    vars(main).clear()
    gc.collect()
    with contextlib.suppress(Exception):
        output.flush()
    os._exit(status)


def status_of(names: dict[str, Any]) -> int:
    try:
        exec(program, names)
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return (ending.code or 0) & 255
        print(ending.code, file=sys.stderr)
        return 1
    except BaseException as error:
        own_calls = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(error.with_traceback(own_calls))
        return 1
    return 0


def yardstick() -> None:
    """The usual work of a solution: reading numbers, a loop over a list, and printing."""
    numbers = [int(word) for word in ("123456789 987654 " * 50_000).split()]
    best, answers = 0, []
    for i in range(len(numbers)):
        best = max(best, numbers[i] + i)
        answers.append(best * best % 1_000_000_007)
    " ".join(map(str, answers))
