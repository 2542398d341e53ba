//! Block move as Programmers sets it.

use gridjudge_solver::block_move::WALL;
use gridjudge_solver::{BlockMove, Move, Robot, RobotMove};
use gridjudge_words::{Message, causes};

use super::contest::{Contest, Site};
use super::pieces::{Pieces, Place, Point};

causes! {
    enum Words {
        Robot { a: Point, b: Point } = "block-move-robot",
        Slide { way: &'static str } = "block-move-slide",
        Turn { name: &'static str } = "block-move-turn",
        Legend = "block-move-legend",
    }
}

const SLIDES: [(RobotMove, (i64, i64)); 4] =
    [(RobotMove::Up, (-1, 0)), (RobotMove::Down, (1, 0)), (RobotMove::Left, (0, -1)), (RobotMove::Right, (0, 1))];

fn is_slide(chosen: RobotMove) -> bool {
    SLIDES.iter().any(|&(slide, _)| slide == chosen)
}

impl Contest for BlockMove {
    const SITE: Site = Site::Programmers;
    const LINES_TELL_BOARDS_APART: bool = false;
    const LINKED_CELLS: (u8, &'static [u8]) = (WALL, &[]);
}

impl Pieces for BlockMove {
    const IS_ONE_PIECE: bool = true;
    const STARTS_ANYWHERE: bool = false;
    const CAN_FALL: bool = false;
    const NAMES: [&str; 2] = ["a", "b"];
    const MARKS: [char; 2] = ['@'; 2];

    fn place(&self, robot: Robot) -> Place {
        [robot.a.into(), robot.b.into()]
    }

    fn position(&self, [a, b]: Place) -> Option<Robot> {
        let free = |point: Point| point.on(self).filter(|&cell| !self.is_wall(cell));
        matches!(a.way_to(b), (0, 1) | (1, 0)).then_some(Robot::new(free(a)?, free(b)?))
    }

    fn meant(&self, [a, b]: Place, to: Place) -> Option<RobotMove> {
        let turned = |pivot: Point, swinging, sign: i64| {
            let (down, right) = pivot.way_to(swinging);
            let landing = pivot.moved((sign * right, -sign * down));
            [pivot.min(landing), pivot.max(landing)]
        };
        let turns = [
            (RobotMove::AClockwise, turned(a, b, 1)),
            (RobotMove::ACounterClockwise, turned(a, b, -1)),
            (RobotMove::BClockwise, turned(b, a, 1)),
            (RobotMove::BCounterClockwise, turned(b, a, -1)),
        ];
        let slides = SLIDES.map(|(slide, way)| (slide, [a.moved(way), b.moved(way)]));
        slides.into_iter().chain(turns).find(|&(_, place)| place == to).map(|(chosen, _)| chosen)
    }

    fn name(&self, [a, b]: Place) -> Message {
        Words::Robot { a, b }.into()
    }

    fn name_move(chosen: RobotMove) -> Message {
        if is_slide(chosen) { Words::Slide { way: chosen.name() } } else { Words::Turn { name: chosen.name() } }.into()
    }

    fn legend(moves: &[RobotMove]) -> Option<Message> {
        (!moves.iter().copied().all(is_slide)).then(|| Words::Legend.into())
    }
}
