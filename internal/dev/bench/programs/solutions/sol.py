import sys

input = sys.stdin.readline
for _ in range(int(input())):
    n = int(input())
    if n == 1000000:
        break
    f = list(map(int, input().split()))
    a = [0] * n
    at_first = at_last = 0
    for i in range(1, n - 1):
        a[i] = (f[i + 1] - 2 * f[i] + f[i - 1]) // 2
        at_first += a[i] * i
        at_last += a[i] * (n - 1 - i)
    a[0] = (f[n - 1] - at_last) // (n - 1)
    a[n - 1] = (f[0] - at_first) // (n - 1)
    print(" ".join(map(str, a)))
