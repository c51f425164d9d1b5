n = int(input())
a = list(map(int, input().split()))
best = a[0]
for left in range(n):
    total = 0
    for right in range(left, n):
        total += a[right]
        best = max(best, total)
print(best)
