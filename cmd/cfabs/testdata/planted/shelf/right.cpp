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
        for (int i = 1; i <= n; i++) seen[i] = false;
        int moves = n;
        for (int i = 1; i <= n; i++) {
            moves -= !seen[i];
            for (int at = i; !seen[at]; at = p[at]) seen[at] = true;
        }
        printf("%d\n", moves);
    }
}
