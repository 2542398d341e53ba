package gridjudge;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a submission, given on stdin below its path, to program.jar. No class name becomes a file
 * name on the way, so any name works in any locale.
 */
public final class Builder {
    private static final int NO_SOLUTION = 66;

    private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

    private Builder() {}

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        boolean isFunction = args[0].equals("function");
        PrintWriter messages = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        BufferedReader stdin = Driver.lines(System.in);
        Builder builder = new Builder();
        if (!builder.compile(stdin.readLine(), stdin.lines().collect(Collectors.joining("\n")), messages)) {
            messages.flush();
            System.exit(1);
        }
        String entry = builder.entryClass(isFunction);
        if (entry == null) {
            messages.println("no class has `static void main(String[] args)`");
            System.exit(isFunction ? NO_SOLUTION : 1);
        }
        builder.writeJar(entry);
    }

    private boolean compile(String path, String text, PrintWriter messages) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            messages.println("the `java` on PATH is not from a JDK");
            return false;
        }
        String name = new File(path).getName().replaceAll("[^\\w.]", "_");
        JavaFileObject source = new SimpleJavaFileObject(URI.create("source:///" + name), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return text;
            }

            @Override
            public String getName() {
                return path;
            }

            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return !simpleName.endsWith("-info");
            }
        };
        JavaFileManager standard = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        JavaFileManager inMemory = new ForwardingJavaFileManager<JavaFileManager>(standard) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("class:///output"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(className, unused -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        return compiler.getTask(messages, inMemory, null, Arrays.asList("-nowarn", "-proc:none"), null, Arrays.asList(source))
                .call();
    }

    /** The class with the method to call; of several, the one with the name that the judge asks for. */
    private String entryClass(boolean isFunction) throws ClassNotFoundException {
        ClassLoader loader = new ClassLoader() {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) {
                    throw new ClassNotFoundException(name);
                }
                byte[] bytes = classes.get(name).toByteArray();
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        String entry = null;
        for (String name : classes.keySet()) {
            Class<?> type = Class.forName(name, false, loader);
            boolean isUsual = type.getSimpleName().equals(isFunction ? "Solution" : "Main");
            if (Driver.entryMethod(type, isFunction) != null && (entry == null || isUsual)) {
                entry = name;
            }
        }
        return entry;
    }

    private void writeJar(String entry) throws IOException {
        try (ZipOutputStream jar = new ZipOutputStream(new FileOutputStream("program.jar"))) {
            for (Map.Entry<String, ByteArrayOutputStream> compiled : classes.entrySet()) {
                jar.putNextEntry(new ZipEntry(compiled.getKey().replace('.', '/') + ".class"));
                compiled.getValue().writeTo(jar);
            }
        }
        try (OutputStream file = new FileOutputStream(Driver.ENTRY_FILE)) {
            file.write(entry.getBytes(StandardCharsets.UTF_8));
        }
    }
}
