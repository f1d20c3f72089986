"""A process that answers the server's requests, one at a time. Unlike a thread, it can be stopped.

Both ends are here: `Worker` in the server, and `main` in the process.
"""

import gc
import os
import pickle
import subprocess
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

from chessrate.api import requests
from chessrate.web.browser_lists import import_list, remove_list
from chessrate.web.routes import REMOVE_LIST, Upload, error_json, respond

Answer = tuple[int, bytes]
_Job = tuple[str, bytes, Upload | None]
_FAILED = 500, error_json("The calculation failed. The terminal shows why.").encode()
_LOST = 500, error_json("The calculation was stopped, perhaps for lack of memory.").encode()


class Worker:
    """Its methods block. `stop` may be called from another thread, and releases them."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            # It finds its modules where this process did, and not in the current folder.
            [sys.executable, "-P", "-m", __name__],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Ctrl-C is for the server alone. The first is for POSIX, the second for Windows.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self._process.stdin and self._process.stdout
        self._jobs, self._answers = self._process.stdin, self._process.stdout
        self.is_ready = False

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def wait_until_ready(self) -> None:
        with suppress(ValueError):
            self.is_ready = bool(self._answers.read(1))

    def ask(self, route: str, body: bytes, upload: Upload | None) -> Answer:
        try:
            _send((route, body, upload), self._jobs)
            answer: Answer = pickle.load(self._answers)
        except (OSError, ValueError, EOFError, pickle.UnpicklingError):
            self.stop()
            return _LOST
        return answer

    def stop(self) -> None:
        self._process.kill()
        with suppress(OSError):
            self._jobs.close()
        self._answers.close()
        self._process.wait()


def _send(message: object, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _answer(route: str, body: bytes, upload: Upload | None) -> Answer:
    try:
        if upload:
            status, text = import_list(body, upload)
        else:
            status, text = remove_list(body) if route == REMOVE_LIST else respond(route, body)
    except Exception:
        traceback.print_exc()
        return _FAILED
    return status, text.encode()


def _receive(jobs: SimpleQueue[_Job]) -> None:
    """However the server ends, the pipe closes, and this process ends too, even within a job."""
    try:
        with os.fdopen(0, "rb") as pipe:
            while True:
                jobs.put(pickle.load(pipe))
    finally:
        os._exit(0)


def main() -> None:
    gc.set_threshold(200_000)
    jobs: SimpleQueue[_Job] = SimpleQueue()
    threading.Thread(target=_receive, args=[jobs], daemon=True).start()
    # Loading every command now keeps that out of the first request's time.
    for name in requests.command_names():
        requests.find_command(name)
    sys.stdout = sys.stderr
    with suppress(OSError), os.fdopen(1, "wb") as pipe:
        pipe.write(b"\n")
        pipe.flush()
        while True:
            _send(_answer(*jobs.get()), pipe)


if __name__ == "__main__":
    main()
