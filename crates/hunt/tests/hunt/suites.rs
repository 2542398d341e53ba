//! Seeded suites.

use std::collections::HashSet;

use gridjudge_hunt::Contest;
use gridjudge_hunt::cases::Generate;
use gridjudge_hunt::cases::suite::{self, Case, Exam};
use gridjudge_hunt::mistakes::{Behaviour, Style};
use gridjudge_solver::{BlockMove, Candies, Stop};

fn seeded<P: Generate>(seed: u64) -> Vec<Case<P>> {
    suite::seeded(seed, &Stop::default()).unwrap()
}

/// A constant scores nothing, a table next to nothing, and a mistake in one rule keeps part of the mark.
fn check_scores<P: Contest>(fixed: &[Case<P>], cases: &[Case<P>], one_rule: &[&str]) {
    for &(problem, variant) in P::PROBLEMS {
        let exam = Exam::new(cases.to_vec(), variant);
        let number = |board: &P| variant.number(board.solve(variant.cap).answer());
        let right: Vec<i64> = cases.iter().map(|case| number(&case.board)).collect();
        let score = |answer: &dyn Fn(&P) -> Behaviour| {
            let passes =
                cases.iter().zip(&right).map(|(case, &right)| answer(&case.board) == Behaviour::Answers(right));
            suite::score(&exam.marks(&passes.collect::<Vec<_>>()))
        };
        assert!(right.iter().all(|&constant| score(&|_| Behaviour::Answers(constant)) == 0), "{problem}");
        assert!(
            (0..100)
                .all(|failed| suite::score(&exam.marks(&(0..100).map(|nth| nth != failed).collect::<Vec<_>>())) < 100)
        );
        let texts: Vec<String> = fixed.iter().map(|case| case.board.text()).collect();
        let nearest = |board: &P| {
            let text = board.text();
            let distance = |own: &str| {
                own.len().abs_diff(text.len()) + own.bytes().zip(text.bytes()).filter(|(a, b)| a != b).count()
            };
            Behaviour::Answers(number(&fixed[(0..100).min_by_key(|&nth| distance(&texts[nth])).unwrap()].board))
        };
        assert!(score(&nearest) <= 10, "{problem}");
        let of_model =
            |flaw| score(&|board| board.run_flawed(flaw, Style::nth(0), variant.cap).behaviour.printed_for(variant));
        assert_eq!(of_model(None), 100);
        // With no limit, or with only a yes or a no, some are no mistake on these boards.
        for flaw in P::flaws().filter(|&flaw| one_rule.contains(&P::id_of(flaw)) && problem == P::PROBLEMS[0].0) {
            assert!((15..=97).contains(&of_model(Some(flaw))), "{flaw:?}: {}", of_model(Some(flaw)));
        }
    }
}

fn check_seeds<P: Contest>(one_rule: &[&str]) {
    let suites = [suite::cases::<P>(), seeded(1), seeded(2)];
    let texts = suites.each_ref().map(|suite| suite.iter().map(|case| case.board.text()).collect::<HashSet<_>>());
    for (one, other) in [(0, 1), (0, 2), (1, 2)] {
        assert_eq!(texts[other].len(), 100);
        assert!(texts[one].intersection(&texts[other]).count() <= 20);
    }
    let answers =
        suites.each_ref().map(|suite| suite.iter().map(|case| case.board.solve(P::CAP).answer()).collect::<Vec<_>>());
    let exposes = |nth: usize, flaw, style| {
        let is_wrong = |(case, &answer): (&Case<P>, &i64)| {
            case.board.run_flawed(Some(flaw), style, P::CAP).behaviour != Behaviour::Answers(answer)
        };
        suites[nth].iter().zip(&answers[nth]).filter(|(case, _)| case.board.rows() <= 40).any(is_wrong)
    };
    let count = |nth: usize, answer| answers[nth].iter().filter(|&&own| own == answer).count();
    for nth in [1, 2] {
        assert!(suites[nth].iter().all(|case| case.board.is_original()));
        assert_eq!((count(nth, -1), count(nth, 10) > 0), (count(0, -1), true));
        let mut public = suites[nth].iter().map(|case| &case.board).filter(|board| texts[0].contains(&board.text()));
        assert!(public.all(|board| board.grid().cells().len() <= suites[0][0].board.grid().cells().len()));
        check_scores(&suites[0], &suites[nth], one_rule);
        assert!(answers[nth].iter().zip(&answers[0]).filter(|(own, fixed)| own == fixed).count() < 50);
        for flaw in P::flaws() {
            for style in suites[0][0].board.styles(flaw) {
                assert!(exposes(nth, flaw, style) || !exposes(0, flaw, style), "{flaw:?} {style:?}");
            }
        }
        for mistake in P::mistakes() {
            assert!(suites[nth].iter().any(|case| case.catches.contains(&mistake.id)), "{}", mistake.id);
        }
    }
}

#[test]
fn a_seeded_candies_suite_is_its_own_and_exposes_all_that_the_fixed_one_does() {
    check_seeds::<Candies>(&[
        "accepts-eleven",
        "stops-at-nine",
        "ignores-cap",
        "wins-although-blue-falls",
        "red-blocks-exit",
        "candies-overlap",
        "wrong-candy-backs-off",
    ]);
}

#[test]
fn a_seeded_block_move_suite_is_its_own_and_exposes_all_that_the_fixed_one_does() {
    check_seeds::<BlockMove>(&[
        "distance-overflows-byte",
        "corner-not-checked",
        "one-corner-not-checked",
        "only-right-and-down",
    ]);
}
