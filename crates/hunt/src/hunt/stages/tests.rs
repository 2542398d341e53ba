//! Each stage alone, fed the runs of programs that are closures.

use std::collections::HashSet;

use gridjudge_solver::judge::{Ending, Variant};
use gridjudge_solver::{Candies, Cap, Puzzle, State, Tilt};

use super::*;
use crate::cases::{Generate, suite};
use crate::hunt::plan::{Isolation, Plan};
use crate::hunt::trial::cells;
use crate::hunt::watch::{NoStep, Reading};

type Program = fn(&Candies) -> Run;

fn prints(answer: i64) -> Run {
    Run { output: answer.to_string(), ..Run::default() }
}

fn right(board: &Candies) -> Run {
    prints(board.solve(Candies::CAP).answer())
}

fn accepts_eleven(board: &Candies) -> Run {
    prints(board.solve(Cap::AtMost(11)).answer())
}

fn wrong_when_tall(board: &Candies) -> Run {
    if board.rows() >= 8 { prints(99) } else { right(board) }
}

/// It never tilts left.
fn lacks_a_tilt(board: &Candies) -> Run {
    let mut level = vec![board.start()];
    for tilts in 1..=10 {
        let moved =
            level.iter().flat_map(|&from| [Tilt::Up, Tilt::Down, Tilt::Right].map(|tilt| board.step(from, tilt)));
        level = moved.flatten().collect::<HashSet<_>>().into_iter().collect();
        if level.iter().any(|&position| board.state(position) == State::Won) {
            return prints(tilts);
        }
    }
    prints(-1)
}

fn hangs(_: &Candies) -> Run {
    Run { ending: Ending::TimedOut, ..Run::default() }
}

fn new_hunt(isolation: Isolation) -> Context<Candies> {
    Context::new(Plan { seed: 1, cases: 150, variant: Variant::original::<Candies>(), isolation }, suite::cases())
}

/// Runs a stage to its end. Returns the stage that follows, and the boards that were run.
fn play(mut stage: Stage<Candies>, context: &mut Context<Candies>, program: Program) -> (Stage<Candies>, Vec<Candies>) {
    let (work, mut run_so_far) = (stage.work().unwrap(), Vec::new());
    let mut next = Next::Batch;
    while next != Next::Stage {
        next = Next::Stage;
        for board in work.boards(context) {
            run_so_far.push(board.clone());
            next = work.take(context, board.clone(), program(&board));
            if next != Next::Board {
                break;
            }
        }
    }
    (stage.following(context), run_so_far)
}

/// A warm hunt, at the start of the first stage that `is_wanted`.
fn played_until(program: Program, is_wanted: fn(&Stage<Candies>) -> bool) -> (Stage<Candies>, Context<Candies>) {
    let (mut stage, mut context) = (Stage::first(), new_hunt(Isolation::Warm));
    while !is_wanted(&stage) {
        stage = play(stage, &mut context, program).0;
    }
    (stage, context)
}

