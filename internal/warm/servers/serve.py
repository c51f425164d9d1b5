# Runs one script again and again for cfabs; server.go has the protocol.
import atexit, builtins, gc, io, os, sys, threading

folder, mode, script = sys.argv[1:]
sys.path[0] = os.path.dirname(script)
with open(script, "rb") as file:
    source = file.read()
code = compile(source, script, "exec")

requests, replies = open(os.dup(0), "rb"), os.dup(1)
binary = getattr(os, "O_BINARY", 0)
descriptors = (
    os.open(os.path.join(folder, "stdin"), os.O_RDONLY | binary),
    os.open(os.path.join(folder, "stdout"), os.O_WRONLY | os.O_APPEND | binary),
    os.dup(2),
)
library = (sys.prefix, sys.base_prefix)
newline = None if os.name == "nt" else "\n"
real_open, streams, exit_calls, thread_errors = io.open, [], [], []


def open_stream(file, mode="r", buffering=-1, encoding=None, errors=None, newline=None, closefd=True, opener=None):
    # The collector must not close a standard stream in the middle of a later run.
    standard = file in (0, 1, 2)
    stream = real_open(file, mode, buffering, encoding, errors, newline, closefd and not standard, opener)
    if standard:
        streams.append(stream)
    return stream


def register(function, *args, **keywords):
    exit_calls.append((function, args, keywords))
    return function


def succeeds(function, args=(), keywords={}):
    try:
        function(*args, **keywords)
    except SystemExit as stop:
        return stop.code in (None, 0)
    except BaseException:
        return False
    return True


def flush():
    for stream in [sys.stdout] + streams:
        if not getattr(stream, "closed", False):
            stream.flush()


def run(args):
    """Does what the interpreter does from start to exit, and returns whether all went well."""
    os.lseek(descriptors[0], 0, 0)
    for number, descriptor in enumerate(descriptors):
        os.dup2(descriptor, number)
    del streams[:], exit_calls[:], thread_errors[:]
    sys.stdin = sys.__stdin__ = open_stream(0, "r", encoding="utf-8", newline=newline)
    sys.stdout = sys.__stdout__ = open_stream(1, "w", encoding="utf-8", newline=newline)
    sys.stderr = sys.__stderr__ = open_stream(2, "w", encoding="utf-8", newline=newline)
    sys.argv = [script] + args
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__, main.__builtins__ = script, builtins
    well = succeeds(exec, (code, main.__dict__))
    while True:
        others = [t for t in threading.enumerate() if not t.daemon and t is not threading.current_thread()]
        if not others:
            break
        others[0].join()
    while exit_calls:
        well = succeeds(*exit_calls.pop()) and well
    return succeeds(flush) and well and not thread_errors


def run_here(args):
    """Undoes what scripts commonly change. What it misses shows when runs are compared."""
    depth, names, modules, path = sys.getrecursionlimit(), dict(vars(builtins)), len(sys.modules), sys.path[:]
    well = run(args)
    if threading.active_count() > 1:
        os._exit(1)
    if sys.getrecursionlimit() != depth:
        sys.setrecursionlimit(depth)
    if vars(builtins) != names:
        for name in set(vars(builtins)) - set(names):
            delattr(builtins, name)
        vars(builtins).update(names)
    if len(sys.modules) != modules:
        for name, module in list(sys.modules.items()):
            if not (getattr(module, "__file__", None) or sys.prefix).startswith(library):
                del sys.modules[name]
    sys.path[:] = path
    gc.enable()
    return well


def run_forked(args):
    child = os.fork()
    if child == 0:
        os._exit(0 if run(args) else 1)
    return os.waitpid(child, 0)[1] == 0


def import_ahead():
    import importlib.util, re

    for name in re.findall(rb"(?m)^(?:from|import) +(\w+)", source):
        found = importlib.util.find_spec(name.decode())
        if found and (not found.has_location or (found.origin or "").startswith(library)):
            succeeds(__import__, (found.name,))


def serve():
    if mode == "fork":
        import_ahead()
    builtins.open = io.open = open_stream
    atexit.register = register
    threading.excepthook = thread_errors.append
    os.write(replies, b"cfabs passed\n")
    for line in requests:
        well = (run_forked if mode == "fork" else run_here)(line.decode().split("\0")[:-1])
        os.write(replies, b"cfabs passed\n" if well else b"cfabs failed\n")


this_module = sys.modules["__main__"]  # keeps these globals alive once the name is the script's
serve()
os._exit(0)
