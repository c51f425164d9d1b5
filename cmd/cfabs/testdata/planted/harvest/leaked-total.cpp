// The total is never reset, so any second case fails.
#include <cstdio>

int a[200000];
long long total;

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) {
            scanf("%d", &a[i]);
            total += a[i];
        }
        printf("%lld\n", total);
    }
}
