"""Python twins of the C functions that memoised solutions recurse through.

A call from Python to Python takes no room on the C stack. A call through C does, and a browser's
stack gives out after a few hundred of them, where N = 1000 needs a thousand.
"""

from collections import namedtuple
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

Function = Callable[..., Any]
_CacheInfo = namedtuple("_CacheInfo", "hits misses maxsize currsize")


def lru_cache(maxsize: int | Function | None = 128, typed: bool = False) -> Function:
    if callable(maxsize):  # used without brackets
        return _cached(maxsize, 128)
    return lambda function: _cached(function, maxsize)


def cache(function: Function) -> Function:
    return _cached(function, None)


def _cached(function: Function, maxsize: int | None) -> Function:
    memo: dict[object, object] = {}
    hits = misses = 0

    @wraps(function)
    def wrapper(*args: object, **kwargs: object) -> object:
        nonlocal hits, misses
        key = (args, *kwargs.items())
        if key in memo:
            hits += 1
            result = memo.pop(key)
        else:
            misses += 1
            result = function(*args, **kwargs)
        memo[key] = result  # the most recently used comes last
        if maxsize is not None and len(memo) > max(maxsize, 0):
            del memo[next(iter(memo))]
        return result

    vars(wrapper).update(
        cache_clear=memo.clear, cache_info=lambda: _CacheInfo(hits, misses, maxsize, len(memo))
    )
    return wrapper


def _any(items: Iterable[object]) -> bool:
    for item in items:
        if item:
            return True
    return False


def _all(items: Iterable[object]) -> bool:
    for item in items:
        if not item:
            return False
    return True


DECORATORS = {"cache": cache, "lru_cache": lru_cache}
CONSUMERS = {"any": _any, "all": _all}
