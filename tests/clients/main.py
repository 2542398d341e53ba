"""Calls every puzzle route with plain values, through the client that openapi-python-client makes from the spec."""

import sys

from generated.client import Client, models
from generated.client.api.block_move import (
    block_move_generate,
    block_move_hint,
    block_move_judge,
    block_move_judge_batch,
    block_move_mistakes,
    block_move_score,
    block_move_secret_suite,
    block_move_solve,
    block_move_solve_batch,
    block_move_stress,
    block_move_suite,
)
from generated.client.api.candies import (
    candies_generate,
    candies_hint,
    candies_judge,
    candies_judge_batch,
    candies_mistakes,
    candies_score,
    candies_secret_suite,
    candies_solve,
    candies_solve_batch,
    candies_stress,
    candies_suite,
)

client = Client(sys.argv[1], raise_on_unexpected_status=True)


def block_move():
    board = [[0] * 5 for _ in range(5)]
    moves = ["R", "B-CCW"]
    solved = block_move_solve.sync(client=client, body=models.BlockMoveSolveRequest(board=board, trace=True, echo=True))
    assert (solved.answer, solved.board) == (7, board)
    judged = block_move_judge.sync(client=client, body=models.BlockMoveJudgeRequest(board=board, moves=solved.moves))
    assert judged.verdict == "accepted"
    assert block_move_hint.sync(client=client, body=models.BlockMoveHintRequest(board, moves)).remaining == 5
    cases = [models.BlockMoveSolveCase(form) for form in (board, [])]
    results = block_move_solve_batch.sync(client=client, body=models.BlockMoveSolveBatch(cases)).results
    assert results[0].result.answer == 7 and results[1].error.code == "invalid_board"
    cases = [models.BlockMoveJudgeCase(board, moves=moves), models.BlockMoveJudgeCase(board, ending="crashed")]
    results = block_move_judge_batch.sync(client=client, body=models.BlockMoveJudgeBatch(cases, diagnose=True)).results
    assert [each.result.reason for each in results] == ["goal_not_reached", "runtime_error"]
    turn = block_move_stress.sync(client=client, body=models.BlockMoveStressRequest(board=board, variant="60063"))
    while not turn.report:
        runs = [models.Run(output="3", ending="exited") for _ in turn.boards]
        turn = block_move_stress.sync(client=client, body=models.BlockMoveStressRequest(state=turn.state, runs=runs))
    assert turn.report.verdict == "wrong_answer"
    [made] = block_move_generate.sync(client=client, body=models.BlockMoveGenerateRequest(seed=1)).cases
    assert block_move_solve.sync(client=client, body=models.BlockMoveSolveRequest(made.board)).answer == made.answer
    assert len(block_move_suite.sync(client=client, variant="60063").cases) == 100
    suite = block_move_secret_suite.sync(client=client, body=models.BlockMoveSuiteRequest(seed=7))
    runs = [models.ScoredRun(output=case.output) for case in suite.cases]
    assert block_move_score.sync(client=client, body=models.ScoreRequest(suite.key, runs)).score == 100
    assert block_move_mistakes.sync(client=client).mistakes[0].id == "corner-not-checked"


def candies():
    board = ["#####", "#ROB#", "#####"]
    moves = ["R"]
    request = models.CandiesSolveRequest(board=board, max_moves=20, trace=True, echo=True)
    solved = candies_solve.sync(client=client, body=request)
    assert (solved.answer, solved.board) == (1, board)
    assert candies_judge.sync(client=client, body=models.CandiesJudgeRequest(board, moves=moves)).verdict == "accepted"
    assert candies_hint.sync(client=client, body=models.CandiesHintRequest(board, moves=moves)).state == "won"
    batch = models.CandiesSolveBatch([models.CandiesSolveCase(board, max_moves=0)])
    assert candies_solve_batch.sync(client=client, body=batch).results[0].result.outcome == "over_limit"
    batch = models.CandiesJudgeBatch([models.CandiesJudgeCase(board, output="1\nR", ending="exited", variant="15644")])
    assert candies_judge_batch.sync(client=client, body=batch).verdict == "accepted"
    turn = candies_stress.sync(client=client, body=models.CandiesStressRequest(board=board, variant="13459"))
    request = models.CandiesStressRequest(state=turn.state, runs=[models.Run(ending="timed_out")], cut_short=True)
    assert candies_stress.sync(client=client, body=request).report.verdict == "time_limit_exceeded"
    assert candies_generate.sync(client=client, body=models.CandiesGenerateRequest(rows=99)).code == "invalid_request"
    variant = candies_suite.sync(client=client, variant="13459").variant
    suite = candies_secret_suite.sync(client=client, body=models.CandiesSuiteRequest(variant=variant))
    score = candies_score.sync(client=client, body=models.ScoreRequest(suite.key, [models.ScoredRun("1")] * 100))
    assert (suite.variant, score.score, score.reason) == ("13459", 0, "wrong_number")
    assert candies_mistakes.sync(client=client).mistakes


block_move()
candies()
print("every route answered")
