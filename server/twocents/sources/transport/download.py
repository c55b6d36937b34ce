"""A file on the web as a stream, which picks up where it was when the connection breaks."""

import io
import time
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import httpx2
from socksio import SOCKSError

from twocents.errors import TwocentsError

TIMEOUT_SECONDS = 30.0
# The pauses before each new try. The count starts again whenever bytes arrive.
PAUSES_SECONDS = (0.25, 1.0, 3.0)
_PASSING = (408, 425, 429, 500, 502, 503, 504)


class DownloadError(TwocentsError):
    """A file that could not be fetched."""


class Download(io.RawIOBase):
    """Opening it asks for the file, so that `size` is known before any of it is read."""

    def __init__(self, url: str, name: str, timeout: float = TIMEOUT_SECONDS) -> None:
        self.size: int | None = None
        self._url, self._name = url, name
        self._received = 0
        self._version: str | None = None
        self._chunks = self._resuming(timeout)
        self._chunk = io.BytesIO(next(self._chunks))

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not (count := self._chunk.readinto(buffer)):
            chunk = next(self._chunks, None)
            if chunk is None:
                return 0
            self._chunk = io.BytesIO(chunk)
        return count

    def close(self) -> None:
        self._chunks.close()  # type: ignore[attr-defined]
        super().close()

    def _resuming(self, timeout: float) -> Iterator[bytes]:
        with self._client(timeout) as client:
            pauses = list(PAUSES_SECONDS)
            while True:
                before = self._received
                try:
                    yield from self._attempt(client)
                    return
                except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError, SOCKSError) as error:
                    pauses = list(PAUSES_SECONDS) if self._received > before else pauses
                    if not pauses or not _may_pass(error):
                        raise DownloadError(f"{self._name}: {_cause(error)}") from error
                time.sleep(pauses.pop(0))

    def _client(self, timeout: float) -> httpx2.Client:
        # Ranges count the bytes as sent, so nothing may be packed or unpacked on the way.
        headers = {"User-Agent": "twocents", "Accept-Encoding": "identity"}
        try:
            return httpx2.Client(headers=headers, timeout=timeout, follow_redirects=True)
        # The library's own message would show the proxy's user name.
        except (ValueError, httpx2.InvalidURL) as error:
            raise DownloadError(
                f"{self._name}: ALL_PROXY, HTTP_PROXY, HTTPS_PROXY or NO_PROXY cannot be used. "
                "A proxy's address must start with http://, https://, socks5:// or socks5h://"
            ) from error

    def _attempt(self, client: httpx2.Client) -> Iterator[bytes]:
        headers = {"Range": f"bytes={self._received}-"} if self._received else {}
        request = client.build_request("GET", self._url, headers=headers)
        with closing(client.send(request, stream=True)) as response:
            response.raise_for_status()
            version = response.headers.get("ETag") or response.headers.get("Last-Modified")
            span, _, total = response.headers.get("Content-Range", "").partition("/")
            length = total or response.headers.get("Content-Length", "")
            size = int(length) if length.isdecimal() else None
            if self._received and (version, size) != (self._version, self.size):
                raise DownloadError(f"{self._name}: it changed while it was being read. Try again")
            self._version, self.size = version, size
            # A server that knows no ranges starts again from the top.
            start = span.removeprefix("bytes ").partition("-")[0]
            repeated = self._received - (int(start) if start.isdecimal() else 0)
            if repeated < 0:
                raise DownloadError(f"{self._name}: the server left out a part of it")
            yield b""
            for chunk in response.iter_raw():
                fresh, repeated = chunk[repeated:], max(0, repeated - len(chunk))
                self._received += len(fresh)
                yield fresh


def _may_pass(error: Exception) -> bool:
    if isinstance(error, httpx2.HTTPStatusError):
        return error.response.status_code in _PASSING
    return isinstance(error, httpx2.TransportError)


def _cause(error: Exception) -> str:
    if isinstance(error, httpx2.HTTPStatusError):
        answer = f"the server answered {error.response.status_code} {error.response.reason_phrase}"
        refused = error.response.status_code in (401, 403)
        return answer + (". Save the page from your browser, and add that file" if refused else "")
    if isinstance(error, httpx2.TimeoutException):
        return "the server stopped answering. Try again later"
    return f"the download failed ({error})"
