for _ in range(int(input())):
    n = int(input())
    a = list(map(int, input().split()))
    print(max(sum(a[i:j + 1]) for j in range(n) for i in range(j + 1)))
