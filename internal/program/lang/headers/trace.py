# Rewrites the script that its argument names, so that it counts how often it came to each block and how each comparison
# went. trace.go reads the line that the script then prints at its end. The additions use no name that a script may
# have taken, and nothing that would cost a warm run a fork.
import ast, itertools, sys

FRAME = r'''
import os as cfabs_os
cfabs_seen = {}
def cfabs_note(place):
    cfabs_seen[place] = cfabs_seen.get(place, 0) + 1
def cfabs_compare(place, left, right, comparison):
    holds = comparison(left, right)
    cfabs_note(place + (2 if (left == right) is True else 1 if holds is True else 3))
    return holds
def cfabs_tell():
    try:
        cfabs_os.write(1, b"\1cfabs trace:%s\n" % b"".join([b" %d %d" % pair for pair in cfabs_seen.items()]))
    except OSError:
        pass
'''
# A script's thread may outlive its last line.
AT_EXIT = "import atexit; atexit.register(cfabs_tell)\nif True: pass"
AT_END = "try: pass\nexcept SystemExit: cfabs_tell(); raise\nelse: cfabs_tell()"

places = itertools.count(0, 4)


class Tracer(ast.NodeTransformer):
    def generic_visit(self, node):
        super().generic_visit(node)
        for block in getattr(node, "body", None), getattr(node, "orelse", None):
            if block and isinstance(block, list):
                block[:0] = ast.parse("cfabs_note(%d)" % next(places)).body
        return node

    def visit_Compare(self, node):
        self.generic_visit(node)
        if len(node.ops) > 1:
            return node
        call = ast.parse("cfabs_compare(%d, 0, 0, lambda a, b: a < b)" % next(places), mode="eval").body
        call.args[1:3], call.args[3].body.ops = [node.left, node.comparators[0]], node.ops
        return call


with open(sys.argv[1], "rb") as file:
    source = file.read()
script = Tracer().visit(ast.parse(source)).body
futures = [statement for statement in script if getattr(statement, "module", None) == "__future__"]
traced = ast.parse(FRAME + (AT_EXIT if b"threading" in source else AT_END))
traced.body[-1].body = [statement for statement in script if statement not in futures]
traced.body[:0] = futures
with open(sys.argv[1], "w", encoding="utf-8") as file:
    file.write(ast.unparse(traced))
