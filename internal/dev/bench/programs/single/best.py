import sys


def main():
    n, *a = map(int, sys.stdin.buffer.read().split())
    best, run = a[0], 0
    for x in a:
        run = max(run + x, x)
        best = max(best, run)
    print(best)


main()
