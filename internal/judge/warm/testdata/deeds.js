const fs = require("fs");
const deed = fs.readFileSync("/dev/stdin", "utf8").split("\n")[0];
console.log(globalThis.runs, [].last, fs.existsSync("given.txt"), require("os").runs, require.main === module, "한글");

const deep = (n) => n && deep(n - 1) + 1;
const deeds = {
  "is plain"() {},
  "changes globals"() {
    runs = require("os").runs = 1;
    Array.prototype.last = Math.max = console.log = fs.readFileSync = null;
  },
  exits: () => process.exit(0),
  "exits in a try"() {
    try {
      process.exit();
    } finally {
      console.log("finally");
    }
  },
  "prints later"() {
    setTimeout(() => console.log("timer"), 20);
    Promise.resolve().then(() => process.stdout.write("promise"));
  },
  "prints values": () => console.log("%d%%", 1, [[1n, -0], { a: undefined }], new Map([[1, "2"]])),
  "reads to the end": () => console.log([fs.readFileSync(0).toString(), fs.readFileSync(0, "utf8"), fs.readFileSync("./dev/stdin", { encoding: "utf8" })]),
  "reads in pieces"() {
    const piece = Buffer.alloc(5);
    for (let length; (length = fs.readSync(process.stdin.fd, piece, 0, 5)); ) fs.writeSync(1, `${length}${piece}`);
  },
  "reads lines"() {
    const lines = require("readline").createInterface({ input: process.stdin, output: process.stdout });
    lines.on("line", (line) => console.log([line])).on("close", () => (console.log("closed"), process.exit()));
  },
  async "awaits lines"() {
    for await (const line of require("node:readline").createInterface({ input: process.stdin })) console.log([line]);
  },
  "reads a given file": () => console.log(fs.readFileSync("./given.txt") + ""),
  clones: () => console.log(structuredClone([[1]])[0] instanceof Array),
  "reaches past the runner": () => fs.writeFileSync("/dev/stdout", "real"),
  "prints as it ends": () => process.on("exit", () => console.log("exit")),
  fails: () => process.exit(1),
  "fails as it ends": () => (process.exitCode = 1),
  "fails later": () => setTimeout(() => Promise.reject(new Error()), 20),
  throws: () => null.field,
  "writes a number": () => process.stdout.write(5),
  "reads a file that is not there": () => fs.readFileSync("input.txt"),
  "overflows its stack": () => deep(1e8),
  floods: () => console.log("x".repeat(100_000)),
  spins() { for (const until = Date.now() + 20_000; Date.now() < until; ); },
};
deeds[deed]();
