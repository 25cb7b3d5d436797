package escapebot;

import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

/** Runs a main class for each input in a class loader of its own, so that its static fields start afresh. */
public final class JudgeWarm {
    /** Code that names one of these could reach the real input and output, or change what all runs share. */
    private static final String[] REFUSED = {
        "java/io/FileDescriptor", "java/io/Console", "/dev/", "/proc/", "inheritedChannel", "java/lang/Process", "addShutdownHook",
        "setPropert", "getProperties", "clearProperty", "setDefault", "setSecurityManager", "setAccessible", "sun/", "jdk/",
    };

    private static final OutputStream answers = new FileOutputStream(FileDescriptor.out);
    private static final Map<String, byte[]> classes = new HashMap<>();
    private static final ThreadGroup threads = new ThreadGroup("main") {
        @Override public void uncaughtException(Thread thread, Throwable error) { need(run.ended); }
    };
    private static volatile Run run;
    private static int most;

    public static void main(String[] words) throws Exception {
        Iterator<String> fields = Arrays.asList(new String(readAll(System.in), StandardCharsets.UTF_8).split("\0", -1)).iterator();
        most = Integer.parseInt(fields.next());
        for (String input = fields.next(); fields.hasNext(); input = fields.next()) {
            List<Path> files = new ArrayList<>();
            for (int left = Integer.parseInt(fields.next()); left > 0; left--) {
                files.add(Files.write(Paths.get(fields.next()), fields.next().getBytes(StandardCharsets.UTF_8)));
            }
            run = new Run(words[0]);
            run.on(input);
            for (Path file : files) Files.delete(file);
            need(threads.activeCount() == 0 && new File(".").list().length == 0);
        }
    }

    /** Stands in for System.exit. Whatever the code does from here on is not heard. */
    public static void exit(int status) {
        need(status == 0);
        run.end();
        throw new Error();
    }

    private static void need(boolean holds) {
        if (!holds) Runtime.getRuntime().halt(0);
    }

    private static byte[] readAll(InputStream from) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] some = new byte[8192];
        for (int length; (length = from.read(some)) > 0; ) all.write(some, 0, length);
        return all.toByteArray();
    }

    private static final class Run extends ClassLoader implements Runnable {
        private final String mainClass;
        private final long began = System.nanoTime();
        private final ByteArrayOutputStream output = new ByteArrayOutputStream() {
            @Override public void write(byte[] bytes, int from, int length) {
                need(size() + length <= most);
                super.write(bytes, from, length);
            }
        };
        private final Buffer buffer = new Buffer(output);
        volatile boolean ended;

        Run(String mainClass) {
            super(ClassLoader.getSystemClassLoader().getParent());
            this.mainClass = mainClass;
        }

        void on(String input) throws Exception {
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8))));
            System.setOut(new PrintStream(buffer, true, "UTF-8"));
            System.setErr(new PrintStream(new ByteArrayOutputStream()));
            Thread main = new Thread(threads, this, "main");
            main.setContextClassLoader(this);
            main.start();
            for (Thread waited = main; waited != null; waited = awaited()) {
                boolean hadEnded = ended;
                waited.join(100);
                need(!hadEnded || !waited.isAlive());
            }
            end();
        }

        /** Returns a thread that would keep the program from ending, or null. */
        private Thread awaited() {
            Thread[] living = new Thread[threads.activeCount() + 8];
            for (int i = threads.enumerate(living) - 1; i >= 0; i--) {
                if (!living[i].isDaemon()) return living[i];
            }
            return null;
        }

        @Override public void run() {
            try {
                Method main = loadClass(mainClass).getMethod("main", String[].class);
                need(main.getReturnType() == void.class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (ReflectiveOperationException error) {
                need(ended);
            }
        }

        void end() {
            synchronized (output) {
                if (ended) return;
                need(buffer.isEmpty()); // how much of the rest would be lost depends on the version of Java
                try {
                    ByteArrayOutputStream answer = new ByteArrayOutputStream();
                    answer.write(new StringBuilder().append((System.nanoTime() - began) / 1000).append(' ').append(output.size()).append('\n').toString().getBytes());
                    output.writeTo(answer);
                    answer.writeTo(answers);
                } catch (IOException error) {
                    need(false);
                }
                ended = true;
            }
        }

        @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(JudgeWarm.class.getName())) return JudgeWarm.class;
            byte[] code = classFile(name);
            return defineClass(name, code, 0, code.length);
        }
    }

    private static final class Buffer extends BufferedOutputStream {
        Buffer(OutputStream to) { super(to); }

        boolean isEmpty() { return count == 0; }
    }

    private static synchronized byte[] classFile(String name) throws ClassNotFoundException {
        if (!classes.containsKey(name)) {
            try (InputStream file = new FileInputStream(new File(System.getProperty("java.class.path"), name.replace('.', '/').concat(".class")))) {
                classes.put(name, withOurExit(readAll(file)));
            } catch (IOException error) {
                throw new ClassNotFoundException(name);
            }
        }
        return classes.get(name);
    }

    /** Points a class file's System.exit at this class, by adding that to its constants. It also checks what they name. */
    private static byte[] withOurExit(byte[] code) throws IOException {
        final int countAt = 8, text = 1, longNumber = 5, doubleNumber = 6, type = 7, method = 10;
        final int[] sizes = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2}; // by a constant's tag
        ByteBuffer file = ByteBuffer.wrap(code);
        int count = file.getChar(countAt), end = countAt + 2;
        int[] places = new int[count];
        String[] texts = new String[count];
        for (int i = 1; i < count; i++) {
            int tag = code[end];
            places[i] = end + 1;
            end += 1 + sizes[tag];
            if (tag == text) {
                texts[i] = new String(code, end, file.getChar(places[i]), StandardCharsets.ISO_8859_1);
                end += texts[i].length();
                for (String name : REFUSED) need(!texts[i].startsWith(name));
            } else if (tag == longNumber || tag == doubleNumber) {
                i++;
            }
        }
        for (int place : places) {
            if (place > 0 && code[place - 1] == method && texts[file.getChar(places[file.getChar(place)])].equals("java/lang/System")
                    && texts[file.getChar(places[file.getChar(place + 2)])].equals("exit")) {
                file.putChar(place, (char) (count + 1));
            }
        }
        file.putChar(countAt, (char) (count + 2));
        ByteArrayOutputStream changed = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(changed);
        out.write(code, 0, end);
        out.write(text);
        out.writeUTF("escapebot/JudgeWarm");
        out.write(type);
        out.writeShort(count);
        out.write(code, end, code.length - end);
        return changed.toByteArray();
    }
}
