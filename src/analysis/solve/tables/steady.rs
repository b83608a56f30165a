//! How long a rider alone on the course takes, and how much that varies, if the rails never move.

use super::blocks::rails_code;
use super::moves::throws;
use super::sides::{Side, Sides};
use crate::modes::arena::Arena;
use crate::modes::rules::{Position, Rules};

/// The turns still to ride, for a rider who keeps their mean low.
#[derive(Clone, Copy, Default)]
pub(crate) struct Turns {
    pub(crate) mean: f64,
    pub(crate) variance: f64,
}

pub(crate) struct Steady {
    sides: Sides,
    /// By the side's number.
    turns: Vec<Turns>,
}

impl Steady {
    /// With the rails of `start`.
    pub(crate) fn solve<M: Rules>(arena: &Arena, start: &Position<M>) -> Self {
        let (throws, code) = (throws(arena, start), rails_code(start));
        let mut steady = Self { sides: Sides::new::<M>(arena, 0), turns: Vec::new() };
        for side in steady.sides.iter() {
            let after = |face: usize| {
                let moves = [side.behind, side.ahead].into_iter().filter_map(|space| {
                    let to = throws.get(space)?[face].with_rails(code).to;
                    (to > space).then(|| steady.turns(side.moved(space, to)))
                });
                moves.min_by(|one, other| one.mean.total_cmp(&other.mean))
            };
            let turns = one_turn_before([0, 1, 2, 3, 4, 5].map(after));
            steady.turns.push(turns);
        }
        steady
    }

    pub(crate) fn turns(&self, side: Side) -> Turns {
        self.sides.number(side).map_or_else(Turns::default, |number| self.turns[number])
    }
}

/// From what follows each face, or nothing for one that moves no pony: a wait for a face that does, and then the rest.
fn one_turn_before(after: [Option<Turns>; 6]) -> Turns {
    let moves = || after.iter().flatten();
    let count = moves().count() as f64;
    let rest = moves().map(|turns| turns.mean).sum::<f64>() / count;
    let squares = moves().map(|turns| turns.variance + turns.mean * turns.mean).sum::<f64>() / count;
    let wait = after.len() as f64 / count;
    Turns { mean: wait + rest, variance: wait * (wait - 1.0) + squares - rest * rest }
}
