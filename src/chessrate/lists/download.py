"""Fetching a list from FIDE, or from wherever the user keeps a copy."""

from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote, urljoin
from urllib.request import getproxies, proxy_bypass

from urllib3 import BaseHTTPResponse, PoolManager, ProxyManager, Retry, make_headers
from urllib3.exceptions import HTTPError, InvalidHeader, ProtocolError, ResponseError
from urllib3.util import parse_url

from chessrate import __version__
from chessrate.formats.files.source import too_large
from chessrate.model import limits
from chessrate.model.errors import InputError

TIMEOUT_SECONDS = 30
_LONGEST_PAUSE = 60
_MOST_REDIRECTS = 10

OnBytes = Callable[[int, int | None], None]
"""Told the bytes so far, and the total if it is known."""


class _CappedRetry(Retry):
    def parse_retry_after(self, retry_after: str) -> float:
        try:
            return min(super().parse_retry_after(retry_after), _LONGEST_PAUSE)
        except InvalidHeader:
            return 0


_RETRY = _CappedRetry(
    total=3, backoff_factor=2, status_forcelist={408, 429, *range(500, 600)}, raise_on_status=False
)


def download(url: str, target: Path, on_bytes: OnBytes) -> None:
    if not url.lower().startswith(("https://", "http://")):
        raise InputError(f"The address must start with https:// or http://, unlike {url}.", "url")
    try:
        _fetch(url, target, on_bytes)
    except InputError:
        raise
    except (HTTPError, OSError, ValueError) as error:
        raise InputError(
            f"Could not fetch {url}: {_cause(error)}.",
            remedy="Try later, or download the list in a browser for {chessrate players import}.",
        ) from error


def _fetch(url: str, target: Path, on_bytes: OnBytes) -> None:
    retry: Retry = _RETRY
    while True:
        response, retry = _open(url, retry)
        with response:
            if response.status >= 300:
                raise ResponseError(f"the server answered {response.status} {response.reason}")
            try:
                return _save(response, target, on_bytes)
            except HTTPError as error:
                # urllib3's own retries end where a streamed body starts.
                retry = retry.increment("GET", url, error=error)
        retry.sleep()


def _open(url: str, retry: Retry) -> tuple[BaseHTTPResponse, Retry]:
    """If urllib3 followed redirects, each would cost a try and keep the first address's proxy."""
    for _ in range(_MOST_REDIRECTS + 1):
        response = _manager(url).request(
            "GET",
            url,
            headers={"User-Agent": f"chessrate/{__version__}"},
            timeout=TIMEOUT_SECONDS,
            retries=retry,
            redirect=False,
            preload_content=False,
        )
        retry = response.retries or retry
        if not (location := response.get_redirect_location()):
            return response, retry
        response.close()
        url = urljoin(url, location)
    raise ResponseError("there were too many redirects")


def _manager(url: str) -> PoolManager:
    address = parse_url(url)
    proxy = getproxies().get(address.scheme or "")
    if not proxy or proxy_bypass(address.netloc or ""):
        return PoolManager()
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    login = parse_url(proxy).auth
    headers = make_headers(proxy_basic_auth=login and unquote(login))
    return ProxyManager(proxy, proxy_headers=headers)


def _save(response: BaseHTTPResponse, target: Path, on_bytes: OnBytes) -> None:
    total = response.length_remaining
    with target.open("wb") as file:
        for chunk in response.stream(64 * 1024, decode_content=False):
            file.write(chunk)
            if file.tell() > limits.LIST_BYTES:
                raise too_large(limits.LIST_BYTES)
            on_bytes(file.tell(), total)


def _cause(error: BaseException) -> str:
    if isinstance(error, ProtocolError):
        return "the download was cut off"
    if isinstance(error, ValueError) and not isinstance(error, OSError):
        return "that is not a valid address"
    return _cause(error.__cause__) if error.__cause__ else str(error)
