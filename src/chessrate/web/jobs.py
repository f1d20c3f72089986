"""How much work the server takes on, and whose turn it is.

A job is small until its body or its running time shows otherwise: a compressed file can be a few
kilobytes and a minute's work. There are many places for small jobs, and few for large ones.
"""

import asyncio
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from chessrate.web.routes import Upload, takes_files
from chessrate.web.worker import Answer, Worker

SMALL_BYTES, SMALL_SECONDS = 256 * 1024, 1.0
SMALL_JOBS, LARGE_JOBS = 128, 3
_IDLE_WORKERS = 4


class Busy(Exception):
    """Every place is taken."""


class Place:
    """A job's claim on the server, from before its body is read."""

    def __init__(self, small: set["Place"], large: set["Place"]) -> None:
        if len(small) >= SMALL_JOBS:
            raise Busy
        self._small, self._large = small, large
        small.add(self)

    @property
    def is_large(self) -> bool:
        return self in self._large

    def enlarge(self) -> None:
        if not self.is_large and len(self._large) >= LARGE_JOBS:
            raise Busy
        self._small.discard(self)
        self._large.add(self)

    def leave(self) -> None:
        self._small.discard(self)
        self._large.discard(self)


class Jobs:
    def __init__(self) -> None:
        self._small: set[Place] = set()
        self._large: set[Place] = set()
        # Typed games have their own queue, so that no number of files can hold them up.
        self._typed_turns = asyncio.Semaphore(1)
        self._file_turns = asyncio.Semaphore(2)
        self._large_turns = asyncio.Semaphore(1)
        self._idle = deque([Worker()])
        # More than the jobs that can run at once, so that stopping one never has to wait.
        self._threads = ThreadPoolExecutor(16)

    @contextmanager
    def place(self) -> Iterator[Place]:
        place = Place(self._small, self._large)
        try:
            yield place
        finally:
            place.leave()

    async def run(
        self, place: Place, route: str, body: bytes, upload: Upload | None = None
    ) -> Answer:
        """Cancelling this stops the work."""
        turns = self._file_turns if takes_files(route) else self._typed_turns
        loop = asyncio.get_running_loop()
        worker = None
        try:
            async with self._large_turns if place.is_large else turns:
                worker = self._take_worker()
                if not worker.is_ready:
                    await loop.run_in_executor(self._threads, worker.wait_until_ready)
                answer = loop.run_in_executor(self._threads, worker.ask, route, body, upload)
                await asyncio.wait([answer], timeout=None if place.is_large else SMALL_SECONDS)
                if not answer.done():
                    # It runs on as a large job, and gives up its turn to the next small one.
                    place.enlarge()
                elif len(self._idle) < _IDLE_WORKERS:
                    self._idle.append(worker)
                    worker = None
            return await answer
        finally:
            if worker:
                self._threads.submit(worker.stop)

    def _take_worker(self) -> Worker:
        """The one used last. A spare is started ahead of need, because starting is slow."""
        for dead in [worker for worker in self._idle if not worker.is_alive]:
            self._idle.remove(dead)
            dead.stop()
        while len(self._idle) < 2:
            self._idle.appendleft(Worker())
        return self._idle.pop()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().stop()
        self._threads.shutdown()
