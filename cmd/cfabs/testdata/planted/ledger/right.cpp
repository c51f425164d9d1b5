#include <cstdio>

int n, q;
long long a[100001], tree[100001];

void add(int at, long long amount) {
    for (; at <= n; at += at & -at) tree[at] += amount;
}

long long prefix(int at) { return at ? tree[at] + prefix(at & (at - 1)) : 0; }

int main() {
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) {
        scanf("%lld", &a[i]);
        add(i, a[i]);
    }
    for (int type, x, y; q--;) {
        scanf("%d %d %d", &type, &x, &y);
        if (type == 1) {
            add(x, y - a[x]);
            a[x] = y;
        } else {
            printf("%lld\n", prefix(y) - prefix(x - 1));
        }
    }
}
