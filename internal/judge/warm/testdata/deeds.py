import atexit, os, sys, threading, time
import collections

deed = input()
runs = getattr(collections, "runs", 0) + 1
print(runs, sorted(os.listdir()), __name__, "한글")

if deed == "changes globals":
    collections.runs, collections.deque, __builtins__.print = runs, None, None
    os.chdir("/")
elif deed == "exits":
    exit(0)
elif deed == "exits without flushing":
    os._exit(0)
elif deed == "exits in a try":
    try:
        sys.exit()
    finally:
        print("finally")
elif deed == "starts a thread":
    threading.Thread(target=lambda: (time.sleep(0.02), print("thread"))).start()
elif deed == "prints as it ends":
    atexit.register(print, "atexit")
    left_open = open(1, "w", closefd=False)
    left_open.write("unflushed")
elif deed == "prints as it is freed":
    cycle = type("Cycle", (), {"__del__": lambda _, write=os.write: write(1, b"freed")})()
    cycle.itself = cycle
elif deed == "replaces its output":
    sys.stdout.flush()
    sys.stdout = open(1, "w", closefd=False)
    print("replaced")
elif deed == "reads to the end":
    print(repr(sys.stdin.read()), os.fstat(0).st_size, repr(open("/dev/stdin").read()))
elif deed == "reads a given file":
    print(open("given.txt").read())
elif deed == "leaves a file":
    open("left", "w").close()
elif deed == "fails":
    sys.exit(1)
elif deed == "fails with a text":
    sys.exit("0")
elif deed == "fails with a fraction":
    sys.exit(0.0)
elif deed == "throws":
    raise ValueError
elif deed == "reads past the end":
    input(), input()
elif deed == "overflows its stack":
    deep = lambda n: n and deep(n - 1)
    deep(999)
elif deed == "floods":
    print("x" * 100_000)
elif deed == "spins":
    while time.process_time() < 20: pass
elif deed == "sleeps":
    time.sleep(20)
elif deed != "is plain":
    os.abort()
