const [size, ...rows] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [n, m] = size.split(" ").map(Number);

function search() {
  const seen = [new Uint8Array(n * m), new Uint8Array(n * m)];
  for (let now = [[0, 0, 0]], cells = 1; now.length; cells++) {
    const next = [];
    for (const [y, x, used] of now) {
      if (y === n - 1 && x === m - 1) return cells;
      for (const [ny, nx] of [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]]) {
        if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
        const broken = used + Number(rows[ny][nx]);
        if (broken > 1 || seen[broken][ny * m + nx]) continue;
        seen[broken][ny * m + nx] = 1;
        next.push([ny, nx, broken]);
      }
    }
    now = next;
  }
  return -1;
}

console.log(`${search()}`);
