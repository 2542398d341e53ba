package gridjudge;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the tests out of a file that imports a test framework, which no judge has. Lines keep their numbers. */
final class Tests {
    private static final Pattern IMPORT =
            Pattern.compile("\\bimport\\s+(static\\s+)?(junit|org\\.(assertj|hamcrest|junit|testng))\\.[^;]*;");
    /** An annotation that is not the language's own, or the start of `main`. */
    private static final Pattern TEST = Pattern.compile(
            "@(?!Deprecated|FunctionalInterface|Override|SafeVarargs|SuppressWarnings)[\\w.]+(\\s*\\([^)]*\\))?"
                    + "|(public\\s+)?static\\s+void\\s+main\\b");
    private static final Pattern TEXT = Pattern.compile("//.*|/\\*(?s:.*?)\\*/|\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'");
    private static final Pattern SOLUTION = Pattern.compile("\\bsolution\\s*\\(\\s*(final\\s+)?int\\b");

    private Tests() {}

    static String without(String source) {
        StringBuilder kept = new StringBuilder(source), code = new StringBuilder(source);
        for (Matcher text = TEXT.matcher(source); text.find(); ) {
            blank(code, text.start(), text.end());
        }
        if (!IMPORT.matcher(code).find()) {
            return source;
        }
        for (Matcher line = IMPORT.matcher(code); line.find(); ) {
            blank(kept, line.start(), line.end());
        }
        for (Matcher test = TEST.matcher(code); test.find(); ) {
            int end = endOfBlock(code, test.end());
            boolean holdsSolution = SOLUTION.matcher(code).region(test.end(), end).find();
            blank(kept, test.start(), holdsSolution ? test.end() : end);
        }
        return kept.toString();
    }

    /** Just past the braces that next open. */
    private static int endOfBlock(CharSequence code, int from) {
        int depth = 0;
        for (int at = from; at < code.length(); at++) {
            depth += code.charAt(at) == '{' ? 1 : 0;
            if (code.charAt(at) == '}' && --depth <= 0) {
                return at + 1;
            }
        }
        return code.length();
    }

    private static void blank(StringBuilder text, int from, int to) {
        for (int at = from; at < to; at++) {
            text.setCharAt(at, text.charAt(at) == '\n' ? '\n' : ' ');
        }
    }
}
