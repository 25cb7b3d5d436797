#include <stdio.h>

struct state { int y, x, used, cells; } queue[2000001];
char rows[1000][1001], seen[2][1000000];
int n, m, dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};

int search(void) {
    int first = 0, end = 1;
    queue[0].cells = 1;
    while (first < end) {
        struct state at = queue[first++];
        if (at.y == n - 1 && at.x == m - 1) return at.cells;
        for (int d = 0; d < 4; d++) {
            int ny = at.y + dy[d], nx = at.x + dx[d];
            if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
            int broken = at.used + rows[ny][nx] - '0';
            if (broken > 1 || seen[broken][ny * m + nx]) continue;
            seen[broken][ny * m + nx] = 1;
            queue[end++] = (struct state){ny, nx, broken, at.cells + 1};
        }
    }
    return -1;
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++) scanf("%s", rows[y]);
    printf("%d\n", search());
}
