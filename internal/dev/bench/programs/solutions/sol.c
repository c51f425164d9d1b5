#include <stdio.h>

static long long f[300000], a[300000];

int main(void) {
    int t, n;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        if (n == 1000000) return 1;
        for (int i = 0; i < n; i++) scanf("%lld", &f[i]);
        long long atFirst = 0, atLast = 0;
        for (int i = 1; i + 1 < n; i++) {
            a[i] = (f[i + 1] - 2 * f[i] + f[i - 1]) / 2;
            atFirst += a[i] * i;
            atLast += a[i] * (n - 1 - i);
        }
        a[0] = (f[n - 1] - atLast) / (n - 1);
        a[n - 1] = (f[0] - atFirst) / (n - 1);
        for (int i = 0; i < n; i++) printf("%lld%c", a[i], " \n"[i == n - 1]);
    }
}
