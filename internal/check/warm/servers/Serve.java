package cfabs.warm;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.ByteBuffer;
import java.util.*;
import java.util.regex.Pattern;

/**
 * Runs one program again and again for cfabs, with fresh classes; server.go has the protocol. The library's classes
 * are shared, so it gives up on a program that could leave a trace in them, or that would end otherwise in a launch.
 */
public class Serve {
    // The program's classes are made to use these in place of FileDescriptor's.
    public static FileDescriptor in, out, err;

    static final String NAME = Serve.class.getName();
    /** The members that a program may not use: all of the platform's but those known to be safe. */
    static final Pattern UNSAFE = Pattern.compile(String.join("|",
            "(javax?|jdk|sun|com/sun)/(?!(io|lang|lang/(invoke|runtime)|math|nio|nio/(channels|charset|file)|text|time"
                    + "|util|awt/geom|util/(concurrent/atomic|function|random|regex|stream))/[^/]*$"
                    + "|util/concurrent/(Concurrent|ThreadLocalRandom|TimeUnit)"
                    + "|awt/Point|lang/reflect/Array\\.|security/Secure).*",
            "java/lang/System\\.(set(?!In|Out|Err)|clear|getProperties|load).*",
            "java/lang/Runtime\\.(?!getRuntime|\\w+Memory|gc).*",
            "java/util/(Timer\\..*|TimeZone\\.setDefault)|.*\\.(setDaemon|ofPlatform|\\w*Virtual\\w*)|kotlin/concurrent/.*"));
    static final Map<String, byte[]> classes = new HashMap<>();
    static URLClassLoader library;
    static FileOutputStream stdout;
    static volatile boolean exited, failed;

    /** Stands in for System.exit. Nothing printed after it counts, as in a finally block. */
    public static void exit(int code) throws IOException {
        failed |= !exited && code != 0;
        exited = true;
        stdout.close();
        throw new Error();
    }

    static long cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().map(time -> time.toNanos() / 1000).orElse(0L);
    }

    static void giveUp() {
        Runtime.getRuntime().halt(1);
    }

    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream replies = System.out;
        library = new URLClassLoader(new URL[] {new File(args[2]).toURI().toURL()}, Serve.class.getClassLoader());
        ThreadGroup group = new ThreadGroup("main") {
            @Override
            public void uncaughtException(Thread thread, Throwable error) {
                failed |= !exited;
            }
        };
        Locale locale = Locale.getDefault();
        replies.println("cfabs passed " + cpuTime());
        for (String line; (line = requests.readLine()) != null; ) {
            String[] parts = line.split("\0", -1);
            Locale.setDefault(locale);
            run(new File(args[0]), group, args[3], Arrays.copyOf(parts, parts.length - 1));
            replies.println((failed ? "cfabs failed " : "cfabs passed ") + cpuTime());
        }
    }

    static void run(File folder, ThreadGroup group, String mainClass, String[] args) throws Exception {
        try (FileInputStream input = new FileInputStream(new File(folder, "stdin"));
                FileOutputStream output = new FileOutputStream(new File(folder, "stdout"), true);
                FileOutputStream errors = new FileOutputStream(File.separatorChar == '/' ? "/dev/null" : "NUL")) {
            stdout = output;
            in = input.getFD();
            out = output.getFD();
            err = errors.getFD();
            exited = failed = false;
            System.setIn(new BufferedInputStream(input));
            System.setOut(new PrintStream(new BufferedOutputStream(output, 128), true));
            System.setErr(new PrintStream(errors));
            Thread.setDefaultUncaughtExceptionHandler(null);
            new Thread(group, "main") {
                @Override
                public void run() {
                    try {
                        Method main = new Fresh().loadClass(mainClass).getMethod("main", String[].class);
                        main.setAccessible(true);
                        main.invoke(null, (Object) args);
                    } catch (Throwable error) {
                        failed |= !exited;
                    }
                }
            }.start();
            for (Thread[] alive = new Thread[1]; group.enumerate(alive) > 0; ) {
                if (alive[0].isDaemon()) {
                    giveUp(); // a launch would not wait for it
                }
                alive[0].join();
            }
        }
    }

    /** Defines the program's classes anew, and of Kotlin's those that buffer the input. */
    static class Fresh extends ClassLoader {
        Fresh() {
            super(library);
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            if (!classes.containsKey(name)) {
                classes.put(name, read(name));
            }
            byte[] code = classes.get(name);
            return code == null ? library.loadClass(name) : defineClass(name, code, 0, code.length);
        }
    }

    /** Returns null for a class that all runs share. */
    static byte[] read(String name) throws ClassNotFoundException {
        boolean shared = name.startsWith("java.") || name.startsWith("kotlin.") && !name.startsWith("kotlin.io.");
        URL place = shared ? null : library.findResource(name.replace('.', '/') + ".class");
        if (place == null) {
            return null;
        }
        try (InputStream file = place.openStream()) {
            ByteArrayOutputStream code = new ByteArrayOutputStream();
            byte[] block = new byte[8192];
            for (int length; (length = file.read(block)) > 0; ) {
                code.write(block, 0, length);
            }
            return redirect(code.toByteArray());
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
    }

    /** Points the constants for System.exit and FileDescriptor's streams at this class (JVM specification, 4.4). */
    static byte[] redirect(byte[] code) throws IOException {
        final int text = 1, classTag = 7, field = 9, method = 10;
        final int[] lengths = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        List<String> targets = Arrays.asList("java/lang/System.exit",
                "java/io/FileDescriptor.in", "java/io/FileDescriptor.out", "java/io/FileDescriptor.err");
        ByteBuffer file = ByteBuffer.wrap(code);
        int count = file.getChar(8), end = 10;
        int[] at = new int[count];
        String[] texts = new String[count];
        for (int i = 1; i < count; i++) {
            int tag = code[end];
            at[i] = end + 1;
            end = at[i] + lengths[tag];
            if (tag == text) {
                texts[i] = new String(code, end, file.getChar(at[i]), "ISO-8859-1");
                end += texts[i].length();
            } else if (lengths[tag] == 8) {
                i++; // a 64-bit number fills two places
            }
        }
        for (int start : at) {
            if (start > 0 && (code[start - 1] == field || code[start - 1] == method)) {
                String owner = texts[file.getChar(at[file.getChar(start)])];
                String member = texts[file.getChar(at[file.getChar(start + 2)])];
                if (targets.contains(owner + "." + member)) {
                    file.putChar(start, (char) (count + 1));
                } else if (UNSAFE.matcher(owner + "." + member).matches()) {
                    giveUp();
                }
            }
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream patched = new DataOutputStream(bytes);
        patched.write(code, 0, end);
        patched.writeByte(text);
        patched.writeUTF(NAME.replace('.', '/'));
        patched.writeByte(classTag);
        patched.writeShort(count);
        patched.write(code, end, code.length - end);
        return bytes.toByteArray();
    }
}
