//! The turns that a rider alone on the course would need to bring two ponies home, with best play.

use super::blocks::{Blocks, Span};
use super::sides::{Side, Sides};
use super::turn::{FACES, Totals, Turn};
use crate::modes::arena::Arena;
use crate::modes::rules::{Position, Rules};

pub(crate) struct Solo {
    sides: Sides,
    blocks: Blocks,
}

impl Solo {
    /// The rider sees `sight` rails on from the pony behind, and takes all others to be as in `start`.
    pub(crate) fn solve<M: Rules>(arena: &Arena, start: &Position<M>, sight: usize) -> Self {
        let sides = Sides::new::<M>(arena, 0);
        let mut solo = Self { sides, blocks: Blocks::new(sides.count()) };
        let (mut turn, mut totals) = (Turn::new(arena, start), Totals::default());
        for (number, side) in sides.iter().enumerate() {
            let first = arena.passed(side.behind);
            let span = Span { first, end: arena.hurdles.len().min(first + sight) };
            solo.solve_side(number, side, span, &mut turn, &mut totals);
        }
        solo
    }

    /// The expected turns of a side that is not home, with the rails of `code`.
    pub(crate) fn turns(&self, side: Side, code: usize) -> f64 {
        let block = self.sides.number(side).and_then(|number| self.blocks.get(number));
        block.expect("every side has a block").value(code).into()
    }

    #[inline(never)]
    fn solve_side(&mut self, number: usize, side: Side, span: Span, turn: &mut Turn, totals: &mut Totals) {
        turn.play(side, span, &|moved| self.blocks.get(self.sides.number(moved)?), totals);
        // A face that moves nothing costs a turn and is thrown again.
        self.blocks.insert(number, span, totals.iter().map(|(left, stuck)| (FACES + left) / (FACES - stuck)));
    }
}
