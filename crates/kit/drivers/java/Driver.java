package gridjudge;

import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs what Builder made: its main, or its solution(board) on the board from stdin. */
public final class Driver {
    /** A count, then each class's name, length and bytes. */
    static final String CLASSES_FILE = System.getenv().getOrDefault("GRIDJUDGE_CLASSES", "classes.bin");
    static final File ENTRY_FILE = new File(new File(CLASSES_FILE).getParentFile(), "entry.txt");

    private Driver() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        boolean isFunction = args[0].equals("function");
        try {
            Object answer = call(loader(readClasses()), readEntry(), isFunction);
            if (isFunction) {
                try (PrintStream file = new PrintStream(new FileOutputStream(System.getenv("GRIDJUDGE_ANSWER")))) {
                    file.println(answer);
                }
                System.exit(0);
            }
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            printOwnFrames(thrown.getCause());
            System.exit(1);
        }
    }

    static String readEntry() throws IOException {
        return lines(new FileInputStream(ENTRY_FILE)).readLine();
    }

    static Map<String, byte[]> readClasses() throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        try (DataInputStream file = new DataInputStream(new FileInputStream(CLASSES_FILE))) {
            for (int left = file.readInt(); left > 0; left--) {
                String name = file.readUTF();
                classes.put(name, new byte[file.readInt()]);
                file.readFully(classes.get(name));
            }
        }
        return classes;
    }

    static ClassLoader loader(Map<String, byte[]> classes) {
        return new ClassLoader() {
            /** Asking the parent first would cost an exception and a look at the disk for each class. */
            @Override
            protected synchronized Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                if (bytes == null) {
                    return super.loadClass(name, resolves);
                }
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
            }
        };
    }

    static Object call(ClassLoader loader, String entry, boolean isFunction) throws IOException, ReflectiveOperationException {
        Object argument = isFunction ? readBoard() : new String[0];
        Lines.begin();
        Method method = entryMethod(Class.forName(entry, true, loader), isFunction);
        method.setAccessible(true);
        return method.getParameterCount() == 0 ? method.invoke(receiver(method)) : method.invoke(receiver(method), argument);
    }

    /** From Java 25, `main` may have no parameter. */
    static Method entryMethod(Class<?> type, boolean isFunction) {
        Method found = null;
        for (Method method : type.getDeclaredMethods()) {
            Class<?>[] parameters = method.getParameterTypes();
            if (!method.getName().equals(isFunction ? "solution" : "main")) {
                continue;
            }
            if (parameters.length == 1 && parameters[0] == (isFunction ? int[][].class : String[].class)) {
                return method;
            }
            found = parameters.length == 0 && !isFunction ? method : found;
        }
        return found;
    }

    private static Object receiver(Method method) throws ReflectiveOperationException {
        if (Modifier.isStatic(method.getModifiers())) {
            return null;
        }
        return instance(method.getDeclaringClass());
    }

    /** An inner class needs an instance of the class round it. */
    private static Object instance(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instance(type.getEnclosingClass())) : constructor.newInstance();
    }

    static BufferedReader lines(InputStream stream) throws IOException {
        return new BufferedReader(new InputStreamReader(stream, "UTF-8"));
    }

    private static int[][] readBoard() throws IOException {
        BufferedReader stdin = lines(System.in);
        String[] header = stdin.readLine().split(" ");
        int[][] board = new int[Integer.parseInt(header[0])][Integer.parseInt(header[header.length - 1])];
        for (int[] row : board) {
            String line = stdin.readLine();
            for (int col = 0; col < row.length; col++) {
                row[col] = line.charAt(2 * col) - '0';
            }
        }
        return board;
    }

    private static void printOwnFrames(Throwable thrown) {
        List<StackTraceElement> own = new ArrayList<>();
        for (StackTraceElement frame : thrown.getStackTrace()) {
            String name = frame.getClassName();
            if (!name.contains(".reflect.") && !name.startsWith("gridjudge.")) {
                own.add(frame);
            }
        }
        thrown.setStackTrace(own.toArray(new StackTraceElement[0]));
        thrown.printStackTrace();
    }
}
