# Runs the script that SCRIPT names, and counts how often it came to each instruction. trace.go reads the line that it
# prints at the end.
import atexit, os, sys

seen = {}
# A long loop has shown its ways by then, and goes on at full speed.
left = 5000


def follow(frame, event, _):
    global left
    code = frame.f_code
    if code.co_filename != SCRIPT:
        return None
    frame.f_trace_opcodes = True
    place = code.co_firstlineno << 16 | frame.f_lasti & 0xFFFF
    seen[place] = seen.get(place, 0) + 1
    left -= 1
    if left < 0:
        sys.settrace(None)
    return follow


def tell():
    sys.settrace(None)
    os.write(output, b"\1cfabs trace:%s\n" % b"".join(b" %d %d" % pair for pair in sorted(seen.items())))


output = os.dup(1)
atexit.register(tell)
with open(SCRIPT, "rb") as file:
    script = compile(file.read(), SCRIPT, "exec")
if "threading" in sys.modules:
    sys.modules["threading"].settrace(follow)
sys.settrace(follow)
exec(script, {"__name__": "__main__", "__file__": SCRIPT})
