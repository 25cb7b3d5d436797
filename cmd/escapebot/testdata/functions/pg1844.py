DIRECTIONS = 4
far = {(0, 0): 1}


def solution(maps):
    print("debugging")
    queue = [(0, 0)]
    for r, c in queue:
        for y, x in [(r + 1, c), (r, c - 1), (r - 1, c), (r, c + 1)][:DIRECTIONS]:
            if 0 <= y < len(maps) and 0 <= x < len(maps[0]) and maps[y][x] and (y, x) not in far:
                far[y, x] = far[r, c] + 1
                queue.append((y, x))
    return far.get((len(maps) - 1, len(maps[0]) - 1), -1)
