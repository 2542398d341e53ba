package gridjudge;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Serves boards to what Builder made, each with classes of its own, and so with fresh static fields. */
public final class Warm {
    private static final int OUTPUT_LIMIT = Integer.parseInt(System.getenv("GRIDJUDGE_OUTPUT_BYTES"));

    private Warm() {}

    /** Unwinds a program that has exited or printed too much. */
    private static final class Ended extends Error {
        private static final long serialVersionUID = 1;

        Ended() {
            super(null, null, false, false);
        }
    }

    /** One board's output and exit status. After the exit, what a `finally` prints is not kept. */
    private static final class Outcome extends OutputStream {
        final ByteArrayOutputStream printed = new ByteArrayOutputStream();
        volatile Integer status;

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            if (status == null) {
                printed.write(bytes, from, Math.min(length, OUTPUT_LIMIT + 1 - printed.size()));
            }
            if (printed.size() > OUTPUT_LIMIT) {
                exit(1);
            }
        }

        void exit(int code) {
            status = status == null ? code : status;
            throw new Ended();
        }
    }

    private static final class Nowhere extends OutputStream {
        @Override
        public void write(int value) {}

        @Override
        public void write(byte[] bytes, int from, int length) {}
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        DataInputStream requests = new DataInputStream(new BufferedInputStream(System.in));
        OutputStream replies = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        Map<String, byte[]> classes = Driver.readClasses();
        String entry = Driver.readEntry();
        System.setErr(new PrintStream(new Nowhere()));
        for (int length = readLength(requests); length > 0; length = readLength(requests)) {
            StandIns.board = new byte[length];
            requests.readFully(StandIns.board);
            Outcome outcome = run(Driver.loader(classes), entry, args[0].equals("function"));
            replies.write(((outcome.status == 0 ? "0 " : "1 ") + outcome.printed.size() + "\n").getBytes(StandardCharsets.UTF_8));
            outcome.printed.writeTo(replies);
            replies.flush();
        }
        System.exit(0);
    }

    private static int readLength(DataInputStream requests) throws IOException {
        int length = 0;
        for (int digit = requests.read(); digit >= '0'; digit = requests.read()) {
            length = 10 * length + digit - '0';
        }
        return length;
    }

    private static Outcome run(ClassLoader loader, String entry, boolean isFunction) throws InterruptedException {
        Outcome outcome = new Outcome();
        StandIns.onExit = outcome::exit;
        System.setIn(new ByteArrayInputStream(StandIns.board));
        StandIns.hasWritten = false;
        // Buffered as the real one is, which keeps single bytes until a line ends and is not flushed at the exit.
        System.setOut(new PrintStream(isFunction ? new Nowhere() : new BufferedOutputStream(outcome), true));
        int status = 0;
        try {
            Object answer = Driver.call(loader, entry, isFunction);
            if (isFunction) {
                outcome.write((answer + "\n").getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException | ReflectiveOperationException | LinkageError | Ended failure) {
            status = 1;
        }
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        for (int index = Thread.enumerate(threads) - 1; index >= 0 && outcome.status == null; index--) {
            if (threads[index] != Thread.currentThread() && !threads[index].isDaemon()) {
                threads[index].join();
            }
        }
        outcome.status = outcome.status == null ? status : outcome.status;
        return outcome;
    }
}
