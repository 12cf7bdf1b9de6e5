"""A loopback server that behaves like GitHub Pages at the far end of one slow line."""

import gzip
import mimetypes
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

_GZIPPED = {".wasm", ".bin", ".json", ".txt", ".js", ".mjs", ".html", ".css", ".svg", ".py"}
_PIECE = 16_384


class Line:
    """All responses share its bandwidth. `finished` has the time and wire size of each."""

    def __init__(self, bits_a_second: float, latency: float) -> None:
        self.latency = latency
        self.finished: list[tuple[float, int]] = []
        self._bytes_a_second = bits_a_second / 8
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, size: int) -> None:
        with self._lock:
            # The few milliseconds of credit make up for sleeps that last longer than was asked.
            self._free_at = due = max(self._free_at, time.time() - 0.01) + size / self._bytes_a_second
        time.sleep(max(0, due - time.time()))
        self.finished.append((time.time(), size))

    def sent_by(self, when: float) -> int:
        return sum(size for at, size in self.finished if at <= when)


@contextmanager
def served(folder: Path, line: Line) -> Iterator[str]:
    """The folder's address."""

    @cache
    def zipped(path: Path, _: float) -> bytes:
        return gzip.compress(path.read_bytes(), 6)

    for path in folder.rglob("*") if line.latency else ():
        if path.suffix in _GZIPPED:
            zipped(path, path.stat().st_mtime)

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            name = self.path.split("?")[0]
            path = folder / (name + "index.html" * name.endswith("/")).lstrip("/")
            time.sleep(line.latency)
            if ".." in name or not path.is_file():
                self.send_error(404)
                return
            compressed = bool(line.latency) and path.suffix in _GZIPPED
            body = zipped(path, path.stat().st_mtime) if compressed else path.read_bytes()
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600" if line.latency else "no-store")
            if compressed:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            for at in range(0, len(body), _PIECE):
                line.carry(len(body[at : at + _PIECE]))
                self.wfile.write(body[at : at + _PIECE])

        def handle(self) -> None:
            with suppress(ConnectionError):  # a page may let go of a download
                super().handle()

        def log_message(self, *_: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
