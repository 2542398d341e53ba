//! Each stage alone, fed the runs of programs that are closures.

use std::collections::HashSet;

use super::*;
use crate::cases::suite;
use crate::hunt::plan::{Isolation, Plan};
use crate::hunt::trial::cells;
use crate::hunt::watch::{NoStep, Reading};
use crate::hunt::{Hunt, Report};
use crate::judge::{Ending, Variant};
use crate::solver::{BlockMove, Candies, Cap, Puzzle, State, Tilt};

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

fn new_hunt(isolation: Isolation) -> Known<Candies> {
    Known::new(Plan { seed: 1, cases: 150, variant: Variant::original::<Candies>(), isolation }, suite::cases())
}

/// Runs a stage to its end. Returns the stage that follows, and the boards that were run.
fn play(mut stage: Stage<Candies>, known: &mut Known<Candies>, program: Program) -> (Stage<Candies>, Vec<Candies>) {
    let (work, mut run_so_far) = (stage.work().unwrap(), Vec::new());
    let mut next = Next::Batch;
    while next != Next::Stage {
        next = Next::Stage;
        for board in work.boards(known) {
            run_so_far.push(board.clone());
            next = work.take(known, board.clone(), program(&board));
            if next != Next::Board {
                break;
            }
        }
    }
    (stage.following(known), run_so_far)
}

/// A warm hunt, at the start of the first stage that `is_wanted`.
fn played_until(program: Program, is_wanted: fn(&Stage<Candies>) -> bool) -> (Stage<Candies>, Known<Candies>) {
    let (mut stage, mut known) = (Stage::first(), new_hunt(Isolation::Warm));
    while !is_wanted(&stage) {
        stage = play(stage, &mut known, program).0;
    }
    (stage, known)
}

