// Allows a streak of no days, which wins when every day is a loss.
#include <cstdio>

long long a[200000];

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%lld", &a[i]);
        long long best = 0, current = 0;
        for (int i = 0; i < n; i++) {
            current = (current > 0 ? current : 0) + a[i];
            if (current > best) best = current;
        }
        printf("%lld\n", best);
    }
}
