import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import org.openapitools.client.model.*;

/** Calls every puzzle route with the models that openapi-generator makes from the spec. */
public class Main {
    static final HttpClient HTTP = HttpClient.newHttpClient();
    static final ObjectMapper JSON = new ObjectMapper();
    static String server;

    static <T> T call(String path, Object body, Class<T> reply) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(server + path));
        if (body != null) request.POST(HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(body)));
        return JSON.readValue(HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString()).body(), reply);
    }

    static void blockMove() throws Exception {
        var generate = new BlockMoveGenerateRequest().seed(1L << 50);
        var made = call("/block-move/generate", generate, BlockMoveGenerated.class).getCases().get(0);
        var board = made.getBoard();
        var solve = new BlockMoveSolveRequest().board(board).trace(true).echo(true);
        var solved = call("/block-move/solve", solve, BlockMoveSolveResponse.class);
        assert solved.getAnswer().equals(made.getAnswer()) && solved.getBoard().equals(board);
        var judge = new BlockMoveJudgeRequest().board(board).moves(solved.getMoves());
        assert call("/block-move/judge", judge, BlockMoveJudgeResponse.class).getVerdict() == Verdict.ACCEPTED;
        var hint = new BlockMoveHintRequest().board(board).moves(solved.getMoves());
        assert call("/block-move/hint", hint, BlockMoveHint.class).getState() == State.WON;
        var solves = new BlockMoveSolveBatch().addCasesItem(new BlockMoveSolveCase().board(board).id("a"));
        assert call("/block-move/solve/batch", solves, BlockMoveSolvedBatch.class).getResults().get(0).getId().equals("a");
        var judges = new BlockMoveJudgeBatch().addCasesItem(new BlockMoveJudgeCase().board(board).answer(made.getAnswer()));
        assert call("/block-move/judge/batch", judges, BlockMoveJudgedBatch.class).getPassed() == 1;
        var turn = call("/block-move/stress", new BlockMoveStressRequest().board(board), BlockMoveStressReply.class);
        var runs = new BlockMoveStressRequest().state(turn.getState()).addRunsItem(new Run().ending(Ending.CRASHED));
        assert call("/block-move/stress", runs.cutShort(true), BlockMoveStressReply.class).getReport().getFound();
        assert call("/block-move/suite", null, BlockMoveSuite.class).getCases().size() == 100;
        var suite = call("/block-move/suite", new BlockMoveSuiteRequest().seed(7L), BlockMoveSuite.class);
        var printed = suite.getCases().stream().map(each -> new ScoredRun().output(each.getOutput())).toList();
        assert call("/block-move/score", new ScoreRequest().key(suite.getKey()).runs(printed), Score.class).getScore() == 100;
        assert !call("/block-move/mistakes", null, MistakeList.class).getMistakes().isEmpty();
    }

    static void candies() throws Exception {
        var board = List.of("#####", "#ROB#", "#####");
        var solve = new CandiesSolveRequest().board(board).maxMoves(0);
        assert call("/candies/solve", solve, CandiesSolveResponse.class).getOutcome() == Outcome.OVER_LIMIT;
        var judge = new CandiesJudgeRequest().board(board).answer(0L).reveal(false);
        assert call("/candies/judge", judge, CandiesJudgeResponse.class).getExpected() == null;
        var hint = new CandiesHintRequest().board(board).addMovesItem(CandiesMove.R);
        assert call("/candies/hint", hint, CandiesHint.class).getPosition().getRed() == null;
        var solves = new CandiesSolveBatch().addCasesItem(new CandiesSolveCase().board(List.of("RB")));
        var refused = call("/candies/solve/batch", solves, CandiesSolvedBatch.class).getResults().get(0);
        assert refused.getError().getCode() == ErrorCode.INVALID_BOARD;
        var run = new CandiesJudgeCase().board(board).ending(Ending.OUT_OF_MEMORY).variant(CandiesVariant._15644);
        var judged = call("/candies/judge/batch", new CandiesJudgeBatch().addCasesItem(run), CandiesJudgedBatch.class);
        assert judged.getResults().get(0).getResult().getReason() == Reason.MEMORY_LIMIT_EXCEEDED;
        var turn = call("/candies/stress", new CandiesStressRequest().seed(1L), CandiesStressReply.class);
        while (turn.getReport() == null) {
            var runs = turn.getBoards().stream().map(each -> new Run().output("1")).toList();
            turn = call("/candies/stress", new CandiesStressRequest().state(turn.getState()).runs(runs), CandiesStressReply.class);
        }
        assert turn.getReport().getVerdict() == StressVerdict.WRONG_ANSWER;
        assert call("/candies/generate", new CandiesGenerateRequest(), CandiesGenerated.class).getCases().size() == 1;
        var variant = call("/candies/suite?variant=13459", null, CandiesSuite.class).getVariant();
        var suite = call("/candies/suite", new CandiesSuiteRequest().variant(CandiesVariant.fromValue(variant.getValue())), CandiesSuite.class);
        var ones = suite.getCases().stream().map(each -> new ScoredRun().output("1")).toList();
        var score = call("/candies/score", new ScoreRequest().key(suite.getKey()).runs(ones), Score.class);
        assert score.getScore() == 0 && score.getReason() == Reason.WRONG_NUMBER;
        assert !call("/candies/mistakes", null, MistakeList.class).getMistakes().isEmpty();
    }

    public static void main(String[] arguments) throws Exception {
        server = arguments[0];
        blockMove();
        candies();
        System.out.println("every route answered");
    }
}
