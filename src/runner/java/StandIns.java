package gridjudge;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.function.IntConsumer;

/** What a submission's source is rewritten to call in place of local files and `System.exit`. */
public final class StandIns {
    static IntConsumer onExit = System::exit;
    /** The board of a warm run. A fresh one has it in a file already. */
    static byte[] board;

    private static File scratch;

    private StandIns() {}

    public static void exit(int status) {
        onExit.accept(status);
    }

    public static String input(int line) {
        return inputFile(line).getPath();
    }

    public static File inputFile(int line) {
        try {
            new File("reads-" + line).createNewFile();
            if (board == null) {
                return new File(System.getenv("GRIDJUDGE_INPUT"));
            }
            if (scratch == null) {
                scratch = File.createTempFile("board", null, new File("."));
            }
            return Files.write(scratch.toPath(), board).toFile();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static String output(int line) {
        try {
            new File("writes-" + line).createNewFile();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return File.separatorChar == '/' ? "/dev/null" : "NUL";
    }

    public static PrintStream out(int line) {
        output(line);
        return System.out;
    }
}
