// Believes that every swap places two books. That holds up to a cycle of three, not of four.
#include <cstdio>

int p[200001];

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        for (int i = 1; i <= n; i++) scanf("%d", &p[i]);
        int misplaced = 0;
        for (int i = 1; i <= n; i++) misplaced += p[i] != i;
        printf("%d\n", (misplaced + 1) / 2);
    }
}
