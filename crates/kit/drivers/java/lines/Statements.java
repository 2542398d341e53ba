package gridjudge;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import javax.tools.ToolProvider;

/** Builds a submission as Builder does, but with a call of Lines.ran before each statement. Lines keep their numbers. */
public final class Statements extends TreeScanner<Void, Void> {
    private final CompilationUnitTree file;
    private final SourcePositions positions;
    /** What to insert, by its place in the text. */
    private final TreeMap<Long, String> insertions = new TreeMap<>();

    private Statements(CompilationUnitTree file, SourcePositions positions) {
        this.file = file;
        this.positions = positions;
    }

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        Builder.build(args, Statements::withCalls);
    }

    private static String withCalls(String path, String text) throws IOException {
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, null, null, null, Collections.singleton(Builder.source(path, text)));
        Statements statements = new Statements(task.parse().iterator().next(), Trees.instance(task).getSourcePositions());
        statements.scan(statements.file, null);
        StringBuilder changed = new StringBuilder(text);
        statements.insertions.descendingMap().forEach((place, inserted) -> changed.insert(place.intValue(), inserted));
        return changed.toString();
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree instanceof BlockTree) {
            noteEach(((BlockTree) tree).getStatements());
        } else if (tree instanceof CaseTree && ((CaseTree) tree).getStatements() != null) {
            noteEach(((CaseTree) tree).getStatements());
        } else if (tree instanceof IfTree) {
            noteBody(((IfTree) tree).getThenStatement());
            noteBody(((IfTree) tree).getElseStatement());
        } else if (tree instanceof ForLoopTree) {
            noteBody(((ForLoopTree) tree).getStatement());
        } else if (tree instanceof EnhancedForLoopTree) {
            noteBody(((EnhancedForLoopTree) tree).getStatement());
        } else if (tree instanceof WhileLoopTree) {
            noteBody(((WhileLoopTree) tree).getStatement());
        } else if (tree instanceof DoWhileLoopTree) {
            noteBody(((DoWhileLoopTree) tree).getStatement());
        }
        return super.scan(tree, unused);
    }

    private void noteEach(List<? extends StatementTree> statements) {
        long last = -1;
        for (StatementTree statement : statements) {
            // The variables of `int a, b;` are two statements with one start. Nothing may come before `super()`.
            long start = positions.getStartPosition(file, statement);
            boolean isFirstCall = statement.toString().matches("(?s)(this|super)\\(.*");
            if (start != last && !isFirstCall && !(statement instanceof ClassTree || statement instanceof BlockTree)) {
                insertions.merge(start, callAt(start), String::concat);
            }
            last = start;
        }
    }

    /** One that is no block is made one. */
    private void noteBody(StatementTree body) {
        if (body != null && !(body instanceof BlockTree)) {
            long start = positions.getStartPosition(file, body);
            insertions.merge(start, "{" + callAt(start), String::concat);
            insertions.merge(positions.getEndPosition(file, body), "}", (later, brace) -> brace + later);
        }
    }

    private String callAt(long place) {
        return "gridjudge.Lines.ran(" + file.getLineMap().getLineNumber(place) + ");";
    }
}
