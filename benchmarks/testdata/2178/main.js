const [sizes, ...maze] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [n, m] = sizes.split(" ").map(Number);
const steps = Array.from({ length: n }, () => Array(m).fill(0));
steps[0][0] = 1;
const queue = [[0, 0]];
for (const [y, x] of queue) {
  for (const [ny, nx] of [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]]) {
    if (maze[ny]?.[nx] !== "1" || steps[ny][nx]) continue;
    steps[ny][nx] = steps[y][x] + 1;
    queue.push([ny, nx]);
  }
}
console.log(steps[n - 1][m - 1]);
