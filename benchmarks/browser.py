"""Chromium, and a plain web host on loopback. The browser tests use these too."""

import gzip
import os
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

# The address bar's pop-ups are two more pages to load for every context. This list replaces
# Playwright's, so it repeats those of its features that reach the network or affect a test.
_UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,LensOverlay,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,PreconnectToSearch,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,"
    "PaintHolding,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect,TcpPortRandomizationWin"
)
# The shell has no windows to set up, so its tabs open sooner.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_QUIET = [
    f"--disable-features={_UNWANTED}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@contextmanager
def chromium() -> Iterator[Browser]:
    found = filter(None, map(shutil.which, _NAMES))
    path = os.environ.get("CHROMIUM") or next(found, None)
    # On macOS and Windows it is not on the PATH, and Playwright knows where Chrome is.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, channel=None if path else "chrome", args=_QUIET
        )


@cache
def gzipped(path: Path) -> bytes:
    return gzip.compress((path / "index.html" if path.is_dir() else path).read_bytes(), 6)


class Line:
    """A connection that all requests share. The browser's own throttling misses a worker's."""

    def __init__(self, bits_per_second: float, delay: float) -> None:
        self.delay, self._rate = delay, bits_per_second / 8
        self._lock, self._free_at = threading.Lock(), 0.0

    def carry(self, data: bytes) -> Iterator[bytes]:
        for start in range(0, len(data), 16_384):
            piece = data[start : start + 16_384]
            with self._lock:
                due = self._free_at = max(self._free_at, time.monotonic()) + len(piece) / self._rate
            time.sleep(max(0, due - time.monotonic()))
            yield piece


@contextmanager
def static_host(folder: Path, line: Line | None = None) -> Iterator[tuple[str, list[str]]]:
    """Its address, and the request lines that it has received. Over a `line` it also gzips."""
    received: list[str] = []

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self) -> None:
            path = Path(self.translate_path(self.path))
            if line is None or not path.exists():
                super().do_GET()
                return
            time.sleep(line.delay)
            self.send_response(200)
            self.send_header(
                "Content-Type", "text/html" if path.is_dir() else self.guess_type(path)
            )
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(gzipped(path))))
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.writelines(line.carry(gzipped(path)))

        def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
            received.append(f"{self.command} {self.path}")

        def log_message(self, format: str, *args: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

    with Server(("127.0.0.1", 0), partial(Handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/", received
        finally:
            server.shutdown()
