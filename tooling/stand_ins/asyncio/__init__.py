"""Stands in for asyncio, which Pyodide's core imports for these names alone."""


class InvalidStateError(Exception):
    pass


class CancelledError(BaseException):
    pass


def get_event_loop() -> None:
    raise RuntimeError("The shared worker has no event loop.")


ensure_future = get_event_loop
