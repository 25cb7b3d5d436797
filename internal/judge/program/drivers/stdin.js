// Windows has no /dev/stdin. The run's own folder has the input as dev/stdin, on every system.
const fs = require("fs");
const readFileSync = fs.readFileSync;
fs.readFileSync = (path, ...rest) => readFileSync(path === "/dev/stdin" ? "dev/stdin" : path, ...rest);
