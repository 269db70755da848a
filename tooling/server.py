"""A static host on a free local port, for the tests, the benchmark and the screenshot."""

import gzip
import mimetypes
from collections.abc import Callable
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import unquote, urlsplit

_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


@lru_cache(maxsize=256)
def gzipped(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)


class Exchange(BaseHTTPRequestHandler):
    """One request, with the response that it will get unless something meddles."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Server"

    def do_GET(self) -> None:
        server = self.server
        self.name = unquote(urlsplit(self.path).path)
        file = server.root / self.name.removeprefix(server.prefix)
        file = file / "index.html" if file.is_dir() else file
        found = self.name.startswith(server.prefix) and ".." not in self.name and file.is_file()
        self.status = 200 if found else 204 if self.name == "/favicon.ico" else 404
        self.body = file.read_bytes() if found else b""
        kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "text/plain"
        self.reply = {"Content-Type": kind, **server.headers}
        server.requested.append(self.name)
        server.respond(self)

    do_HEAD = do_GET

    def send(self) -> None:
        self.send_head()
        if self.command != "HEAD":
            self.wfile.write(self.body)

    def send_head(self) -> None:
        self.send_response(self.status)
        for name, value in {**self.reply, "Content-Length": str(len(self.body))}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    """Serves `root` at `url`. Change `headers` or `respond` to be another kind of host."""

    request_queue_size = 128

    def __init__(self, root: Path, prefix: str = "/") -> None:
        super().__init__(("127.0.0.1", 0), Exchange)
        self.root, self.prefix = root, prefix
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + prefix
        self.headers = {"Access-Control-Allow-Origin": "*", "Cache-Control": "max-age=600"}
        self.respond: Callable[[Exchange], None] = Exchange.send
        self.requested: list[str] = []
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, request: object, client_address: object) -> None:
        """Browsers hang up whenever they like, and that is no error."""
