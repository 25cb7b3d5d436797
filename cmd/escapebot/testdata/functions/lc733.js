const DIRECTIONS = 4;
const seen = new Set();

var floodFill = function (image, sr, sc, color) {
  seen.clear();
  const old = image[sr][sc];
  const paint = (r, c) => {
    if (image[r]?.[c] !== old || seen.has(`${r} ${c}`)) return;
    seen.add(`${r} ${c}`);
    image[r][c] = color;
    [[1, 0], [0, -1], [-1, 0], [0, 1]].slice(0, DIRECTIONS).forEach(([down, right]) => paint(r + down, c + right));
  };
  paint(sr, sc);
  return image;
};
