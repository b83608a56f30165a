//! Two riders' chances with best play, exactly: in the race, and towards the end of Pairs.

use super::blocks::{Blocks, Span, rails_code};
use super::sides::{Side, Sides};
use super::turn::{FACES, Totals, Turn};
use crate::modes::arena::Arena;
use crate::modes::rules::{Position, Rules};

/// The blocks' worth of room that filling a table works in, at most.
const WORKING_BLOCKS: usize = 5;

/// What a table is to hold.
pub(crate) struct Layout<Spans> {
    pub(crate) sides: Sides,
    /// The rails that can differ when two sides stand so, in either order; none if they never do.
    pub(crate) spans: Spans,
}

impl<Spans: Fn(Side, Side) -> Option<Span>> Layout<Spans> {
    /// Whether the table, and the room to fill it, take no more than this many entries.
    pub(crate) fn fits(&self, most: usize) -> bool {
        let (mut entries, mut largest) = (0, 0);
        self.meetings().all(|(_, _, span)| {
            entries += 2 * span.settings();
            largest = span.settings().max(largest);
            entries + WORKING_BLOCKS * largest <= most
        })
    }

    /// Each two sides once, after all that they can lead to.
    fn meetings(&self) -> impl Iterator<Item = (Side, Side, Span)> {
        self.sides.iter().enumerate().flat_map(move |(number, one)| {
            let others = self.sides.iter().take(number + 1);
            others.filter_map(move |other| Some((one, other, (self.spans)(one, other)?)))
        })
    }
}

/// The chances of the side that is about to roll.
pub(crate) struct Duel {
    sides: Sides,
    /// The code of the rails that a block has no entries for.
    assumed: usize,
    blocks: Blocks,
}

impl Duel {
    /// The rails of `root` hold wherever the layout leaves them out.
    pub(crate) fn solve<M: Rules>(
        arena: &Arena,
        root: &Position<M>,
        layout: &Layout<impl Fn(Side, Side) -> Option<Span>>,
    ) -> Self {
        let sides = layout.sides;
        let mut duel = Self { sides, assumed: rails_code(root), blocks: Blocks::new(sides.count().pow(2)) };
        let mut turn = Turn::new(arena, root);
        let mut totals = Default::default();
        for (one, other, span) in layout.meetings() {
            duel.solve_meeting([one, other], span, &mut turn, &mut totals);
        }
        duel
    }

    /// The chance of the seat about to roll, if this table covers the position.
    pub(crate) fn chance<M: Rules>(&self, arena: &Arena, position: &Position<M>) -> Option<f64> {
        let [mover, rival] = [position.rider, 1 - position.rider].map(|seat| Side::of(arena, position, seat));
        let (block, code) = (self.blocks.get(self.number(mover, rival)?)?, rails_code(position));
        let beyond = block.span.beyond();
        (beyond.setting(code) == beyond.setting(self.assumed)).then(|| block.value(code).into())
    }

    fn number(&self, mover: Side, rival: Side) -> Option<usize> {
        Some(self.sides.number(mover)? * self.sides.count() + self.sides.number(rival)?)
    }

    #[inline(never)]
    fn solve_meeting(&mut self, sides: [Side; 2], span: Span, turn: &mut Turn, totals: &mut [Totals; 2]) {
        for mover in 0..2 {
            let after = |moved| self.blocks.get(self.number(sides[1 - mover], moved)?);
            turn.play(sides[mover], span, &after, &mut totals[mover]);
        }
        for mover in 0..2 {
            let number = self.number(sides[mover], sides[1 - mover]).expect("both sides are listed");
            if self.blocks.get(number).is_none() {
                let both = totals[mover].iter().zip(totals[1 - mover].iter());
                self.blocks.insert(number, span, both.map(|(own, rival)| chance(own, rival)));
            }
        }
    }
}

/// Both riders may be stuck, so each one's chance depends on the other's: this solves those two linear equations.
fn chance((left, stuck): (f32, f32), (rival_left, rival_stuck): (f32, f32)) -> f32 {
    (FACES * (FACES - left) - stuck * (FACES - rival_left)) / (FACES * FACES - stuck * rival_stuck)
}
