import sys
from collections import deque


def main():
    n, m = map(int, sys.stdin.readline().split())
    rows = sys.stdin.read().split()
    seen = [bytearray(n * m), bytearray(n * m)]
    queue = deque([(0, 0, 0, 1)])
    while queue:
        y, x, used, cells = queue.popleft()
        if y == n - 1 and x == m - 1:
            return cells
        for ny, nx in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
            if 0 <= ny < n and 0 <= nx < m:
                broken = used + (rows[ny][nx] == "1")
                if broken < 2 and not seen[broken][ny * m + nx]:
                    seen[broken][ny * m + nx] = 1
                    queue.append((ny, nx, broken, cells + 1))
    return -1


print(main())
