package gridjudge;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.BitSet;

/** Writes to stderr which lines of a program run, or on which of them its time goes. Statements has it call `ran`. */
public final class Lines {
    private static final int TICK_MILLISECONDS = 10;
    private static final boolean IS_TIMED = System.getenv("GRIDJUDGE_TIME") != null;
    private static final PrintStream STDERR = new PrintStream(new FileOutputStream(FileDescriptor.err));
    private static final BitSet SEEN = new BitSet();

    private static volatile int running;

    private Lines() {}

    /** A line is written when it first runs, so a crash loses none. */
    public static void ran(int line) {
        if (IS_TIMED) {
            running = line;
        } else if (!SEEN.get(line)) {
            SEEN.set(line);
            STDERR.print(String.join("", "\n@lines ", Integer.toString(line), "\n"));
        }
    }

    /** For the thread that is about to run the program on a board. */
    static void begin() {
        SEEN.clear();
        if (IS_TIMED) {
            Thread program = Thread.currentThread(), clock = new Thread(() -> tick(program));
            clock.setDaemon(true);
            clock.start();
        }
    }

    private static void tick(Thread program) {
        try {
            while (true) {
                Thread.sleep(TICK_MILLISECONDS);
                int line = running, searching = lineThatSearchesAList(program.getStackTrace());
                STDERR.print("\n@time " + (searching > 0 ? searching + " list" : line) + "\n");
            }
        } catch (InterruptedException ended) {
            Thread.currentThread().interrupt();
        }
    }

    /** Or 0. The innermost call comes first. */
    private static int lineThatSearchesAList(StackTraceElement[] calls) {
        for (int at = 0; at + 1 < calls.length; at++) {
            boolean isOfAList = calls[at].getClassName().matches("java\\.util\\.(ArrayDeque|ArrayList|LinkedList|Vector)");
            boolean isSearch = calls[at].getMethodName().matches("contains|indexOf");
            if (isOfAList && isSearch && !calls[at + 1].getClassName().startsWith("java.")) {
                return calls[at + 1].getLineNumber();
            }
        }
        return 0;
    }
}
