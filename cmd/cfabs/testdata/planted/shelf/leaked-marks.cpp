// The marks of one case stay for the next, so any second case fails.
#include <cstdio>

int p[200001];
bool seen[200001];

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        for (int i = 1; i <= n; i++) scanf("%d", &p[i]);
        int moves = n;
        for (int i = 1; i <= n; i++) {
            moves -= !seen[i];
            for (int at = i; !seen[at]; at = p[at]) seen[at] = true;
        }
        printf("%d\n", moves);
    }
}
