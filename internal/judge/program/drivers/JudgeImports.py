"""Compiles a file, and writes JudgeSupplied.py, which has those of LeetCode's names that the file uses."""
import builtins
import py_compile
import re
import sys

# Each is imported with *, and then as a module. A later name hides an earlier one, so copy and bisect are modules.
MODULES = "string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json".split()

try:
    py_compile.compile(sys.argv[1], doraise=True)
except py_compile.PyCompileError as error:
    sys.exit(error.msg)

imports = {}
for module in MODULES + ["typing"]:
    names = {}
    exec(f"from {module} import *", names)
    imports.update({name: f"from {module} import {name}" for name in names if name not in vars(builtins)})
imports.update({module: f"import {module}" for module in MODULES})
imports.update({name: f"from collections import {name}" for name in ("ChainMap", "Counter", "OrderedDict")})

with open(sys.argv[1], encoding="utf-8") as source:
    code = source.read()
for name in ("SortedDict", "SortedKeyList", "SortedList", "SortedSet"):
    if not re.search(rf"\bclass\s+{name}\b", code):
        imports[name] = f"from sortedcontainers import {name}"
with open("JudgeSupplied.py", "w", encoding="utf-8") as supplied:
    for name in sorted(set(re.findall(r"(?<![\w.])\w+", re.sub(r"(?m)^\s*#.*", "", code))) & set(imports)):
        print(imports[name], file=supplied)