#[test]
fn a_right_program_is_sought_on_the_suite_rechecked_on_each_answer_and_sought_further() {
    let mut known = new_hunt(Isolation::Warm);
    let (rechecking, suite) = play(Stage::first(), &mut known, right);
    assert!(matches!(rechecking, Stage::Rechecking(_)) && suite.len() == known.suite.len());
    let (seeking, rechecked) = play(rechecking, &mut known, right);
    let mut answers: Vec<i64> = rechecked.iter().map(|board| board.solve(Candies::CAP).answer()).collect();
    answers.sort_unstable();
    assert_eq!(answers, [-1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    assert!(matches!(play(seeking, &mut known, right).0, Stage::Done));
    assert_eq!((known.sought.run, known.sought.passed), (150, 150));
}

#[test]
fn fresh_runs_need_neither_confirming_nor_rechecking() {
    assert!(matches!(play(Stage::first(), &mut new_hunt(Isolation::Fresh), right).0, Stage::Done));
    assert!(matches!(play(Stage::first(), &mut new_hunt(Isolation::Fresh), accepts_eleven).0, Stage::Gathering(_)));
}

#[test]
fn after_a_timeout_only_smaller_boards_are_sought() {
    let slow_when_large = |board: &Candies| if cells(board) >= 49 { hangs(board) } else { right(board) };
    let mut known = new_hunt(Isolation::Fresh);
    let (next, boards) = play(Stage::first(), &mut known, slow_when_large);
    let slow: Vec<usize> = boards.iter().map(cells).filter(|&cells| cells >= 49).collect();
    assert!(matches!(next, Stage::Done) && slow.is_sorted_by(|earlier, later| earlier > later), "{slow:?}");
    assert!(known.finding().trial.verdict == Verdict::TimeLimitExceeded && known.sought.run < known.sought.dealt);
}

#[test]
fn a_warm_failure_that_a_fresh_run_clears_is_a_pass_and_runs_are_kept_further_apart() {
    let (confirming, mut known) = played_until(accepts_eleven, |stage| matches!(stage, Stage::Confirming(_)));
    assert!(matches!(play(confirming, &mut known, right).0, Stage::Seeking(_)));
    assert!(known.finding.is_none() && known.sought.passed == known.sought.run);
    assert_eq!(known.isolation, Isolation::Cool);
}

#[test]
fn a_failure_while_rechecking_voids_the_warm_runs() {
    let mut known = new_hunt(Isolation::Warm);
    let rechecking = play(Stage::first(), &mut known, right).0;
    assert!(matches!(play(rechecking, &mut known, |_| Run::default()).0, Stage::Gathering(_)));
    assert_eq!((known.isolation, known.sought.run, known.record.trials.len()), (Isolation::Fresh, 1, 1));
}

#[test]
fn gathering_runs_each_other_board_of_the_suite_once() {
    let (gathering, mut known) = played_until(accepts_eleven, |stage| matches!(stage, Stage::Gathering(_)));
    let gathered = play(gathering, &mut known, accepts_eleven).1;
    assert_eq!(known.sought.run + gathered.len(), known.suite.len());
}

#[test]
fn a_shrunk_board_is_reported_only_once_a_fresh_run_repeats_its_failure() {
    let at_reconfirming = || played_until(wrong_when_tall, |stage| matches!(stage, Stage::Reconfirming(_)));
    let is_shrunk = |known: &Known<Candies>| known.finding().trial.board.text() != known.finding().first.board.text();
    let (reconfirming, mut known) = at_reconfirming();
    assert!(!is_shrunk(&known));
    assert!(matches!(play(reconfirming, &mut known, wrong_when_tall).0, Stage::Watching(_)) && is_shrunk(&known));

    let (reconfirming, mut known) = at_reconfirming();
    assert!(matches!(play(reconfirming, &mut known, right).0, Stage::Gathering(_)) && !is_shrunk(&known));
    assert_eq!((known.isolation, known.record.trials.len()), (Isolation::Cool, 1));
}

#[test]
fn breeding_finds_more_failures_and_probing_tries_only_new_boards() {
    let (breeding, mut known) = played_until(accepts_eleven, |stage| matches!(stage, Stage::Breeding(_)));
    let failures = known.record.failures().count();
    play(breeding, &mut known, accepts_eleven);
    assert!(known.record.failures().count() > failures + 50);
    let trials = known.record.trials.len();
    let probed = play(Stage::Probing(Probing::default()), &mut known, accepts_eleven).1;
    assert!(!probed.is_empty() && known.record.trials.len() == trials + probed.len());
}

#[test]
fn experiments_confirm_a_mistake_only_if_it_predicts_the_program() {
    for (program, is_confirmed) in [(accepts_eleven as Program, true), (right, false)] {
        let (experimenting, mut known) = played_until(accepts_eleven, |stage| matches!(stage, Stage::Experimenting(_)));
        play(experimenting, &mut known, program);
        assert_eq!((known.finding().confirmed.is_some(), known.finding().was_diagnosed), (is_confirmed, true));
    }
}

#[test]
fn watching_gives_up_after_three_runs_that_record_nothing() {
    let (watching, mut known) = played_until(accepts_eleven, |stage| matches!(stage, Stage::Watching(_)));
    assert_eq!(play(watching, &mut known, accepts_eleven).1.len(), 3);
    assert_eq!(known.finding().reading, Reading::NoStep(NoStep::NoQueue));
}

#[test]
fn narrowing_moves_the_candies_on_to_the_tilt_that_is_lost() {
    let far = Candies::parse("#######\n#R..#B#\n###.###\n#O..###\n#######").unwrap();
    let mut known = new_hunt(Isolation::Fresh);
    known.sought.dealt = 1;
    known.settle(known.judge(far.clone(), lacks_a_tilt(&far)));
    let next = play(Stage::Narrowing(Narrowing { smallest: Smallest::default() }), &mut known, lacks_a_tilt).0;
    assert!(matches!(next, Stage::Shrinking(_)));
    assert_eq!(known.finding().trial.board.text(), "5 7\n#######\n#...#B#\n###.###\n#O.R###\n#######\n");
}

#[test]
fn comparing_finds_the_contradiction_and_the_direction() {
    let (comparing, mut known) = played_until(lacks_a_tilt, |stage| matches!(stage, Stage::Comparing(_)));
    play(comparing, &mut known, lacks_a_tilt);
    let said: Vec<String> = known.finding().observations.iter().map(|seen| seen.message.to_string()).collect();
    assert_eq!(said[0], "From here, tilting left wins.\nSo it should say 1 here, but it says -1.");
    assert!(
        said[1].ends_with("the tilt left becomes up, down or right.\nIt is wrong when that tilt is left."),
        "{said:?}"
    );
}

#[test]
fn sifting_takes_a_number_for_the_answer_only_if_it_is_often_right_and_sometimes_wrong() {
    fn among_text(run: &Run) -> Run {
        Run { output: format!("read 77 cells\nanswer: {}", run.output), ..Run::default() }
    }
    for (program, is_sifted) in [
        ((|board| among_text(&lacks_a_tilt(board))) as Program, true),
        (|board| among_text(&right(board)), false),
        (|_| among_text(&prints(1)), false),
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
        let (sifting, mut known) = played_until(program, |stage| matches!(stage, Stage::Sifting(_)));
        play(sifting, &mut known, program);
        assert_eq!(known.record.excerpt.is_some(), is_sifted);
    }
}

#[test]
fn a_crash_that_no_step_explains_gives_way_to_a_wrong_answer() {
    let crashes_too = |board: &Candies| {
        if cells(board) < 20 { Run { ending: Ending::Crashed, ..Run::default() } } else { lacks_a_tilt(board) }
    };
    let known = played_until(crashes_too, |stage| matches!(stage, Stage::Comparing(_))).1;
    let finding = known.finding();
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
    let (mut stage, mut known) = played_until(accepts_eleven, |stage| matches!(stage, Stage::Gathering(_)));
    known.is_cut_short = true;
    while !matches!(stage, Stage::Done) {
        let boards;
        (stage, boards) = play(stage, &mut known, hangs);
        assert!(boards.is_empty());
    }
    assert_eq!(known.finding().reading, Reading::NoStep(NoStep::NoTime));
}

#[test]
fn covering_counts_no_board_on_which_the_recorded_run_differs() {
    let with_lines = |board: &Candies, run: Run| Run {
        stderr: if board.rows() == 5 { "@lines 1 38" } else { "@lines 1" }.into(),
        ..run
    };
    let wrong = |board: &Candies| if board.rows() == 5 { prints(77) } else { right(board) };
    for is_steady in [true, false] {
        let (mut stage, mut known) = played_until(wrong, |stage| matches!(stage, Stage::Covering(_)));
        let work = stage.work().unwrap();
        while let boards @ [_, ..] = &work.boards(&mut known)[..] {
            for board in boards {
                let run = if work.recording().is_some() && !is_steady { right(board) } else { wrong(board) };
                work.take(&mut known, board.clone(), with_lines(board, run));
            }
        }
        let named: Vec<_> = known.finding().lines.iter().map(|line| (line.line, line.in_passes)).collect();
        assert_eq!(named, if is_steady { vec![(38, 0)] } else { vec![] });
    }
}

/// A hunt of a block-move program that is slow past side 60, and whose time goes with the fourth power of the side.
fn report_on_a_slow_one(answer: fn(&BlockMove) -> i64) -> Report<BlockMove> {
    let plan = Plan { seed: 1, cases: 100, variant: Variant::original::<BlockMove>(), isolation: Isolation::Warm };
    let mut hunt = Hunt::<BlockMove>::new(plan);
    while let Some(batch) = hunt.batch() {
        let _ = batch.boards.iter().all(|board| {
            let ending = if board.rows() > 60 { Ending::TimedOut } else { Ending::Exited };
            let took = Duration::from_nanos(250 * board.rows().pow(4) as u64);
            hunt.take(Run { ending, took, stderr: "@time 48\n".repeat(20), ..prints(answer(board)) })
        });
    }
    hunt.report()
}

#[test]
fn a_slow_program_is_timed_on_growing_boards_and_a_wrong_answer_there_takes_the_place_of_the_timeout() {
    let report = report_on_a_slow_one(|board| board.solve(BlockMove::CAP).answer());
    let said: Vec<String> = report.observations.iter().map(|seen| seen.message.to_string()).collect();
    assert!(said[0].contains("100% of its time went to line 48."), "{said:?}");
    assert!(said[1].contains("0.04 s at side 20 and 0.64 s at side 40, about 16 times"), "{said:?}");

    let report = report_on_a_slow_one(|board| {
        let is_a_rung = board.rows() == 28 && !board.text().contains('1');
        board.solve(BlockMove::CAP).answer() + i64::from(is_a_rung)
    });
    assert_eq!(report.finding.unwrap().trial.verdict, Verdict::WrongAnswer);
}
