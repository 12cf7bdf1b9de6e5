"""A loopback server that behaves as GitHub Pages does, and can be made to fail."""

import gzip
import mimetypes
import threading
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

TYPES = {".js": "text/javascript", ".wasm": "application/wasm"}
NOT_COMPRESSED = {".whl", ".woff2", ".zip", ".png"}


class Host:
    """Serves `folder` at `url`, under a sub-path, with gzip, `max-age=600` and CORS.

    `requests` lists each path asked for. A path that contains a key of `faults` gets that status, or is
    cut off half-way ("cut"), or waits for that `threading.Event`.
    """

    def __init__(self, folder, prefix="/some/sub-path/", port=0):
        self.folder, self.prefix = Path(folder), prefix
        self.requests, self.faults, self.headers = [], {}, {}
        self._server = ThreadingHTTPServer(("127.0.0.1", port), _Handler)
        self._server.host = self
        self.port = self._server.server_port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = self.origin + prefix
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        path = unquote(urlsplit(self.path).path)
        host.requests.append(path)
        fault = next((fault for part, fault in list(host.faults.items()) if part in path), None)
        if isinstance(fault, threading.Event):
            fault.wait(120)
        file = host.folder / path.removeprefix(host.prefix).lstrip("/")
        file = file / "index.html" if file.is_dir() else file
        with suppress(ConnectionError):
            if isinstance(fault, int):
                self.send_error(fault)
            elif path.startswith(host.prefix) and ".." not in file.parts and file.is_file():
                self._send(file, cut=fault == "cut")
            else:
                self.send_error(404)

    def _send(self, file, cut):
        compress = file.suffix not in NOT_COMPRESSED and "gzip" in self.headers.get("Accept-Encoding", "")
        body = _compressed(file.read_bytes()) if compress else file.read_bytes()
        headers = {
            "Content-Type": TYPES.get(file.suffix)
            or mimetypes.guess_type(file)[0]
            or "application/octet-stream",
            "Content-Length": str(len(body)),
            "Cache-Control": "max-age=600",
            "Access-Control-Allow-Origin": "*",
            **({"Content-Encoding": "gzip"} if compress else {}),
        }
        self.send_response(200)
        for name, value in (headers | self.server.host.headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if cut else body)

    def log_message(self, *_):
        pass


@cache
def _compressed(body):
    return gzip.compress(body, 6)
