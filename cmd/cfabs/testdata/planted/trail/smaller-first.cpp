// Keeps an edge only if its smaller vertex comes first.
#include <cstdio>

int first[200001], next[400001], head[400001], edges, depth[200001], queue[200001];

void link(int u, int v) {
    head[++edges] = v;
    next[edges] = first[u];
    first[u] = edges;
}

int furthest(int n, int start) {
    for (int v = 1; v <= n; v++) depth[v] = -1;
    int size = 0;
    depth[queue[size++] = start] = 0;
    for (int at = 0; at < size; at++)
        for (int e = first[queue[at]]; e; e = next[e])
            if (depth[head[e]] < 0) depth[queue[size++] = head[e]] = depth[queue[at]] + 1;
    return queue[size - 1];
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n;
        scanf("%d", &n);
        edges = 0;
        for (int v = 1; v <= n; v++) first[v] = 0;
        for (int i = 1, u, v; i < n; i++) {
            scanf("%d %d", &u, &v);
            if (u > v) continue;
            link(u, v);
            link(v, u);
        }
        int end = furthest(n, furthest(n, 1));
        printf("%d\n", depth[end]);
    }
}
