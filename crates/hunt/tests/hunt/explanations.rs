//! That a report says nothing false, whatever the shape of the search, and that it still finds what is there.

use std::cell::Cell;
use std::time::Duration;

use gridjudge_hunt::cases::Generate;
use gridjudge_hunt::{Huntable, Isolation, Place, Plan, Report, Run, Topic, Verdict};
use gridjudge_solver::judge::Ending;
use gridjudge_solver::{BlockMove, Candies, Move, Puzzle};
use gridjudge_testing::naive::{Naive, NaiveCandies, NaiveRobot, Pieces, Status};
use gridjudge_testing::programs;
use gridjudge_testing::searches::{Shape, moves_among, rules_of, search};
use gridjudge_words::Language;

fn hunt<P: Huntable>(seed: u64, program: impl Fn(&P) -> Run) -> Report<P> {
    programs::hunt(programs::plan::<P>(seed), &program)
}

const SHAPES: [Shape; 4] = [Shape::Plain, Shape::Levels, Shape::TwoQueues, Shape::Packed];
const ROBOT_SHAPES: [Shape; 6] =
    [Shape::Plain, Shape::Levels, Shape::TwoQueues, Shape::FreeSteps, Shape::Reverse, Shape::BothEnds];

/// None is a listed mistake.
const MISCOUNTS: [fn(i64) -> i64; 4] = [
    |count| count + i64::from(count > 8),
    |count| count - i64::from(count > 7),
    |count| if (5..=8).contains(&count) { -1 } else { count },
    |count| if count > 0 { count + 2 } else { count },
];

fn run_of<P: Puzzle>((found, stderr): (Option<usize>, String), miscount: fn(i64) -> i64) -> Run {
    let count = found.filter(|&count| P::CAP == gridjudge_solver::Cap::Unlimited || count <= 10);
    Run { output: miscount(count.map_or(-1, |count| count as i64)).to_string(), stderr, ..Run::default() }
}

/// A program that has only these moves.
fn program<P: Puzzle, N: Naive>(shape: Shape, names: &[&str], miscount: fn(i64) -> i64) -> impl Fn(&P) -> Run {
    move |board| {
        let rules: N = rules_of(board);
        run_of::<P>(search(board, &rules, shape, &|from| moves_among(&rules, from, names)), miscount)
    }
}

fn said<P: Huntable>(report: &Report<P>, code: &str) -> Option<String> {
    Some(report.observations.iter().find(|seen| seen.code == code)?.message.to_string())
}

fn pieces([a, b]: Place) -> Pieces {
    [a, b].map(|point| Some((point.row as i32, point.col as i32)))
}

fn miscounts_are_not_blamed<P: Huntable, N: Naive>(shapes: &[Shape], each_nth: usize) {
    let pairs = shapes.iter().flat_map(|shape| MISCOUNTS.map(|one| (shape, one)));
    for (seed, (&shape, miscount)) in pairs.enumerate().step_by(each_nth) {
        let report = hunt(seed as u64, program::<P, N>(shape, N::MOVES, miscount));
        let claims = (report.departure(), report.suspect(Language::English));
        assert!(report.finding.is_some() && claims == (None, None), "{shape:?}, seed {seed}: {claims:?}");
        let topics: Vec<Topic> = report.account(Language::English).iter().map(|paragraph| paragraph.topic).collect();
        let has_a_cause = topics.contains(&Topic::Contradiction) || said(&report, "steps_right").is_some();
        assert_ne!(has_a_cause, topics.contains(&Topic::Note), "{topics:?}");
    }
}

#[test]
fn a_candies_miscount_gets_no_step_and_no_mistake_in_a_search_of_any_shape() {
    miscounts_are_not_blamed::<Candies, NaiveCandies>(&SHAPES, 1);
}

#[test]
fn a_block_move_miscount_gets_no_step_and_no_mistake_in_a_search_of_any_shape() {
    // Each shape and each miscount comes at least once.
    miscounts_are_not_blamed::<BlockMove, NaiveRobot>(&ROBOT_SHAPES, 3);
}

