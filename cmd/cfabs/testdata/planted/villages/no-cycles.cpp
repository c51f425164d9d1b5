// Believes that every edge joins two components, which the triangle refutes.
#include <cstdio>

int leader[100001];

int find(int v) {
    while (leader[v] != v) v = leader[v] = leader[leader[v]];
    return v;
}

int main() {
    int n, m, components = 0;
    scanf("%d %d", &n, &m);
    for (int v = 1; v <= n; v++) leader[v] = v;
    for (int i = 0, u, v; i < m; i++) {
        scanf("%d %d", &u, &v);
        u = find(u), v = find(v);
        leader[u] = v;
    }
    for (int v = 1; v <= n; v++) components += leader[v] == v;
    printf("%d\n", n - m);
}
