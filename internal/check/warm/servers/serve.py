# Runs one script again and again for cfabs; server.go has the protocol.
#
# A run is a fork that ends as the interpreter always does. A plain script, whose text shows that it can change nothing
# but its own globals and what run_here resets, is spared the fork. This file imports only what is built in, so that a
# script finds no more loaded than after a launch.
import _ast, builtins, io, os, sys

# The modules that a plain script may import, each with the names that it may take from there; None is any.
PLAIN = dict.fromkeys(
    "__future__ array bisect cmath collections copy functools heapq itertools math operator random re string "
    "traceback types typing".split())
PLAIN.update(
    fractions={"Fraction"}, io={"BytesIO", "IOBase", "StringIO"}, os={"fstat", "getenv", "path", "read", "write"},
    sys={"_getframe", "argv", "exit", "maxsize", "setrecursionlimit", "stderr", "stdin", "stdout", "version_info"},
    time={"perf_counter", "time"})
# These reach into the interpreter.
REFLECTIVE = set(
    "__builtins__ __dict__ __import__ __loader__ __spec__ delattr eval exec f_back f_builtins f_globals globals "
    "locals setattr vars".split())


def walk(node):
    nodes = [node]
    for node in nodes:
        for field in node._fields:
            value = getattr(node, field, None)
            nodes += [child for child in (value if type(value) is list else [value]) if isinstance(child, _ast.AST)]
    return nodes


def imports(node):
    """Yields the name that an import binds, the module, and what is taken from it."""
    for alias in node.names if isinstance(node, (_ast.Import, _ast.ImportFrom)) else ():
        whole = isinstance(node, _ast.Import)
        yield alias.asname or alias.name, alias.name if whole else node.module, None if whole else alias.name


def may_take(module, name):
    return module in PLAIN and (name is None or PLAIN[module] is None or name in PLAIN[module])


def reads_named_file(call):
    """Tells open(path) from a file that must be flushed, and from a descriptor that would be closed."""
    path, *mode = call.args or [None]
    named = isinstance(path, (_ast.Name, _ast.Subscript)) or type(getattr(path, "value", None)) is str
    return named and all(getattr(m, "value", None) in ("r", "rb") for m in mode) and all(
        keyword.arg in ("encoding", "errors") for keyword in call.keywords)


def is_plain(tree):
    nodes = walk(tree)
    taken = [each for node in nodes for each in imports(node)]
    modules = {bound: module for bound, module, name in taken if name is None}
    borrowed = {bound for bound, _, _ in taken}
    for _, module, name in taken:
        if not may_take(module, name):
            return False
        if name == "*":
            borrowed.update(dir(__import__(module)))
    # A module or open may be named only in a use that is seen to be harmless. A parent comes before its children.
    harmless = set()
    for node in nodes:
        if isinstance(node, _ast.Attribute):
            owner = getattr(node.value, "id", None)
            is_stream = modules.get(owner) == "sys" and node.attr.startswith("std")
            if node.attr in REFLECTIVE or owner in borrowed and not isinstance(node.ctx, _ast.Load) and not is_stream:
                return False
            if may_take(modules.get(owner), node.attr):
                harmless.add(node.value)
        elif isinstance(node, _ast.Call) and getattr(node.func, "id", None) == "open" and reads_named_file(node):
            harmless.add(node.func)
        elif isinstance(node, _ast.Name):
            if node.id in REFLECTIVE or (node.id in modules or node.id == "open") and node not in harmless:
                return False
        elif getattr(node, "finalbody", None) or getattr(node, "name", None) == "__del__":
            return False  # the collector may run it at the exit
    return True


def begin(args):
    """Returns the globals for a run."""
    os.lseek(0, 0, 0)
    sys.argv = [script] + args
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__, main.__builtins__ = script, builtins
    return vars(main)


def run_here(args):
    names, depth = begin(args), sys.getrecursionlimit()
    streams = [
        io.open(number, mode, encoding="utf-8", errors=errors, newline=None if os.name == "nt" else "\n", closefd=False)
        for number, mode, errors in standard_streams]
    sys.stdin, sys.stdout, sys.stderr = streams
    if "random" in sys.modules:
        sys.modules["random"].seed()
    well = True
    try:
        exec(code, names)
    except SystemExit as stop:
        well = stop.code is None or isinstance(stop.code, int) and stop.code == 0
    except MemoryError:
        raise  # earlier runs may have a share in it
    except BaseException:
        well = False
    for stream in [sys.stdout, sys.stderr] + streams[1:]:
        if not getattr(stream, "closed", False):
            stream.flush()
    if sys.getrecursionlimit() != depth:
        sys.setrecursionlimit(depth)
    return well


def prepare_forks(tree):
    for statement in tree.body:
        for _, module, _ in imports(statement):
            if module in PLAIN or module == "decimal":
                __import__(module)
    if b"threading" in source:
        # The judge fails a run for a thread's exception, which the exit code does not show.
        __import__("threading").excepthook = lambda _: os._exit(1)


def reply(to, well):
    os.write(to, b"cfabs %s %d\n" % (b"passed" if well else b"failed", sum(os.times()[:4]) * 1e6))


def serve():
    """Returns only in a child, with its arguments."""
    tree = compile(source, script, "exec", _ast.PyCF_ONLY_AST)
    plain = is_plain(tree)
    if not plain:
        fork = os.fork  # where there is none, the server does not start
        prepare_forks(tree)
    requests, replies = open(os.dup(0), "rb"), os.dup(1)
    for number, name, flags in (0, "stdin", os.O_RDONLY), (1, "stdout", os.O_WRONLY | os.O_APPEND):
        os.dup2(os.open(os.path.join(folder, name), flags | getattr(os, "O_BINARY", 0)), number)
    reply(replies, True)
    for line in requests:
        args = line.decode().split("\0")[:-1]
        if plain:
            well = run_here(args)
        else:
            child = fork()
            if child == 0:
                return args
            status = os.waitpid(child, 0)[1]
            if status == 9:  # a kill from outside is not the script's failure
                break
            well = status == 0
        reply(replies, well)
    os._exit(0)


folder, script = sys.argv[1:]
sys.path[0] = os.path.dirname(script)
with open(script, "rb") as file:
    source = file.read()
code = compile(source, script, "exec")
standard_streams = (0, "r", sys.stdin.errors), (1, "w", sys.stdout.errors), (2, "w", sys.stderr.errors)
this_module = sys.modules["__main__"]  # keeps these globals alive once the name is the script's
exec(code, begin(serve()))
