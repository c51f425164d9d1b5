#include <cstdio>

int n, m;
char cell[102][102];

void sink(int row, int column) {
    if (row < 0 || column < 0 || cell[row][column] != '1') return;
    cell[row][column] = '0';
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++)
            if (down == 0 || right == 0) sink(row + down, column + right);
}

int main() {
    scanf("%d %d", &n, &m);
    for (int row = 0; row < n; row++) scanf("%s", cell[row]);
    int islands = 0;
    for (int row = 0; row < n; row++)
        for (int column = 0; column < m; column++) {
            islands += cell[row][column] == '1';
            sink(row, column);
        }
    printf("%d\n", islands);
}
