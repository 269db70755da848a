"""Stands in for Pyodide's event loop. The bridge is synchronous, and asyncio is slow to import."""


def _initialize_event_loop() -> None:
    pass
