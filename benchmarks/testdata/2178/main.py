import sys
from collections import deque

input = sys.stdin.readline
n, m = map(int, input().split())
maze = [input().strip() for _ in range(n)]
steps = [[0] * m for _ in range(n)]
steps[0][0] = 1
queue = deque([(0, 0)])
while queue:
    y, x = queue.popleft()
    for ny, nx in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
        if 0 <= ny < n and 0 <= nx < m and maze[ny][nx] == "1" and not steps[ny][nx]:
            steps[ny][nx] = steps[y][x] + 1
            queue.append((ny, nx))
print(steps[n - 1][m - 1])
