#include <stdio.h>

char maze[100][101];
int steps[100][100], queue[10000], n, m;

int main(void) {
    const int dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++) scanf("%s", maze[y]);
    steps[0][0] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int d = 0; d < 4; d++) {
            int y = queue[head] / m + dy[d], x = queue[head] % m + dx[d];
            if (y < 0 || y >= n || x < 0 || x >= m || maze[y][x] != '1' || steps[y][x]) continue;
            steps[y][x] = steps[y - dy[d]][x - dx[d]] + 1;
            queue[tail++] = y * m + x;
        }
    }
    printf("%d\n", steps[n - 1][m - 1]);
    return 0;
}
