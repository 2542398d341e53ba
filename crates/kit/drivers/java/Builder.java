package gridjudge;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a submission, given on stdin below its path, to one file of classes. No class name becomes a file
 * name on the way, so any name works in any locale. It prints the options that the JVM needs to run them.
 */
public final class Builder {
    private static final Pattern FILE_CLASSES = Pattern.compile("java/io/File(?!Descriptor|NotFound)|java/nio/file/");

    private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
    /** Those of the submission itself, not of its siblings. */
    private final Set<String> ownClasses = new TreeSet<>();

    private Builder() {}

    /** A change to a file's text. */
    interface Rewriting {
        String of(String path, String text) throws IOException;
    }

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        build(args, (path, text) -> text);
    }

    /** The arguments are the mode, and then any files to compile together with the submission. */
    static void build(String[] args, Rewriting rewriting) throws IOException, ClassNotFoundException {
        boolean isFunction = args[0].equals("function");
        PrintWriter messages = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        BufferedReader stdin = Driver.lines(System.in);
        Builder builder = new Builder();
        String path = stdin.readLine(), whole = stdin.lines().collect(Collectors.joining("\n"));
        String source = isFunction ? Tests.without(whole) : whole;
        if (!source.equals(whole)) {
            StandIns.mark("tests", 0);
        }
        List<JavaFileObject> others = new ArrayList<>();
        for (String other : Arrays.asList(args).subList(1, args.length)) {
            others.add(source(other, Driver.lines(new FileInputStream(other)).lines().collect(Collectors.joining("\n"))));
        }
        if (!builder.compile(path, rewriting.of(path, source), others, messages)) {
            messages.flush();
            System.exit(1);
        }
        builder.writeClasses();
        String entry = builder.entryClass(isFunction);
        if (entry == null) {
            messages.println(isFunction ? "gridjudge: no solution" : "no class has `static void main(String[] args)`");
            System.exit(1);
        }
        try (OutputStream file = new FileOutputStream(Driver.ENTRY_FILE)) {
            file.write(entry.getBytes(StandardCharsets.UTF_8));
        }
        System.out.print(builder.mayOpenFiles() ? optionsForAgent() : "");
    }

    static JavaFileObject source(String path, String text) {
        // A file with no class of its own gets one that is named after it.
        String name = new File(path).getName().replaceAll("\\.\\w+$", "").replaceAll("\\W|^(?=\\d)", "_") + ".java";
        return new SimpleJavaFileObject(URI.create("source:///" + name), JavaFileObject.Kind.SOURCE) {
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
    }

    private boolean compile(String path, String text, List<JavaFileObject> others, PrintWriter messages) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            messages.println("the `java` on PATH is not from a JDK");
            return false;
        }
        JavaFileObject source = source(path, text);
        JavaFileManager standard = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        JavaFileManager inMemory = new ForwardingJavaFileManager<JavaFileManager>(standard) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
                if (sibling == source) {
                    ownClasses.add(className);
                }
                return new SimpleJavaFileObject(URI.create("class:///output"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(className, unused -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        List<String> options = Arrays.asList("-nowarn", "-proc:none", "-sourcepath", sourceRoot(path, text));
        List<JavaFileObject> all = new ArrayList<>(others);
        all.add(0, source);
        return compiler.getTask(messages, inMemory, null, options, null, all).call();
    }

    /** Where the file's siblings are found: its folder, less those of its package. */
    private static String sourceRoot(String path, String text) {
        File root = new File(path).getParentFile();
        Matcher declared = Pattern.compile("(?m)^\\s*package\\s+([^;]+);").matcher(text);
        int depth = declared.find() ? declared.group(1).split("\\.").length : 0;
        for (; depth > 0 && root.getParentFile() != null; depth--) {
            root = root.getParentFile();
        }
        // A folder that the locale cannot spell is not found, and would be an error as an option.
        return root.isDirectory() ? root.getPath() : "driver";
    }

    /** The class with the method to call; of several, the one with the name that the judge asks for. */
    private String entryClass(boolean isFunction) throws IOException, ClassNotFoundException {
        ClassLoader loader = Driver.loader(Driver.readClasses());
        String entry = null;
        for (String name : ownClasses) {
            Class<?> type = Class.forName(name, false, loader);
            boolean isUsual = type.getSimpleName().equals(isFunction ? "Solution" : "Main");
            if (Driver.entryMethod(type, isFunction) != null && (entry == null || isUsual)) {
                entry = name;
            }
        }
        return entry;
    }

    /** Every way to open a file names a class for files, but for a printer's constructor that takes a name. */
    private boolean mayOpenFiles() throws IOException {
        for (ByteArrayOutputStream compiled : classes.values()) {
            byte[] bytes = compiled.toByteArray();
            boolean namesFiles = FILE_CLASSES.matcher(compiled.toString("ISO-8859-1")).find();
            if (namesFiles || Calls.constructsFromText(bytes, "java/io/PrintStream", "java/io/PrintWriter")) {
                return true;
            }
        }
        return false;
    }

    /** The JVM's options that start Agent, one to a line. They slow its start, so most programs do without. */
    private static String optionsForAgent() throws IOException {
        String text = "Manifest-Version: 1.0\nPremain-Class: gridjudge.Agent\nCan-Retransform-Classes: true\n";
        Manifest manifest = new Manifest(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
        new JarOutputStream(new FileOutputStream("agent.jar"), manifest).close();
        return "-Xbootclasspath/a:driver\n-javaagent:agent.jar\n";
    }

    private void writeClasses() throws IOException {
        try (DataOutputStream file = new DataOutputStream(new FileOutputStream(Driver.CLASSES_FILE))) {
            file.writeInt(classes.size());
            for (Map.Entry<String, ByteArrayOutputStream> compiled : classes.entrySet()) {
                file.writeUTF(compiled.getKey());
                byte[] bytes = Calls.redirect(compiled.getValue().toByteArray(), "java/lang/System", "exit", true);
                bytes = Calls.redirect(bytes, "java/lang/System", "setOut", true);
                file.writeInt(bytes.length);
                file.write(bytes);
            }
        }
    }
}
