import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** Prints why the JVM refuses any class of a jar. */
class Verify {
    public static void main(String[] args) throws Exception {
        File path = new File(args[0]);
        try (JarFile jar = new JarFile(path);
                URLClassLoader loader = new URLClassLoader(new URL[] {path.toURI().toURL()})) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (!entry.getName().endsWith(".class")) continue;
                String name = entry.getName().replaceAll("\\.class$", "").replace('/', '.');
                try {
                    // Asking for the methods links the class, and so verifies it.
                    Class.forName(name, false, loader).getDeclaredMethods();
                } catch (LinkageError error) {
                    System.out.println(name + ": " + error);
                }
            }
        }
    }
}
