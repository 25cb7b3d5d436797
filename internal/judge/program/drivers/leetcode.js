// Each library is loaded when it is first used, from wherever npm or Debian installs for the whole machine.
const { join, dirname } = require("path");
module.paths.push(join(dirname(process.execPath), "../lib/node_modules"), "/usr/local/lib/node_modules", "/usr/lib/node_modules", "/usr/share/nodejs");
if (process.env.APPDATA) module.paths.push(join(process.env.APPDATA, "npm/node_modules"));
for (const library of libraries) {
  for (const name of library.Globals) {
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get() { return (globalThis[name] = require(library.Name)[name] ?? require(library.Name)); },
      set(value) { Object.defineProperty(globalThis, name, { value, writable: true, configurable: true }); },
    });
  }
}
