"""One server for our page and its two peers, with gzip and an optional slow line."""

import time
from pathlib import Path
from threading import Lock

from divisor_game.sources import ASSETS
from tooling.runtime import PYODIDE, ROOT
from tooling.server import Exchange, Server, gzipped

HERE = Path(__file__).parent
BYTES_A_SECOND, LATENCY = 10e6 / 8, 0.040
_CHUNK = 16_384


class Host(Server):
    """The line is slowed here, because a browser's own throttle may not reach its workers."""

    def __init__(self, folder: Path) -> None:
        links = {page.name: page for page in (HERE / "pages").iterdir()}
        pyscript = HERE / "node_modules/@pyscript/core/dist"
        links |= {"widget": ASSETS, "site": ROOT / "site", "pyodide": PYODIDE, "pyscript": pyscript}
        for name, target in links.items():
            (folder / name).symlink_to(target)
        super().__init__(folder)
        self.respond = self._send_gzipped
        self.slow = False
        self.sent: dict[str, int] = {}
        self._line, self._line_free = Lock(), 0.0

    def _send_gzipped(self, exchange: Exchange) -> None:
        if exchange.body:
            exchange.body = gzipped(exchange.body)
            exchange.reply["Content-Encoding"] = "gzip"
        self.sent[exchange.name] = self.sent.get(exchange.name, 0) + len(exchange.body)
        if not self.slow:
            exchange.send()
            return
        time.sleep(LATENCY)
        exchange.send_head()
        for start in range(0, len(exchange.body), _CHUNK):
            chunk = exchange.body[start : start + _CHUNK]
            with self._line:  # all connections share it
                begins = max(self._line_free, time.monotonic() - 0.005)
                arrives = self._line_free = begins + len(chunk) / BYTES_A_SECOND
            time.sleep(max(0, arrives - time.monotonic()))
            exchange.wfile.write(chunk)
