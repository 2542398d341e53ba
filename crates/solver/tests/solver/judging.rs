//! Verdicts and hints, against the naive rules.

use gridjudge_solver::judge::{Submission, hint, judge};
use gridjudge_solver::{BlockMove, Candies, Cap, Move, Puzzle, State, Stop};
use gridjudge_testing::boards::{self, board, for_all};
use gridjudge_testing::naive::{Naive, NaiveCandies, NaiveRobot, Status};

type Ruling = Option<(&'static str, Option<usize>)>;

fn naive_ruling(naive: &impl Naive, shortest: Option<usize>, cap: usize, moves: &[&str]) -> Ruling {
    let mut pieces = naive.start();
    for (index, name) in moves.iter().enumerate() {
        if naive.status(pieces) == Status::Won {
            return Some(("moves_after_goal", Some(index)));
        }
        let Some(next) = naive.play(pieces, name) else { return Some(("illegal_move", Some(index))) };
        if naive.status(next) == Status::Lost {
            return Some(("blue_escaped", Some(index)));
        }
        pieces = next;
    }
    let checks = [
        (naive.status(pieces) != Status::Won, "goal_not_reached"),
        (moves.len() > cap, "over_limit"),
        (Some(moves.len()) != shortest, "not_shortest"),
    ];
    checks.into_iter().find(|check| check.0).map(|(_, reason)| (reason, None))
}

fn every_sequence<P: Puzzle, N: Naive>(rows: &[String], longest: u32, cap: usize) {
    let (board, naive) = (board::<P>(rows), N::new(rows));
    let (expected, shortest) = (board.solve(Cap::AtMost(cap)), naive.distance(naive.start()));
    let kinds = N::MOVES.len();
    for (length, code) in (0..=longest).flat_map(|length| (0..kinds.pow(length)).map(move |code| (length, code))) {
        let picks = || (0..length).map(|place| code / kinds.pow(place) % kinds);
        let names: Vec<&str> = picks().map(|pick| N::MOVES[pick]).collect();
        let submission = Submission::Moves { moves: picks().map(|pick| P::Move::ALL[pick]).collect(), answer: None };
        let ruling = judge(&board, &expected, &submission).err().map(|fault| (fault.reason.name(), fault.failed_move));
        assert_eq!(ruling, naive_ruling(&naive, shortest, cap, &names), "{rows:?} {names:?}");
    }
}

#[test]
fn every_short_sequence_gets_the_first_reason_that_holds() {
    for_all(120, boards::candies(2..=5), |rows| every_sequence::<Candies, NaiveCandies>(&rows, 5, 3));
    for_all(30, boards::block_move(2..=4), |rows| every_sequence::<BlockMove, NaiveRobot>(&rows, 5, usize::MAX));
}

fn follow_hints<P: Puzzle, N: Naive>(rows: &[String]) {
    let (board, naive) = (board::<P>(rows), N::new(rows));
    let (mut played, mut pieces) = (Vec::new(), naive.start());
    loop {
        let hint = hint(&board, &played, P::CAP, &Stop::default()).unwrap().unwrap();
        assert_eq!(hint.remaining, naive.distance(pieces));
        if !P::CAP.allows(played.len() + 1) && naive.status(pieces) == Status::Playing {
            assert!(hint.state == State::Lost && hint.options.is_empty());
            return;
        }
        let legal = N::MOVES.iter().filter(|_| naive.status(pieces) == Status::Playing);
        let mut options: Vec<_> =
            legal.filter_map(|&name| Some((name, naive.distance(naive.play(pieces, name)?)))).collect();
        options.sort_by_key(|(_, remaining)| remaining.unwrap_or(usize::MAX));
        assert_eq!(
            hint.options.iter().map(|option| (option.chosen.name(), option.remaining)).collect::<Vec<_>>(),
            options
        );
        if hint.state == State::Won || hint.remaining.is_none() {
            assert_eq!(hint.remaining.map(|_| played.len()), naive.distance(naive.start()));
            return;
        }
        played.push(hint.options[0].chosen);
        pieces = naive.play(pieces, options[0].0).unwrap();
    }
}

#[test]
fn hints_give_true_distances_and_the_first_wins_soonest() {
    for_all(400, boards::candies(2..=9), |rows| follow_hints::<Candies, NaiveCandies>(&rows));
    for_all(200, boards::block_move(2..=8), |rows| follow_hints::<BlockMove, NaiveRobot>(&rows));
}
