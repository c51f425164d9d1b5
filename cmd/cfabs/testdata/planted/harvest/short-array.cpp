// The array holds 100 values, so any 101 crash.
#include <array>
#include <cstdio>

std::array<int, 100> a;

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        long long total = 0;
        for (int i = 0; i < n; i++) {
            scanf("%d", &a.at(i));
            total += a[i];
        }
        printf("%lld\n", total);
    }
}
