import java.io.*;
import java.util.*;

class Deeds {
    static int runs;
    static final long NEEDS_TWO_CONSTANTS = 1L << 40;

    public static void main(String[] words) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String deed = in.readLine();
        System.out.println(++runs + " " + Arrays.toString(new File(".").list()) + words.length + Locale.getDefault() + " 한글");
        switch (deed) {
            case "is plain": break;
            case "changes globals":
                System.in.close();
                System.out.close();
                System.setOut(null);
                break;
            case "changes what is shared": Shared.change(); break;
            case "exits": System.exit(0);
            case "exits without flushing":
                new PrintWriter(System.out).print("unflushed");
                System.exit(0);
            case "exits in a try":
                try (PrintWriter out = new PrintWriter(System.out)) {
                    out.print("closed");
                    System.exit(0);
                } catch (Throwable caught) {
                    System.out.println("caught");
                }
                break;
            case "starts a thread": new Thread(null, () -> later(20), "deep", 1 << 26).start(); break;
            case "leaves a thread":
                Thread daemon = new Thread(() -> later(20_000));
                daemon.setDaemon(true);
                daemon.start();
                break;
            case "exits before its thread":
                new Thread(() -> later(20_000)).start();
                System.exit(0);
            case "reads to the end": System.out.println(in.readLine() + in.readLine() + System.in.read()); break;
            case "reads a given file": System.out.println(new Scanner(new File("given.txt")).nextLine()); break;
            case "leaves a file": new File("left").createNewFile(); break;
            case "reaches past the runner": Real.read(); break;
            case "leaves a byte unflushed": System.out.write('7'); break;
            case "fails": System.exit(1);
            case "fails later": new Thread(() -> { later(20); System.exit(1); }).start(); break;
            case "throws in a thread": new Thread(() -> words[0].length()).start(); break;
            case "floods": System.out.println(new char[100_000]); break;
            case "spins": for (long until = System.nanoTime() + 20_000_000_000L; System.nanoTime() < until; ) {}
            default: throw new IllegalStateException();
        }
    }

    static void later(long milliseconds) {
        try {
            Thread.sleep(milliseconds);
        } catch (InterruptedException unused) {
        }
        System.out.println("later");
    }

    static class Shared {
        static void change() { Locale.setDefault(Locale.FRANCE); }
    }

    static class Real {
        static void read() throws IOException { System.out.println(new FileInputStream(FileDescriptor.in).read()); }
    }
}
