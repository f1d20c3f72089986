"""The local server under strain, against the same server at ease. It needs Linux.

Given another checkout's `src` folder, it measures that one too.
"""

import base64
import gzip
import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

from benchmarks.measure import CHESSRATE, report

GAME = b'{"rating": 1500, "games": ["W1600"]}'
EVENT = json.dumps({"files": Path("examples/spring-open.trf").read_text("utf-8")}).encode()
RECORD = b"white,black,result\n"
ROW = b"Ann,Ben,1-0\n"


class Server:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        assert process.stdout
        self.process, self.host = process, process.stdout.readline().split("/")[2]

    def send(self, route: str, body: bytes) -> HTTPConnection:
        connection = HTTPConnection(self.host, timeout=300)
        connection.request("POST", f"/api/{route}", body)
        return connection

    def post(self, route: str, body: bytes) -> int:
        with closing(self.send(route, body)) as connection:
            response = connection.getresponse()
            response.read()
            return response.status

    def latency(self, route: str, body: bytes) -> float:
        """The mean in milliseconds, so that one long wait is not lost."""
        started = time.perf_counter()
        assert {self.post(route, body) for _ in range(20)} == {200}
        return (time.perf_counter() - started) * 1000 / 20

    def megabytes(self) -> float:
        """Resident now, with its workers."""
        total, pid = 0, self.process.pid
        for each in (pid, *Path(f"/proc/{pid}/task/{pid}/children").read_text().split()):
            with suppress(OSError):
                total += int(Path(f"/proc/{each}/statm").read_text().split()[1])
        return total * os.sysconf("SC_PAGE_SIZE") / 1e6


@contextmanager
def serving(source: str) -> Iterator[Server]:
    with subprocess.Popen(
        [CHESSRATE, "serve", "--port", "0", "--no-browser"],
        env=os.environ | {"PYTHONPATH": source},
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as process:
        try:
            server = Server(process)
            server.post("rate", EVENT)
            time.sleep(1)
            yield server
        finally:
            process.kill()


def peak_megabytes(source: str, clients: int) -> float:
    # Padding, so that the figure is the cost of holding the bodies and not of rating them.
    body, peak = EVENT.ljust(30 * 2**20), 0.0
    with serving(source) as server, ThreadPoolExecutor(clients) as pool:
        answers = [pool.submit(server.post, "rate", body) for _ in range(clients)]
        while wait(answers, timeout=0.005).not_done:
            peak = max(peak, server.megabytes())
    print(f"  Statuses for {clients} at once: {dict(Counter(each.result() for each in answers))}")
    return peak


def after_abandoning(source: str, job: bytes, body: bytes) -> tuple[float, float]:
    """A request's latency just after a job's client has gone, and before that job."""
    with serving(source) as server:
        before = server.latency("rate", body)
        with closing(server.send("history", job)):
            time.sleep(1)
        return server.latency("rate", body), before


def interrupt_seconds(source: str, job: bytes) -> float:
    with serving(source) as server, closing(server.send("history", job)):
        time.sleep(1)
        started = time.perf_counter()
        server.process.send_signal(signal.SIGINT)
        server.process.wait()
        return time.perf_counter() - started


def fifty_clients(source: str, job: bytes) -> float:
    with serving(source) as server, closing(server.send("history", job)):
        time.sleep(1)
        started = time.perf_counter()
        with ThreadPoolExecutor(50) as pool:
            list(pool.map(lambda _: server.latency("elo", GAME), range(50)))
        return time.perf_counter() - started


def measure(source: str) -> None:
    packed = base64.b64encode(gzip.compress(RECORD + ROW * 8_000_000))
    job = b'{"files": {"name": "games.csv.gz", "base64": "%s"}}' % packed
    print(f"{source}, with a long job of {len(job) // 1024} KiB:")
    many, one = (peak_megabytes(source, clients) for clients in (50, 1))
    report("Memory, 50 bodies against one", many, one, "MB")
    for name, size in (("small", 0), ("large", 300_000)):
        runs = [after_abandoning(source, job.ljust(size), EVENT.ljust(size)) for _ in range(3)]
        after, before = map(median, zip(*runs, strict=True))
        label = f"A {name} request after an abandoned job, against before"
        report(label, after, before, "ms")
    busy, idle = (fifty_clients(source, each) for each in (job, b"{}"))
    report("50 small clients beside a job, against none", busy, idle)
    busy, idle = (median(interrupt_seconds(source, j) for _ in range(3)) for j in (job, b"{}"))
    report("Ctrl-C during a job, against idle", busy, idle)


if __name__ == "__main__":
    # Started in the background, the servers would inherit an ignored Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for source in (*sys.argv[1:], "src"):
        measure(source)
