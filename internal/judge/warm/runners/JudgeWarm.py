"""Compiles a file once, and runs it as the main program in a fork for each input."""
import atexit
import gc
import os
import sys
import time

# Importing these leaves nothing that a program could tell from importing them itself.
SHARED = set("""array bisect collections copy dataclasses datetime decimal enum fractions functools heapq io itertools json
math operator pprint queue random re sortedcontainers statistics string threading typing""".split())


def import_ahead(folder):
    for name in os.listdir(folder):
        if name.endswith(".py"):
            with open(os.path.join(folder, name), errors="replace") as source:
                for words in (line.replace(",", " ").replace(";", " ").split() for line in source if line.startswith(("import ", "from "))):
                    for module in SHARED.intersection(words[1:2] if words[0] == "from" else words):
                        try:
                            __import__(module)
                        except ImportError:
                            pass  # the run will say so


def write(name, content):
    descriptor = os.open(name, os.O_WRONLY | os.O_CREAT, 0o600)
    os.write(descriptor, content)
    os.close(descriptor)


def serve():
    """Returns only in a fork, which has the run's input and output as its own."""
    with open(0, "rb", closefd=False) as request:
        fields = iter(request.read().split(b"\0")[:-1])
    most = int(next(fields))
    for given in fields:
        write("input", given)
        stdin = os.open("input", os.O_RDONLY)
        os.remove("input")
        files = {next(fields): next(fields) for _ in range(int(next(fields)))}
        for name, content in files.items():
            write(name, content)
        reading, stdout = os.pipe()
        began = time.monotonic()
        child = os.fork()
        if child == 0:
            os.dup2(stdin, 0)
            os.dup2(stdout, 1)
            os.closerange(3, max(stdin, reading, stdout) + 1)
            return
        os.close(stdin)
        os.close(stdout)
        with open(reading, "rb") as pipe:
            output = pipe.read(most + 1)
        if len(output) > most or os.waitpid(child, 0)[1] != 0:
            break
        answer = b"%d %d\n%s" % ((time.monotonic() - began) * 1e6, len(output), output)
        while answer:
            answer = answer[os.write(1, answer):]
        for name in files:
            os.remove(name)
        if os.listdir():
            break
    os._exit(0)


def end(scope):
    """Does what Python does as it ends, but for freeing its own modules, which takes longer than most runs."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    streams = [sys.stdout, sys.stderr]
    for stream in streams:
        if not getattr(stream, "closed", False):
            stream.flush()
    sys.stdout = sys.__stdout__
    del streams, stream
    scope.clear()  # a file that was left open is written as it is freed
    gc.collect()
    if not sys.stdout.closed:
        sys.stdout.flush()
    os._exit(0)


del sys.argv[0]
with open(sys.argv[0], "rb") as file:
    code = compile(file.read(), sys.argv[0], "exec")
import_ahead(os.path.dirname(sys.argv[0]))
ours = sys.modules["__main__"]  # it must not be freed
main = sys.modules["__main__"] = type(sys)("__main__")
main.__file__, main.__builtins__ = sys.argv[0], __builtins__
gc.freeze()  # so that a fork's collector copies none of this
serve()
try:
    exec(code, vars(main))
except SystemExit as exiting:
    if not (exiting.code is None or type(exiting.code) is int and exiting.code == 0):
        os._exit(1)
end(vars(main))