fn the_missing_move_is_shown<P: Huntable, N: Naive>(shape: Shape, missing: &str) {
    let names: Vec<&str> = N::MOVES.iter().copied().filter(|&name| name != missing).collect();
    let report = hunt(1, program::<P, N>(shape, &names, |count| count));
    let step = report
        .departure()
        .unwrap_or_else(|| panic!("{shape:?}: {:?}", report.finding.as_ref().map(|finding| &finding.reading)));
    let rules: N = rules_of(&report.finding.as_ref().unwrap().trial.board);
    assert!(!step.is_illegal() && step.chosen.map(Move::name) == Some(missing), "{shape:?}: {step:?}");
    let to = rules.play(pieces(step.from), missing).unwrap();
    assert_eq!(rules.distance(rules.start()), rules.distance(to).map(|left| step.depth + 1 + left));
}

#[test]
fn a_missing_move_is_shown_in_a_search_of_any_shape_that_sets_out_from_the_start() {
    for shape in SHAPES {
        the_missing_move_is_shown::<Candies, NaiveCandies>(shape, "L");
    }
    for shape in [Shape::Levels, Shape::FreeSteps] {
        the_missing_move_is_shown::<BlockMove, NaiveRobot>(shape, "U");
    }
}

/// When the candies meet in a tilt to the right, they change places. If neither moved, no report could tell the tilt.
fn exchanges(rules: &NaiveCandies, from: Pieces) -> Vec<Pieces> {
    let exchanged = |to: Pieces| match to {
        [Some(red), Some(blue)] if to != from && red.0 == blue.0 && red.1.abs_diff(blue.1) == 1 => {
            [Some(blue), Some(red)]
        }
        _ => to,
    };
    let to_the_right = moves_among(rules, from, &["R"]).into_iter().map(exchanged);
    moves_among(rules, from, &["U", "D", "L"]).into_iter().chain(to_the_right).collect()
}

#[test]
fn an_illegal_tilt_is_one_that_the_program_makes_from_that_very_position() {
    for shape in SHAPES {
        let report = hunt(1, |board: &Candies| {
            let rules = rules_of(board);
            run_of::<Candies>(search(board, &rules, shape, &|from| exchanges(&rules, from)), |count| count)
        });
        let (step, rules) = (report.departure().unwrap(), rules_of(&report.finding.as_ref().unwrap().trial.board));
        let (from, to) = (pieces(step.from), pieces(step.to));
        assert!(step.line() == Some(20) && exchanges(&rules, from).contains(&to), "{shape:?}: {step:?}");
        assert!(!moves_among(&rules, from, NaiveCandies::MOVES).contains(&to));
        let words = step.words(&report.finding.as_ref().unwrap().trial.board).to_string();
        assert!(words.contains("but tilting right gives") && words.contains("have changed places"), "{words}");
    }
}

#[test]
fn the_illegal_step_before_a_crash_is_shown() {
    let report = hunt(1, |board: &BlockMove| {
        let rules: NaiveRobot = rules_of(board);
        // From the first row it may slide up, off the board. It crashes when that position comes up.
        let moves = |from: Pieces| {
            let off = (from == [Some((0, 2)), Some((0, 3))]).then_some([Some((-1, 2)), Some((-1, 3))]);
            off.into_iter().chain(moves_among(&rules, from, NaiveRobot::MOVES)).collect()
        };
        let run = run_of::<BlockMove>(search(board, &rules, Shape::Plain, &moves), |count| count);
        match run.stderr.split_once("@pop:10 -1 2 -1 3\n") {
            Some((before, _)) => Run { ending: Ending::Crashed, stderr: format!("{before}@pop:10 -1 2 -1 3\n"), ..run },
            None => run,
        }
    });
    let finding = report.finding.as_ref().unwrap();
    let words = report.departure().unwrap().words(&finding.trial.board).to_string();
    assert!(
        finding.trial.verdict.name() == "runtime_error" && words.contains("sliding up would leave the grid"),
        "{words}"
    );
}

