// The total is an int. It takes three values to reach 2^31, and the first is least when the others are 10^9.
#include <cstdio>

int a[200000];

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        int total = 0;
        for (int i = 0; i < n; i++) {
            scanf("%d", &a[i]);
            total += a[i];
        }
        printf("%d\n", total);
    }
}
