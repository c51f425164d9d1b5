# Runs a script, and ends a recursion through functools' cache at a depth that CPython 3.13 on Windows cannot reach.
import functools, runpy, sys

# It ends near depth 1,000 there. Three times that leaves no doubt.
DEEPEST, depth = 3000, 0
real_cache, real_limit = functools.lru_cache, sys.setrecursionlimit


def counted(function):
    @functools.wraps(function)
    def call(*args, **named):
        global depth
        depth += 1
        try:
            if depth > DEEPEST:
                raise RecursionError("maximum recursion depth exceeded")
            return function(*args, **named)
        finally:
            depth -= 1

    return call


def lru_cache(maxsize=128, typed=False):
    if callable(maxsize):
        return real_cache(128, typed)(counted(maxsize))
    return lambda function: real_cache(maxsize, typed)(counted(function))


functools.lru_cache = lru_cache
# The frames of the counting are not the script's.
sys.setrecursionlimit = lambda limit: real_limit(min(limit + 2 * DEEPEST, 2**31 - 1))
sys.setrecursionlimit(sys.getrecursionlimit())
runpy.run_path(sys.argv.pop(), run_name="__main__")