#[test]
fn a_robot_whose_cells_come_apart_is_told_so() {
    let report = hunt(1, |board: &BlockMove| {
        let rules: NaiveRobot = rules_of(board);
        let is_free = |(row, col): (i32, i32)| {
            row < board.rows() as i32
                && board.cell(gridjudge_solver::Cell::new(row as usize, col as usize)) == Some('0')
        };
        // Its second cell may go down alone, and the two then slide on as they are.
        let moves = |from: Pieces| {
            let [a, b] = from.map(Option::unwrap);
            let shifted = [((0, 0), (1, 0)), ((1, 0), (1, 0)), ((0, 1), (0, 1))]
                .map(|(by_a, by_b)| [(a.0 + by_a.0, a.1 + by_a.1), (b.0 + by_b.0, b.1 + by_b.1)]);
            let is_whole = b.0 - a.0 + b.1 - a.1 == 1;
            let own = shifted
                .into_iter()
                .skip((!is_whole).into())
                .filter(|to| to.iter().copied().all(is_free))
                .map(|to| to.map(Some));
            own.chain(if is_whole { moves_among(&rules, from, NaiveRobot::MOVES) } else { Vec::new() }).collect()
        };
        run_of::<BlockMove>(search(board, &rules, Shape::Plain, &moves), |count| count)
    });
    let words = report.departure().unwrap().words(&report.finding.as_ref().unwrap().trial.board).to_string();
    assert!(words.contains("those two cells are not neighbours"), "{words}");
}

#[test]
fn a_contradiction_is_one_by_the_programs_own_answers() {
    // The last is wrong where one tilt wins, which needs no contradiction.
    for (seed, miscount) in MISCOUNTS.into_iter().enumerate().take(3) {
        let program = program::<Candies, NaiveCandies>(Shape::Plain, NaiveCandies::MOVES, miscount);
        let report = hunt(seed as u64, |board| Run { stderr: String::new(), ..program(board) });
        let rules: NaiveCandies = rules_of(&report.finding.as_ref().unwrap().trial.board);
        let says = |at: Pieces| match rules.distance(at).filter(|&count| count <= 10) {
            _ if rules.status(at) == Status::Won => 0,
            count => miscount(count.map_or(-1, |count| count as i64)),
        };
        let one_tilt_on =
            moves_among(&rules, rules.start(), NaiveCandies::MOVES).into_iter().filter(|&to| to != rules.start());
        let implied = one_tilt_on.map(says).filter(|&says| (0..10).contains(&says)).min().map_or(-1, |least| least + 1);
        let words = said(&report, "contradicts_itself").unwrap();
        assert!(words.contains(&format!("imply {implied} here, but it says {}.", says(rules.start()))), "{words}");
        assert!(report.account(Language::Korean)[0].places.is_some());
    }
}

#[test]
fn the_answer_among_debug_prints_is_what_is_explained() {
    let names = ["U", "D", "R"];
    let program = program::<Candies, NaiveCandies>(Shape::Plain, &names, |count| count);
    let report = hunt(1, |board| {
        let run = program(board);
        Run { output: format!("{}answer={}", "(3, 4) visited\n".repeat(400), run.output), ..run }
    });
    assert!(said(&report, "wrong_among_text").unwrap().contains("The last number"));
    assert_eq!(report.departure().unwrap().chosen.map(Move::name), Some("L"));
    assert!(report.finding.unwrap().trial.output.ends_with("answer=-1"));
}

#[test]
fn a_size_is_told_only_if_it_decides() {
    let said_of = |is_wrong: fn(&Candies) -> bool| {
        let answer = |board: &Candies| board.solve(Candies::CAP).answer() + 20 * i64::from(is_wrong(board));
        said(&hunt(1, |board| programs::prints(answer(board))), "fails_from_size")
    };
    assert!(said_of(|board| board.rows().max(board.cols()) > 9).unwrap().contains("a side of 10 or more"));
    assert_eq!(said_of(|board| board.rows() > 9 && board.shortest() > Some(5)), None);
}

#[test]
fn nothing_is_guessed_of_a_program_for_another_problem() {
    let report =
        hunt(1, program::<Candies, NaiveCandies>(Shape::Plain, NaiveCandies::MOVES, |count| (count > 0).into()));
    let account = report.account(Language::English);
    assert!(account.len() == 1 && account[0].text.contains("13459"), "{:?}", report.observations);
}

#[test]
fn a_queue_that_only_holds_the_input_is_no_search() {
    let program = program::<Candies, NaiveCandies>(Shape::Plain, NaiveCandies::MOVES, MISCOUNTS[0]);
    let report = hunt(1, |board| Run { stderr: "@push 5 5\n@push 35\n@push 35\n@pop 5 5\n".into(), ..program(board) });
    assert_eq!(report.account(Language::English).last().unwrap().topic, Topic::Recording);
}

