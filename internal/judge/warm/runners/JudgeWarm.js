// Runs a file as the main program in a new context for each input. The code gets a process, files and streams of its
// own. If it uses a part of them that is not here, the runner gives up, since any guess might be kinder than Node is.
const fs = require("fs");
const Module = require("module");
const path = require("path");
const { Readable, Writable } = require("stream");
const { format } = require("util");
const vm = require("vm");

const SHARED_MODULES = ["assert", "events", "os", "path", "readline", "readline/promises", "util"];
const SHARED_GLOBALS = ["Buffer", "TextDecoder", "TextEncoder", "clearImmediate", "clearInterval", "clearTimeout", "performance",
  "queueMicrotask", "setImmediate", "setInterval", "setTimeout"];
const SHARED_OF_PROCESS = ["arch", "cwd", "execPath", "hrtime", "memoryUsage", "nextTick", "platform", "version", "versions"];

const filename = process.argv[2];
const script = new vm.Script(Module.wrap(fs.readFileSync(filename, "utf8").replace(/^#!/, "//")), { filename });
const fields = fs.readFileSync(0, "utf8").split("\0").slice(0, -1).reverse();
const most = Number(fields.pop());

const giveUp = () => process.exit(0);
const pick = (from, names) => Object.fromEntries(names.map((name) => [name, from[name]]));
const only = (members) => new Proxy(members, { get: (_, name) => (name in members ? members[name] : giveUp()) });

class Run {
  chunks = [];
  printed = 0;
  ended = false;

  constructor(input, files) {
    this.input = this.unread = Buffer.from(input);
    this.files = files;
    this.process = this.newProcess();
    // Where Node has it, this makes a global as quick to read as in a program of its own.
    this.context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  }

  start() {
    const log = (...values) => void this.print(format(...values) + "\n");
    const ignore = (...values) => void format(...values);
    const console = only({ log, info: log, debug: log, error: ignore, warn: ignore });
    const global = vm.runInContext("globalThis", this.context);
    Object.assign(global, pick(globalThis, SHARED_GLOBALS), { global, console, process: this.process, structuredClone: this.cloner(global) });
    const module = Object.assign(new Module(filename), { filename, paths: [] });
    const require = Object.assign((name) => this.require(name, module), { main: module });
    this.began = process.hrtime.bigint();
    script.runInContext(this.context).call(module.exports, module.exports, require, module, filename, path.dirname(filename));
  }

  end(status) {
    if (this.ended) return;
    if ((status ?? 0) !== 0) giveUp();
    this.ended = true;
    const line = `${(process.hrtime.bigint() - this.began) / 1000n} ${this.printed}\n`;
    fs.writeFileSync(1, Buffer.concat([Buffer.from(line), ...this.chunks]));
  }

  print(output) {
    const chunk = Buffer.from(output);
    this.chunks.push(chunk);
    if ((this.printed += chunk.length) > most) giveUp();
    return chunk.length;
  }

  read(length = this.unread.length) {
    const bytes = Buffer.from(this.unread.subarray(0, length));
    this.unread = this.unread.subarray(length);
    return bytes;
  }

  // A copy of an array must be an array of the code's own context.
  cloner(global) {
    const adopt = (value, seen) => {
      if (typeof value !== "object" || value === null || seen.has(value)) return value;
      if (![Array.prototype, Object.prototype].includes(Object.getPrototypeOf(value))) giveUp();
      seen.add(value);
      Object.values(value).forEach((part) => adopt(part, seen));
      return Object.setPrototypeOf(value, Array.isArray(value) ? global.Array.prototype : global.Object.prototype);
    };
    return (...given) => adopt(structuredClone(...given), new Set());
  }

  newProcess() {
    const run = this;
    const writable = (keep) => new Writable({ write: (chunk, _, done) => (keep(chunk), done()) });
    let stdin, stdout, stderr, env;
    return only({
      ...pick(process, SHARED_OF_PROCESS),
      argv: [process.execPath, filename],
      exitCode: undefined,
      get env() { return (env ??= { ...process.env }); },
      get stdout() { return (stdout ??= Object.assign(writable((chunk) => run.print(chunk)), { fd: 1, end: giveUp, cork: giveUp, destroy: giveUp })); },
      get stderr() { return (stderr ??= writable(() => {})); },
      get stdin() {
        const read = () => setImmediate(() => stdin.push(run.unread.length ? run.read() : null));
        return (stdin ??= Object.assign(new Readable({ read }), { fd: 0 }));
      },
      exit(...status) {
        run.end(status.length ? status[0] : run.process.exitCode);
        throw run; // whatever the code does from here on is not heard
      },
    });
  }

  newFS() {
    const isPlain = (name) => typeof name === "string" && !/^\/(dev|proc)\//.test(path.resolve(name));
    const open = (name) => {
      if (name === 0) return this.read();
      if (name === "/dev/stdin") return Buffer.from(this.input);
      if (!isPlain(name)) giveUp();
      return this.files.has(path.normalize(name)) ? Buffer.from(this.files.get(path.normalize(name))) : fs.readFileSync(name);
    };
    return only({
      readFileSync(name, options) {
        if (options === undefined) return open(name);
        const encoding = options?.encoding ?? options;
        return Buffer.isEncoding(encoding) && (options.flag ?? "r") === "r" ? open(name).toString(encoding) : giveUp();
      },
      existsSync: (name) => (isPlain(name) && this.files.has(path.normalize(name))) || fs.existsSync(name),
      readSync: (from, into, at, length, position) => {
        const fits = Buffer.isBuffer(into) && [at, length].every((n) => Number.isInteger(n) && n >= 0) && at + length <= into.length;
        return from === 0 && fits && (position ?? null) === null ? this.read(length).copy(into, at) : giveUp();
      },
      writeSync: (to, text, ...more) => (to === 1 && typeof text === "string" && !more.length ? this.print(text) : giveUp()),
    });
  }

  require(name, module) {
    const bare = name.replace(/^node:/, "");
    if (bare === "fs") return (this.fs ??= this.newFS());
    if (bare === "process") return this.process;
    if (bare === "vm") return only({ compileFunction: (code, names, options) => vm.compileFunction(code, names, { ...options, parsingContext: this.context }) });
    if (!Module.builtinModules.includes(bare)) return module.require(name); // a library that the judge supplies
    if (!SHARED_MODULES.includes(bare)) giveUp();
    const shared = require(name);
    return typeof shared === "function" ? shared : Object.create(shared); // what the code changes stays its own
  }
}

let run;

// A run is over when nothing is left for Node to wait for, as a program is.
process.on("beforeExit", () => {
  run?.end(run.process.exitCode);
  if (fields.length === 0) return;
  const input = fields.pop();
  const files = new Map(Array.from({ length: Number(fields.pop()) }, () => [path.normalize(fields.pop()), fields.pop()]));
  run = new Run(input, files);
  setImmediate(() => run.start());
});
process.on("uncaughtException", () => run.ended || giveUp());
