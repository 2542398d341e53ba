package gridjudge;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.spi.FileSystemProvider;
import java.util.Set;
import java.util.function.IntConsumer;

/** What Calls sends calls to: the board is read in place of a local file, none is written, and an exit may end one run. */
public final class StandIns {
    /** Null in a fresh process, which really exits. */
    static IntConsumer onExit;
    /** The board of a warm run. A fresh one has it in a file already. */
    static byte[] board;
    static boolean hasWritten;

    private static File scratch;

    private StandIns() {}

    public static void exit(int status) {
        if (onExit == null) {
            System.exit(status);
        }
        onExit.accept(status);
    }

    /** The answer stays on stdout if the program sends it to a local file. */
    public static void setOut(PrintStream stream) {
        if (!hasWritten) {
            System.setOut(stream);
        }
    }

    /** A file stream asks this of the file that it is about to open. */
    public static String getPath(File file) {
        boolean reads = new Throwable().getStackTrace()[1].getClassName().endsWith("InputStream");
        return standIn(file.getPath(), reads);
    }

    public static InputStream newInputStream(FileSystemProvider system, Path path, OpenOption[] how) throws IOException {
        return system.newInputStream(standIn(path, true), how);
    }

    public static OutputStream newOutputStream(FileSystemProvider system, Path path, OpenOption[] how) throws IOException {
        Path instead = standIn(path, false);
        return instead == path ? system.newOutputStream(path, how) : system.newOutputStream(instead);
    }

    public static SeekableByteChannel newByteChannel(
            FileSystemProvider system, Path path, Set<? extends OpenOption> how, FileAttribute<?>[] attributes) throws IOException {
        return system.newByteChannel(standIn(path, !how.contains(StandardOpenOption.WRITE)), how, attributes);
    }

    public static FileChannel newFileChannel(
            FileSystemProvider system, Path path, Set<? extends OpenOption> how, FileAttribute<?>[] attributes) throws IOException {
        return system.newFileChannel(standIn(path, !how.contains(StandardOpenOption.WRITE)), how, attributes);
    }

    /** Leaves the empty file that tells what the program did, and on which line. */
    static void mark(String kind, int line) throws IOException {
        new File(kind + "-" + line).createNewFile();
    }

    private static Path standIn(Path path, boolean reads) {
        String instead = standIn(path.toString(), reads);
        return instead.equals(path.toString()) ? path : Paths.get(instead);
    }

    private static String standIn(String path, boolean reads) {
        int line = callingLine();
        String name = path.replace('\\', '/');
        boolean isStdin = name.endsWith("dev/stdin") || name.endsWith("dev/fd/0");
        boolean isReal = name.startsWith("/dev/") || System.getenv("GRIDJUDGE_STRICT") != null;
        if (line == 0 || isReal && !isStdin) {
            return path;
        }
        try {
            if (!isStdin) {
                mark(reads ? "reads" : "writes", line);
                hasWritten |= !reads;
            }
            return reads ? boardPath() : "unwritten";
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static String boardPath() throws IOException {
        if (board == null) {
            return System.getenv("GRIDJUDGE_INPUT");
        }
        if (scratch == null) {
            scratch = File.createTempFile("board", null, new File("."));
        }
        try (OutputStream file = new FileOutputStream(scratch)) {
            file.write(board);
        }
        return scratch.getPath();
    }

    /** The line of the submission that is opening a file; 0 if the library or the driver is opening one of its own. */
    private static int callingLine() {
        boolean isInLibrary = false;
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String name = frame.getClassName();
            if (name.matches("java\\.(io\\..*|nio\\..*|util\\.Scanner)")) {
                isInLibrary = true;
            } else if (isInLibrary) {
                return name.matches("(gridjudge|java|javax|jdk|sun)\\..*") ? 0 : Math.max(frame.getLineNumber(), 1);
            }
        }
        return 0;
    }
}