#[test]
fn a_right_program_is_sought_on_the_suite_rechecked_on_each_answer_and_sought_further() {
    let mut context = new_hunt(Isolation::Warm);
    let (rechecking, suite) = play(Stage::first(), &mut context, right);
    assert!(matches!(rechecking, Stage::Rechecking(_)) && suite.len() == context.suite.len());
    let (seeking, rechecked) = play(rechecking, &mut context, right);
    let mut answers: Vec<i64> = rechecked.iter().map(|board| board.solve(Candies::CAP).answer()).collect();
    answers.sort_unstable();
    assert_eq!(answers, [-1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    assert!(matches!(play(seeking, &mut context, right).0, Stage::Done));
    assert_eq!((context.seek_counts.run, context.seek_counts.passed), (150, 150));
}

#[test]
fn fresh_runs_need_neither_confirming_nor_rechecking() {
    assert!(matches!(play(Stage::first(), &mut new_hunt(Isolation::Fresh), right).0, Stage::Done));
    assert!(matches!(play(Stage::first(), &mut new_hunt(Isolation::Fresh), accepts_eleven).0, Stage::Gathering(_)));
}

#[test]
fn after_a_timeout_only_smaller_boards_are_sought() {
    let slow_when_large = |board: &Candies| if cells(board) >= 49 { hangs(board) } else { right(board) };
    let mut context = new_hunt(Isolation::Fresh);
    let (next, boards) = play(Stage::first(), &mut context, slow_when_large);
    let slow: Vec<usize> = boards.iter().map(cells).filter(|&cells| cells >= 49).collect();
    assert!(matches!(next, Stage::Scaling(_)) && slow.is_sorted_by(|earlier, later| earlier > later), "{slow:?}");
    assert!(
        context.finding().trial.verdict == Verdict::TimeLimitExceeded
            && context.seek_counts.run < context.seek_counts.dealt
    );
}

#[test]
fn a_warm_failure_that_a_fresh_run_clears_is_a_pass_and_runs_are_kept_further_apart() {
    let (confirming, mut context) = played_until(accepts_eleven, |stage| matches!(stage, Stage::Confirming(_)));
    assert!(matches!(play(confirming, &mut context, right).0, Stage::Seeking(_)));
    assert!(context.finding.is_none() && context.seek_counts.passed == context.seek_counts.run);
    assert_eq!(context.isolation, Isolation::Partial);
}

#[test]
fn a_failure_while_rechecking_voids_the_warm_runs() {
    let mut context = new_hunt(Isolation::Warm);
    let rechecking = play(Stage::first(), &mut context, right).0;
    assert!(matches!(play(rechecking, &mut context, |_| Run::default()).0, Stage::Gathering(_)));
    assert_eq!((context.isolation, context.seek_counts.run, context.record.trials.len()), (Isolation::Fresh, 1, 1));
}

#[test]
fn gathering_runs_each_other_board_of_the_suite_once() {
    let (gathering, mut context) = played_until(accepts_eleven, |stage| matches!(stage, Stage::Gathering(_)));
    let gathered = play(gathering, &mut context, accepts_eleven).1;
    assert_eq!(context.seek_counts.run + gathered.len(), context.suite.len());
}

#[test]
fn a_shrunk_board_is_reported_only_once_a_fresh_run_repeats_its_failure() {
    let at_reconfirming = || {
        played_until(wrong_when_tall, |stage| matches!(stage, Stage::Confirming(Confirming { is_shrunk: true, .. })))
    };
    let is_shrunk =
        |context: &Context<Candies>| context.finding().trial.board.text() != context.finding().first.board.text();
    let (reconfirming, mut context) = at_reconfirming();
    assert!(!is_shrunk(&context));
    assert!(matches!(play(reconfirming, &mut context, wrong_when_tall).0, Stage::Watching(_)) && is_shrunk(&context));

    let (reconfirming, mut context) = at_reconfirming();
    assert!(matches!(play(reconfirming, &mut context, right).0, Stage::Gathering(_)) && !is_shrunk(&context));
    assert_eq!((context.isolation, context.record.trials.len()), (Isolation::Partial, 1));
}

#[test]
fn breeding_finds_more_failures_and_probing_tries_only_new_boards() {
    let (breeding, mut context) = played_until(accepts_eleven, |stage| matches!(stage, Stage::Breeding(_)));
    let failures = context.record.failures().count();
    play(breeding, &mut context, accepts_eleven);
    assert!(context.record.failures().count() > failures + 50);
    let trials = context.record.trials.len();
    let probed = play(Stage::Probing(Probing::default()), &mut context, accepts_eleven).1;
    assert!(!probed.is_empty() && context.record.trials.len() == trials + probed.len());
}

#[test]
fn experiments_confirm_a_mistake_only_if_it_predicts_the_program() {
    for (program, is_confirmed) in [(accepts_eleven as Program, true), (right, false)] {
        let (experimenting, mut context) =
            played_until(accepts_eleven, |stage| matches!(stage, Stage::Experimenting(_)));
        play(experimenting, &mut context, program);
        assert_eq!((context.finding().confirmed.is_some(), context.finding().was_diagnosed), (is_confirmed, true));
    }
}

#[test]
fn watching_gives_up_after_three_runs_that_record_nothing() {
    let (watching, mut context) = played_until(accepts_eleven, |stage| matches!(stage, Stage::Watching(_)));
    assert_eq!(play(watching, &mut context, accepts_eleven).1.len(), 3);
    assert_eq!(context.finding().reading, Reading::NoStep(NoStep::NoQueue));
}

#[test]
fn narrowing_moves_the_candies_on_to_the_tilt_that_is_lost() {
    let far = Candies::parse("#######\n#R..#B#\n###.###\n#O..###\n#######").unwrap();
    let mut context = new_hunt(Isolation::Fresh);
    context.seek_counts.dealt = 1;
    context.settle(context.judge(far.clone(), lacks_a_tilt(&far)));
    let next = play(Stage::Narrowing(Narrowing { smallest: Smallest::default() }), &mut context, lacks_a_tilt).0;
    assert!(matches!(next, Stage::Shrinking(_)));
    assert_eq!(context.finding().trial.board.text(), "5 7\n#######\n#...#B#\n###.###\n#O.R###\n#######\n");
}

#[test]
fn a_contradiction_is_left_out_where_one_tilt_wins() {
    let (comparing, mut context) = played_until(lacks_a_tilt, |stage| matches!(stage, Stage::Comparing(_)));
    play(comparing, &mut context, lacks_a_tilt);
    assert_eq!((context.finding().trial.board.shortest(), &context.finding().observations[..]), (Some(1), &[][..]));
}

#[test]
fn a_count_where_no_tilt_can_be_made_is_contradicted() {
    let stuck = Candies::parse("#####\n#BRO#\n#####").unwrap();
    let mut context = new_hunt(Isolation::Fresh);
    context.seek_counts.dealt = 1;
    context.settle(context.judge(stuck, prints(1)));
    play(Stage::Comparing(Comparing::new()), &mut context, right);
    let said = context.finding().observations[0].message.to_string();
    assert!(
        said.contains("nothing, yet your program says 1.") && said.contains("tilting up leaves red (row"),
        "{said}"
    );
    assert_eq!(said.matches("By the rules").count(), 4, "{said}");
}

#[test]
fn a_number_among_text_is_taken_for_the_answer_if_it_is_the_only_one_or_often_right() {
    fn among_text(run: &Run) -> Run {
        Run { output: format!("read 77 cells\nanswer: {}", run.output), ..Run::default() }
    }
    for (program, is_taken) in [
        ((|board| among_text(&lacks_a_tilt(board))) as Program, true),
        (|board| among_text(&right(board)), false),
        (|_| among_text(&prints(1)), false),
        (|board| Run { output: format!("answer: {}", board.rows() - 2), ..Run::default() }, true),
        (
            |board| {
                if right(board).output == "1" {
                    Run { output: "None".into(), ..Run::default() }
                } else {
                    lacks_a_tilt(board)
                }
            },
            false,
        ),
    ] {
        let (locating_answer, mut context) = played_until(program, |stage| matches!(stage, Stage::LocatingAnswer(_)));
        play(locating_answer, &mut context, program);
        assert_eq!(context.record.excerpt.is_some(), is_taken);
    }
}

#[test]
fn a_board_on_which_the_text_is_the_only_fault_is_not_shown_if_another_has_more() {
    let program = |_: &Candies| Run { output: "at 77\n1".into(), ..Run::default() };
    let context = played_until(program, |stage| matches!(stage, Stage::Done)).1;
    assert_ne!(context.finding().trial.board.shortest(), Some(1));
}

#[test]
fn no_line_is_named_by_a_covering_that_is_cut_short() {
    let program = |board: &Candies| match board.rows() {
        5 => Run { stderr: "@lines 1 38".into(), ..prints(77) },
        _ => Run { stderr: "@lines 1".into(), ..right(board) },
    };
    let (mut stage, mut context) = played_until(program, |stage| matches!(stage, Stage::Covering(_)));
    let work = stage.work().unwrap();
    for batch in 0..5 {
        context.is_cut_short = batch == 4;
        for board in work.boards(&mut context) {
            work.take(&mut context, board.clone(), program(&board));
        }
    }
    assert_eq!(context.finding().lines, []);
}

#[test]
fn a_crash_that_no_step_explains_gives_way_to_a_wrong_answer() {
    let crashes_too = |board: &Candies| {
        if cells(board) < 20 { Run { ending: Ending::Crashed, ..Run::default() } } else { lacks_a_tilt(board) }
    };
    let context = played_until(crashes_too, |stage| matches!(stage, Stage::Comparing(_))).1;
    let finding = context.finding();
    assert_eq!((finding.first.verdict, finding.trial.verdict), (Verdict::RuntimeError, Verdict::WrongAnswer));
}

#[test]
fn a_flood_ends_the_hunt_at_once() {
    let floods = |_: &Candies| Run { ending: Ending::Flooded, ..prints(1) };
    let (next, boards) = play(Stage::first(), &mut new_hunt(Isolation::Fresh), floods);
    assert!(matches!(next, Stage::Done) && boards.len() == 1);
}

#[test]
fn no_more_boards_are_asked_for_once_cut_short() {
    let (mut stage, mut context) = played_until(accepts_eleven, |stage| matches!(stage, Stage::Gathering(_)));
    context.is_cut_short = true;
    while !matches!(stage, Stage::Done) {
        let boards;
        (stage, boards) = play(stage, &mut context, hangs);
        assert!(boards.is_empty());
    }
    assert_eq!(context.finding().reading, Reading::NoStep(NoStep::NoTime));
}

#[test]
fn covering_counts_no_board_on_which_the_recorded_run_differs() {
    let with_lines = |board: &Candies, run: Run| Run {
        stderr: if board.rows() == 5 { "@lines 1 38" } else { "@lines 1" }.into(),
        ..run
    };
    let wrong = |board: &Candies| if board.rows() == 5 { prints(77) } else { right(board) };
    for is_steady in [true, false] {
        let (mut stage, mut context) = played_until(wrong, |stage| matches!(stage, Stage::Covering(_)));
        let work = stage.work().unwrap();
        while let boards @ [_, ..] = &work.boards(&mut context)[..] {
            for board in boards {
                let run = if work.recording().is_some() && !is_steady { right(board) } else { wrong(board) };
                work.take(&mut context, board.clone(), with_lines(board, run));
            }
        }
        let named: Vec<_> = context.finding().lines.iter().map(|line| (line.line, line.in_passes)).collect();
        assert_eq!(named, if is_steady { vec![(38, 0)] } else { vec![] });
    }
}
