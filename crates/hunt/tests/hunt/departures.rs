//! Reading a program's queue, on block-move searches that run within the test.

use gridjudge_hunt::{NoStep, Place, Plan, Reading, Report, Run};
use gridjudge_solver::{BlockMove, Puzzle};
use gridjudge_testing::programs::{self, Bug, Layout, is_free, robot_search};

const LAYOUTS: [Layout; 4] = [
    |[a, b], time| format!("{} {} {} {} {time}", a.row, a.col, b.row, b.col),
    |[a, b], time| format!("({time}, [{}, {}], [{}, {}])", b.col + 1, a.col + 1, b.row + 1, a.row + 1),
    |[a, b], time| format!("7 {} {} {} {time}", a.col, a.row, i64::from(a.row == b.row)),
    |[a, b], _| format!("{} {}", a.row * 101 + a.col, b.row * 101 + b.col),
];

fn hunt(bug: Bug, layout: Layout) -> Report<BlockMove> {
    hunt_with(|board| robot_search(board, bug, layout))
}

fn hunt_with(program: impl Fn(&BlockMove) -> Run) -> Report<BlockMove> {
    programs::hunt(Plan { cases: 100, ..programs::plan::<BlockMove>(1) }, &program)
}

#[test]
fn an_illegal_turn_is_shown_with_its_line_in_any_layout() {
    for layout in LAYOUTS {
        let report = hunt(Bug::SweepsWalls, layout);
        let (step, board) = (report.departure().unwrap(), &report.finding.as_ref().unwrap().trial.board);
        let moved = |from: Place, to: Place| from.into_iter().find(|point| !to.contains(point)).unwrap();
        let (left, landing) = (moved(step.from, step.to), moved(step.to, step.from));
        let pivot = step.from.into_iter().find(|&point| point != left).unwrap();
        assert!(step.line() == Some(22) && !is_free(board, left.moved(pivot.way_to(landing))), "{step:?}");
        assert!(step.words(board).to_string().contains("would sweep through the wall"));
    }
}

#[test]
fn a_missing_step_is_legal_and_was_never_taken_up() {
    let report = hunt(Bug::NeverUp, LAYOUTS[3]);
    let (step, board) = (report.departure().unwrap(), &report.finding.as_ref().unwrap().trial.board);
    assert!(!step.is_illegal() && step.to[0].row < step.from[0].row, "{step:?}");
    assert!(step.to.iter().all(|&point| is_free(board, point)));
    assert!(
        !robot_search(board, Bug::NeverUp, LAYOUTS[3]).stderr.contains(&format!("@pop {}\n", LAYOUTS[3](step.to, 0)))
    );
}

#[test]
fn a_turn_that_two_other_moves_make_up_for_is_shown_as_reached_late() {
    let report = hunt(Bug::OnePivot, LAYOUTS[0]);
    let (step, board) = (report.departure().unwrap(), &report.finding.as_ref().unwrap().trial.board);
    assert!(step.to.contains(&step.from[1]) && !step.to.contains(&step.from[0]), "{step:?}");
    assert!(step.words(board).to_string().contains(&format!("first reaches it after {} moves", step.depth + 2)));
}

#[test]
fn a_right_search_that_miscounts_has_no_step_blamed() {
    for (bug, layout) in [(Bug::CountsOneMore, LAYOUTS[1]), (Bug::CountsOneLess, LAYOUTS[2])] {
        let report = hunt(bug, layout);
        assert!(report.departure().is_none() && report.observations.iter().any(|seen| seen.code == "steps_right"));
    }
}

#[test]
fn numbers_that_fit_no_layout_are_quoted_and_give_no_step() {
    // The first cell alone, and a constant that could pass for a direction.
    let report = hunt(Bug::SweepsWalls, |[a, _], time| format!("{} {} 7 {time}", a.row, a.col));
    assert_eq!(report.finding.unwrap().reading, Reading::NoStep(NoStep::NoLayout));
    let quoted = report.observations.iter().find(|seen| seen.code == "queued_first").unwrap().message.to_string();
    assert!(quoted.contains("items:\n  (0, 0, 7, 0)\n  (") && quoted.contains(", 7, 1) on line 11"), "{quoted}");
}

#[test]
fn the_steps_of_the_files_own_test_on_another_board_are_not_blamed() {
    let sample = BlockMove::parse("00011\n00010\n01011\n11001\n00000").unwrap();
    let report = hunt_with(|board| {
        let [test, run] = [&sample, board].map(|board| robot_search(board, Bug::CountsOneLess, LAYOUTS[0]));
        Run { stderr: format!("{}@push 0 0 0 1 0\n{}", test.stderr, run.stderr), ..run }
    });
    assert!(report.finding.is_some() && report.departure().is_none());
}

#[test]
fn a_marker_among_the_positions_is_passed_over() {
    let report = hunt_with(|board| {
        let run = robot_search(board, Bug::SweepsWalls, LAYOUTS[0]);
        Run { stderr: run.stderr.replace("\n@pop", "\n@pop -1\n@push -1\n@pop"), ..run }
    });
    assert_eq!(report.departure().unwrap().line(), Some(22));
}

#[test]
fn a_search_whose_start_is_never_queued_is_not_read_by_its_other_numbers() {
    // Its count of moves starts at 1, as the robot's second column does, and grows as if the robot slid right.
    let layout: Layout = |[a, b], time| format!("{} {} {} {time}", a.row, a.col, i64::from(a.col == b.col));
    let report = hunt_with(|board| {
        let run = robot_search(board, Bug::NeverUp, layout);
        Run { stderr: run.stderr.split_once('\n').unwrap().1.into(), ..run }
    });
    assert_eq!(report.finding.unwrap().reading, Reading::NoStep(NoStep::NoLayout));
}

#[test]
fn a_direction_and_a_count_of_moves_are_not_read_as_a_cell() {
    // Its rows count from 1 and its columns from 0, so that no true reading has it set out from the start.
    let layout: Layout = |[a, b], time| format!("{} {} {} {time}", a.row + 1, a.col, i64::from(a.col == b.col));
    assert!(hunt(Bug::OnePivot, layout).departure().is_none());
}

#[test]
fn a_search_that_sets_out_one_cell_too_far_is_not_taken_to_hold_its_other_end() {
    let layout: Layout = |[a, b], time| format!("{} {} {} {time}", a.row, a.col, i64::from(a.col == b.col));
    let report = hunt(Bug::StartsOnTheRight, layout);
    assert_eq!(report.finding.unwrap().reading, Reading::NoStep(NoStep::NoLayout));
}