#[test]
fn a_ceiling_on_the_answers_is_told_and_no_illegal_move_is_guessed_at() {
    let report = hunt(1, |board: &BlockMove| Run {
        output: board.solve(BlockMove::CAP).answer().min(9).to_string(),
        ..Run::default()
    });
    assert!(said(&report, "answers_capped").unwrap().contains("never answers above 9"));
    assert!(!report.finding.unwrap().trial.reason.unwrap().to_string().contains("illegal"));
}

#[test]
fn a_program_that_hangs_on_many_boards_still_gets_its_step_and_is_not_waited_for() {
    let names = ["U", "D", "R"];
    let program = program::<Candies, NaiveCandies>(Shape::Plain, &names, |count| count);
    for took in [Duration::ZERO, Duration::from_millis(200)] {
        let (runs, hangs) = (Cell::new(0), Cell::new(0));
        let report = hunt(1, |board: &Candies| {
            runs.update(|runs| runs + 1);
            if runs.get() > 10 && board.solve(Candies::CAP).answer() == -1 {
                hangs.update(|hangs| hangs + 1);
                return Run { ending: Ending::TimedOut, took, ..Run::default() };
            }
            program(board)
        });
        // A caller that does not say how long a run took has waited out a whole time limit for each.
        // Eight such runs use up the allowance, which starts only after the first failure.
        let is_soon = if took.is_zero() { hangs.get() <= 9 } else { took * hangs.get() < Duration::from_secs(30) };
        assert!(
            report.departure().is_some() && hangs.get() > 0 && is_soon,
            "{took:?}: {hangs:?}, {:?}",
            report.finding.as_ref().map(|finding| &finding.reading)
        );
    }
}

#[test]
fn a_slow_program_is_tried_on_fewer_boards_and_still_gets_its_step() {
    let names = ["U", "D", "R"];
    let program = program::<Candies, NaiveCandies>(Shape::Plain, &names, |count| count);
    let [quick, slow] = [0, 200].map(|milliseconds| {
        let runs = Cell::new(0);
        let report = hunt(1, |board| {
            runs.update(|runs| runs + 1);
            Run { took: Duration::from_millis(milliseconds), ..program(board) }
        });
        assert!(report.departure().is_some(), "{:?}", report.finding.as_ref().map(|finding| &finding.reading));
        runs.get()
    });
    assert!(2 * slow < quick, "{slow} against {quick}");
}

/// A hunt of a block-move program that is slow past side 60, and whose time goes with the fourth power of the side.
fn report_on_a_slow_one(answer: fn(&BlockMove) -> i64) -> Report<BlockMove> {
    programs::hunt(Plan { cases: 100, isolation: Isolation::Warm, ..programs::plan::<BlockMove>(1) }, &|board| {
        let ending = if board.rows() > 60 { Ending::TimedOut } else { Ending::Exited };
        let took = Duration::from_nanos(250 * board.rows().pow(4) as u64);
        Run { ending, took, stderr: "@time 48\n".repeat(20), ..programs::prints(answer(board)) }
    })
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

fn account<P: Huntable>(report: &Report<P>) -> String {
    report.account(Language::English).into_iter().map(|paragraph| paragraph.text + "\n").collect()
}

#[test]
fn debug_prints_are_told_of_though_they_are_rare_or_flood_other_boards() {
    for floods in [false, true] {
        let runs = Cell::new(0);
        let report = hunt(1, |board: &Candies| {
            runs.update(|runs| runs + 1);
            let text = if board.text() == "3 5\n#####\n#BOR#\n#####\n" { "here\n" } else { "" };
            let ending = if floods && runs.get() % 40 == 0 { Ending::Flooded } else { Ending::Exited };
            Run { output: format!("{text}{}", board.solve(Candies::CAP).answer()), ending, ..Run::default() }
        });
        assert!(account(&report).contains("Only the other text is wrong"), "{}", account(&report));
    }
}

#[test]
fn a_search_for_lines_that_runs_out_of_time_is_said_to() {
    for (milliseconds, is_said) in [(0, false), (900, true)] {
        let report = hunt(1, |board: &Candies| {
            let output = MISCOUNTS[2](board.solve(Candies::CAP).answer()).to_string();
            Run { output, took: Duration::from_millis(milliseconds), ..Run::default() }
        });
        assert_eq!(account(&report).contains("was given up"), is_said, "{}", account(&report));
    }
}
