"""Answers the page's requests, which protocol.ts describes."""

import io
import json
import math
import sys
import traceback
from collections import deque
from collections.abc import Callable
from numbers import Real
from types import ModuleType
from typing import Any

import eight

Json = dict[str, Any]

FILE = "program.py"
plain_successors = eight.successors


class Refusal(BaseException):
    """It ends a program, and `except Exception` cannot catch it."""

    def __init__(self, kind: str, text: str = "") -> None:
        self.kind = kind
        self.text = text


class Output(io.TextIOBase):
    def __init__(self, send: Callable[[str], None]) -> None:
        self.send = send

    def write(self, text: str) -> int:
        self.send(text)
        return len(text)


class Job:
    """One request, and what the program has done in it so far."""

    def __init__(self, request: Json) -> None:
        self.request = request
        self.expanded: list[str] = []
        self.estimated = ""

    def load(self) -> Json:
        eight.GOAL = self.request["goal"]
        # Under this name, a file's own main block does not run.
        program = sys.modules["program"] = ModuleType("program")
        code = compile(self.request["code"], FILE, "exec")
        exec(code, vars(program))  # noqa: S102 (it is what the sandbox is for)
        for name in self.request["needs"]:
            if not callable(getattr(program, name, None)):
                raise Refusal("missing", name)
        return {}

    def search(self) -> Json:
        moves = sys.modules["program"].search(self.request["start"])
        is_list = isinstance(moves, (list, tuple, deque))
        if is_list and all(isinstance(move, str) for move in moves):
            moves = " ".join(moves)
        return {"answer": moves if isinstance(moves, str) else repr(moves)}

    def estimate(self) -> Json:
        heuristic = sys.modules["program"].heuristic
        values = []
        for board in self.request["boards"].split():
            self.estimated = board
            value = heuristic(board)
            if not (isinstance(value, Real) and math.isfinite(value)):
                raise Refusal("notANumber", repr(value))
            values.append(float(value))
        return {"values": values}

    def count(self, board: str) -> None:
        if self.request["job"] != "search":
            return
        if len(self.expanded) == self.request["mostSteps"]:
            raise Refusal("steps")
        self.expanded.append(board)


job = Job({})


def successors(board: str) -> list[tuple[str, str]]:
    found = plain_successors(board)
    job.count(board)
    return found


eight.successors = successors


def describe(error: BaseException) -> Json:
    """What went wrong, and at which line of the student's file."""
    if isinstance(error, SyntaxError) and error.filename == FILE:
        text = f"{type(error).__name__}: {error.msg}"
        return {"kind": "syntax", "text": text, "line": error.lineno}

    line = 0
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == FILE:
            line = number
    if isinstance(error, Refusal):
        return {"kind": error.kind, "text": error.text, "line": line}
    if isinstance(error, KeyboardInterrupt):
        return {"kind": "time", "line": line}
    if isinstance(error, EOFError):
        return {"kind": "input", "line": line}
    if isinstance(error, MemoryError):
        # The program's frames hold the memory that this reply needs.
        traceback.clear_frames(error.__traceback__)
        return {"kind": "memory", "line": line}
    # Unlike str(error), this has hints such as "Did you mean".
    report = traceback.TracebackException.from_exception(error, limit=0)
    text = next(report.format_exception_only()).strip()
    return {"kind": "threw", "text": text, "line": line}


def answer(request: str, send: Callable[[str], None]) -> str:
    global job
    job = Job(json.loads(request))
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = Output(send)
    try:
        reply: Json = getattr(job, job.request["job"])()
    except BaseException as error:  # noqa: BLE001 (even exit() is reported)
        reply = {"failure": {**describe(error), "board": job.estimated}}
    return json.dumps({**reply, "expanded": " ".join(job.expanded)})
