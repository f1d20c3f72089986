"""Fetching a list from FIDE, or from wherever the user keeps a copy."""

import time
from collections.abc import Callable
from http.client import HTTPException, IncompleteRead
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from chessrate import __version__
from chessrate.formats.source import too_large
from chessrate.model import limits
from chessrate.model.errors import InputError

TIMEOUT_SECONDS = 30
PAUSES = (1, 3, 8)
"""Seconds before each further try."""
_LONGEST_PAUSE = 60

OnBytes = Callable[[int, int | None], None]
"""Told the bytes so far, and the total if it is known."""


def download(url: str, target: Path, on_bytes: OnBytes) -> None:
    if not url.lower().startswith(("https://", "http://")):
        raise InputError(f"The address must start with https:// or http://, unlike {url}.", "url")
    for pause in (*PAUSES, None):
        try:
            return _fetch(url, target, on_bytes)
        except HTTPError as error:
            cause = f"the server answered {error.code} {error.reason}"
            asked = error.headers.get("Retry-After", "")
            error.close()
            if error.code < 500 and error.code not in (408, 429):
                break
            if pause is not None and asked.isdecimal():
                pause = min(int(asked), _LONGEST_PAUSE)
        except IncompleteRead:
            cause = "the download was cut off"
        except InputError:
            raise
        except ValueError:
            cause = "that is not a valid address"
            break
        except (OSError, HTTPException) as error:
            cause = str(getattr(error, "reason", error))
        time.sleep(pause or 0)
    raise InputError(
        f"Could not fetch {url}: {cause}. Try later, or download the list in a browser "
        "and run chessrate players import."
    )


def _fetch(url: str, target: Path, on_bytes: OnBytes) -> None:
    request = Request(url, headers={"User-Agent": f"chessrate/{__version__}"})
    with urlopen(request, timeout=TIMEOUT_SECONDS) as response, target.open("wb") as file:
        length = response.headers.get("Content-Length", "")
        total = int(length) if length.isdecimal() else None
        while chunk := response.read(64 * 1024):
            file.write(chunk)
            if file.tell() > limits.LIST_BYTES:
                raise too_large(limits.LIST_BYTES)
            on_bytes(file.tell(), total)
        if total is not None and file.tell() < total:
            raise IncompleteRead(b"")
