package gridjudge;

import java.io.BufferedReader;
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
import java.util.List;

/** Runs what Builder made: its main, or its solution(board) on the board from stdin. */
public final class Driver {
    static final String ENTRY_FILE = "entry.txt";

    private Driver() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        boolean isFunction = args[0].equals("function");
        int[][] board = isFunction ? readBoard() : null;
        try {
            Class<?> type = Class.forName(lines(new FileInputStream(ENTRY_FILE)).readLine());
            Method method = entryMethod(type, isFunction);
            method.setAccessible(true);
            Object answer = method.invoke(receiver(method), isFunction ? board : (Object) new String[0]);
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

    static Method entryMethod(Class<?> type, boolean isFunction) {
        try {
            return isFunction ? type.getDeclaredMethod("solution", int[][].class) : type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            return null;
        }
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
        int side = Integer.parseInt(stdin.readLine());
        int[][] board = new int[side][side];
        for (int[] row : board) {
            String line = stdin.readLine();
            for (int col = 0; col < side; col++) {
                row[col] = line.charAt(2 * col) - '0';
            }
        }
        return board;
    }

    private static void printOwnFrames(Throwable thrown) {
        List<StackTraceElement> own = new ArrayList<>();
        for (StackTraceElement frame : thrown.getStackTrace()) {
            String name = frame.getClassName();
            if (!name.contains(".reflect.") && !name.equals(Driver.class.getName())) {
                own.add(frame);
            }
        }
        thrown.setStackTrace(own.toArray(new StackTraceElement[0]));
        thrown.printStackTrace();
    }
}
