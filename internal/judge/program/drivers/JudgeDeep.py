"""Runs a file as the main program, with room for deep recursion."""
import sys

sys.setrecursionlimit(550000)
del sys.argv[0]
with open(sys.argv[0], "rb") as source:
    code = compile(source.read(), sys.argv[0], "exec")
main = sys.modules["__main__"] = type(sys)("__main__")
main.__file__ = sys.argv[0]
try:
    exec(code, vars(main))
except Exception as error:
    error.__traceback__ = error.__traceback__.tb_next  # this file's line is not the student's
    sys.excepthook(type(error), error, error.__traceback__)
    sys.exit(1)
