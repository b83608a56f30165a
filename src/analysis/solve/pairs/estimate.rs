//! A rider's chance in Pairs, from the turns that each of the two would need alone.
//!
//! A rider alone who plans for every rail plays badly, because the rival changes most of them first. So this blends
//! a short and a long sight, and then allows for who will meet each rail first. The weights are a least-squares fit
//! to the exact chances on five courses of 16 to 34 spaces.

use crate::analysis::solve::tables::blocks::rails_code;
use crate::analysis::solve::tables::sides::Side;
use crate::analysis::solve::tables::solo::Solo;
use crate::analysis::solve::tables::steady::{Steady, Turns};
use crate::modes::arena::Arena;
use crate::modes::pairs::Pairs;
use crate::modes::rules::Position;

/// The level that a rail out of sight is taken to have: about the mean of one that has been jumped.
const USUAL_LEVEL: usize = 2;
/// How many rails each plan sees, and its share.
const SIGHTS: [(usize, f64); 2] = [(1, 0.6), (4, 0.4)];

// Turns for each level above the usual, of a rail that is…
/// …the next of the pony behind, which both plans see and so overrate.
const NEXT_RAIL: f64 = -0.11;
/// …the next of the pony ahead.
const LEADERS_RAIL: f64 = 0.12;
/// …before both ponies.
const SHARED_RAIL: f64 = 0.18;
/// …nearer to one of the rival's ponies, which will reset it.
const RIVALS_RAIL: f64 = -0.09;
/// Turns for such a rail, whatever its level: the rival will not leave it as this rider would.
const FOLLOWING: f64 = 0.08;

/// Rails that move widen the variance of the turns by this much of itself, times the hurdles a space.
const RESETTING_VARIANCE: f64 = 1.9;

pub(super) struct Estimate {
    steady: Steady,
    /// One for each of [`SIGHTS`], with its share; none where the rails are fixed.
    plans: Vec<(Solo, f64)>,
}

impl Estimate {
    pub(super) fn new(arena: &Arena, position: &Position<Pairs>) -> Self {
        if !position.own.resets {
            return Self { steady: Steady::solve(arena, position), plans: vec![] };
        }
        let mut usual = *position;
        usual.rails.fill(USUAL_LEVEL);
        let plans = SIGHTS.map(|(sight, share)| (Solo::solve(arena, &usual, sight), share));
        Self { steady: Steady::solve(arena, &usual), plans: plans.into() }
    }

    /// The chance of the seat about to roll, which wins if it needs no more turns than its rival.
    pub(super) fn chance(&self, arena: &Arena, position: &Position<Pairs>) -> f64 {
        let [mover, rival] = [position.rider, 1 - position.rider].map(|seat| Side::of(arena, position, seat));
        let (own, other) =
            (self.turns(arena, position, mover, rival), self.turns(arena, position, rival, mover));
        normal((other.mean - own.mean + 0.5) / (own.variance + other.variance).sqrt())
    }

    fn turns(&self, arena: &Arena, position: &Position<Pairs>, side: Side, rival: Side) -> Turns {
        let steady = self.steady.turns(side);
        if !position.own.resets {
            return steady;
        }
        let code = rails_code(position);
        let alone: f64 = self.plans.iter().map(|(plan, share)| share * plan.turns(side, code)).sum();
        let density = arena.hurdles.len() as f64 / arena.finish as f64;
        Turns {
            mean: alone + allowance(arena, position, side, rival),
            variance: steady.variance * (1.0 + RESETTING_VARIANCE * density),
        }
    }
}

/// The turns that the plans miss, over the rails that `side` has still to jump.
fn allowance(arena: &Arena, position: &Position<Pairs>, side: Side, rival: Side) -> f64 {
    let (next, leaders_next) = (arena.passed(side.behind), arena.passed(side.ahead));
    let when = |holds: bool, turns: f64| if holds { turns } else { 0.0 };
    let for_rail = |hurdle: usize| {
        let nearest = if hurdle >= leaders_next { side.ahead } else { side.behind };
        let follows = [rival.behind, rival.ahead]
            .iter()
            .any(|&space| nearest < space && space <= arena.hurdles[hurdle]);
        let per_level = when(hurdle == next, NEXT_RAIL)
            + when(hurdle == leaders_next && side.ahead > side.behind, LEADERS_RAIL)
            + when(hurdle >= leaders_next, SHARED_RAIL)
            + when(follows, RIVALS_RAIL);
        per_level * (position.rails[hurdle] as f64 - USUAL_LEVEL as f64) + when(follows, FOLLOWING)
    };
    (next..arena.hurdles.len()).map(for_rail).sum()
}

/// The standard normal distribution, to within 0.0003. Unlike `exp`, plain arithmetic is alike on every platform.
fn normal(z: f64) -> f64 {
    let x = z.abs();
    let root = 1.0 + x * (0.196854 + x * (0.115194 + x * (0.000344 + x * 0.019527)));
    let tail = 0.5 / (root * root * root * root);
    if z < 0.0 { tail } else { 1.0 - tail }
}
