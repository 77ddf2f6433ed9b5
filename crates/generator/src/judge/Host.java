import java.io.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.jar.*;

/**
 * Runs the jar that each line of its input names, in a class loader of its own. Replies with the
 * exit status (negative if the time ran out), the output and the errors.
 */
public final class Host {
    private static volatile int status;

    /** Ends a program's thread, where System.exit would end the JVM. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;
    }

    private Host() {}

    public static void exit(int code) {
        status = code;
        throw new Exit();
    }

    public static void main(String[] arguments) throws Exception {
        var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        var replies = new DataOutputStream(System.out);
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> fail(error));
        for (String line; (line = requests.readLine()) != null; ) {
            var jar = line;
            var output = new ByteArrayOutputStream();
            var errors = new ByteArrayOutputStream();
            System.setOut(new PrintStream(output));
            System.setErr(new PrintStream(errors));
            status = 0;
            var thread = new Thread(() -> run(jar));
            thread.setDaemon(true);
            thread.start();
            thread.join(Long.parseLong(arguments[0]));
            replies.writeInt(thread.isAlive() ? -1 : status);
            for (var stream : List.of(output, errors)) {
                var bytes = stream.toByteArray();
                replies.writeInt(bytes.length);
                replies.write(bytes);
            }
            replies.flush();
        }
    }

    private static void run(String path) {
        try (var jar = new JarFile(path, false)) {
            var loader = new Loader(jar);
            for (var entry : Collections.list(jar.entries())) {
                var name = entry.getName().replace('/', '.');
                if (name.endsWith(".class") && !name.startsWith("org.freepascal.rtl.")) {
                    // Reflection links a class, so the program's unused ones are verified too.
                    loader.loadClass(name.substring(0, name.lastIndexOf('.'))).getDeclaredFields();
                }
            }
            var main = loader.loadClass(jar.getManifest().getMainAttributes().getValue("Main-Class"));
            main.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } catch (IOException | ReflectiveOperationException error) {
            fail(error.getCause() == null ? error : error.getCause());
        }
    }

    private static void fail(Throwable error) {
        if (!(error instanceof Exit)) {
            status = 1;
            error.printStackTrace();
        }
    }

    private static final class Loader extends ClassLoader {
        private final JarFile jar;

        Loader(JarFile jar) {
            super(getPlatformClassLoader());
            this.jar = jar;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            var entry = jar.getEntry(name.replace('.', '/') + ".class");
            if (entry == null) {
                return name.equals("Host") ? Host.class : super.loadClass(name, resolve);
            }
            var loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            try (var stream = jar.getInputStream(entry)) {
                var bytes = redirectExit(stream.readAllBytes());
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
    }

    /** Makes a class's constant for System.exit name this class instead (JVMS 4.4). */
    private static byte[] redirectExit(byte[] bytes) {
        var file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8);
        var starts = new int[count];
        int end = 10;
        for (int index = 1; index < count; index++) {
            starts[index] = end;
            switch (bytes[end]) {
                case 1 -> end += 3 + file.getChar(end + 1);
                case 5, 6 -> {
                    end += 9;
                    index++;
                }
                case 7, 8, 16 -> end += 3;
                case 15 -> end += 4;
                default -> end += 5;
            }
        }
        for (int start : starts) {
            if (bytes[start] == 10
                    && name(file, starts, start + 3).equals("exit")
                    && name(file, starts, start + 1).equals("java/lang/System")) {
                file.putChar(8, (char) (count + 2)).putChar(start + 1, (char) (count + 1));
                return ByteBuffer.allocate(bytes.length + 10)
                        .put(bytes, 0, end)
                        .put(new byte[] {1, 0, 4, 'H', 'o', 's', 't', 7})
                        .putChar((char) count)
                        .put(bytes, end, bytes.length - end)
                        .array();
            }
        }
        return bytes;
    }

    /** The name of the class or member whose index in the constant pool lies at this offset. */
    private static String name(ByteBuffer file, int[] starts, int offset) {
        int text = starts[file.getChar(starts[file.getChar(offset)] + 1)];
        return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
    }
}
