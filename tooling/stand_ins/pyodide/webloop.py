"""Stands in for Pyodide's event loop, which is slow to import. Every request is synchronous."""


def _initialize_event_loop() -> None:
    pass
