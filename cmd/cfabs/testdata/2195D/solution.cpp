// A right solution of 2195D. A test plants a fault by defining one of the macros before it.
#include <cstdio>
#include <cstring>

#ifdef INT_INPUT
typedef int value;
#elif defined FLOAT_ARITHMETIC
typedef float value;
#else
typedef long long value;
#endif

#ifdef SMALL_ARRAY
const int MAX = 200005;
#else
const int MAX = 300005;
#endif

#ifndef SEPARATOR
#define SEPARATOR " "
#define ENDING "\n"
#endif

struct {
    value f[MAX], a[MAX];
} g;
char buffer[96 << 20];  // beyond a processor's cache, so that clearing it is slow on any machine

int main() {
    int t, n;
    scanf("%d", &t);
    for (int c = 1; c <= t; c++) {
        scanf("%d", &n);
#ifdef CLEAR_BUFFER
        memset(buffer, c, sizeof buffer);
#endif
        value *f = g.f, *a = g.a;
        for (int i = 1; i <= n; i++) {
            long long x;
            scanf("%lld", &x);
            f[i] = x;
        }
        long long atFirst = 0, atLast = 0;
        for (int x = 2; x < n; x++) {
            a[x] = ((long long)f[x + 1] - 2LL * f[x] + f[x - 1]) / 2;
            atFirst += (long long)a[x] * (x - 1);
            atLast += (long long)a[x] * (n - x);
#ifdef QUADRATIC
            volatile long long again = 0;
            for (int i = 2; i <= x; i++) again = again + a[i];
#endif
        }
#ifdef STALE_STATE
        static bool sawBound;
        if (sawBound) atFirst -= n - 1;
#endif
        a[1] = (f[n] - atLast) / (n - 1);
        a[n] = (f[1] - atFirst) / (n - 1);
        for (int i = 1; i <= n; i++) {
#ifdef STALE_STATE
            sawBound |= a[i] == 1000;
#endif
#ifdef SPECIAL_LENGTH
            if (n == 37 && i == n) a[i]++;
#endif
#ifdef BOUNDARY_VALUE
            if (a[i] <= -1000) a[i] = -999;
#endif
#ifdef CRASH_ON_ZERO
            volatile long long ratio = 1000 / a[i];
#endif
            printf("%lld" SEPARATOR, (long long)a[i]);
        }
        printf(ENDING);
    }
}
