"""Parses many scripts with the parser that it is given, and runs each on its inputs."""

import gc
import io
import json
import os
import resource
import runpy
import signal
import sys
import tempfile
from typing import Any

SECONDS = 0.5
BYTES = 1 << 30


class Unfinished(BaseException):
    pass


def interrupt(*_: Any) -> None:
    raise Unfinished


def run(source: str, text: str) -> Any:
    # A real file, since a script may open it by its number.
    with tempfile.TemporaryFile() as file:
        file.write(text.encode())
        file.seek(0)
        os.dup2(file.fileno(), 0)
    printed, limit = io.StringIO(), sys.getrecursionlimit()
    sys.stdin = os.fdopen(0, closefd=False)
    sys.stdout, sys.stderr = printed, io.StringIO()
    names: dict[str, Any] = {"__name__": "__main__"}
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
        try:
            exec(compile(source, "script", "exec", dont_inherit=True), names)  # noqa: S102
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    except (Unfinished, MemoryError):
        return "Unfinished"
    except SystemExit as ending:
        if ending.code not in (0, None):
            return {"Raised": repr(ending)}
    except Exception as error:  # noqa: BLE001
        return {"Raised": type(error).__name__}
    finally:
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
        sys.setrecursionlimit(limit)
        names.clear()
        if "open(" in source:
            # The script's file must close the input now, and not during a later run.
            # Something else then has to take its number.
            gc.collect()
            spare = os.open(os.devnull, os.O_RDONLY)
            if spare != 0:
                os.close(spare)
    return {"Printed": printed.getvalue()}


def main() -> None:
    reply = runpy.run_path(sys.argv[1])["reply"]
    signal.signal(signal.SIGVTALRM, interrupt)
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
    results = []
    for request, inputs in json.load(sys.stdin.buffer):
        source, spelling, prelude = json.loads(request)
        endings: list[Any] = []
        for text in inputs:
            endings.append(run(source, text))
            if endings[-1] == "Unfinished":
                break
        results.append([reply(source, spelling, prelude), endings])
    print(json.dumps(results))


main()
