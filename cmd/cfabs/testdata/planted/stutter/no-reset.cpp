// Never starts a new block, which shows with two blocks of two.
#include <cstdio>

char s[200001];

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        scanf("%s", s);
        int best = 1, block = 1;
        for (int i = 1; i < n; i++) {
            if (s[i] == s[i - 1]) block++;
            if (block > best) best = block;
        }
        printf("%d\n", best);
    }
}
