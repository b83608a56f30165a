//! Pairs: exact once the rest of the game fits a table, and until then an estimate, made one roll ahead.
//!
//! The champion and the odds use the same figure, so no choice has better odds than the champion's. Nothing is
//! sampled, and the tables depend on the course and options alone, so a position has one answer on every device.

mod estimate;

use super::look_ahead::{after_choice, after_roll, best, die, distinct_rails};
use super::odds::Odds;
use super::tables::blocks::Span;
use super::tables::duel::{Duel, Layout};
use super::tables::kept;
use super::tables::sides::{Side, Sides};
use crate::model::limits::MAX_HURDLES;
use crate::model::phase::Phase;
use crate::modes::arena::Arena;
use crate::modes::pairs::{Pairs, PairsChoice};
use crate::modes::rules::{Position, Rules};
use estimate::Estimate;

/// The rolls to look ahead. A second would not fit a choice of rail into 2 ms.
const ROLLS_AHEAD: usize = 1;
/// These keep the exact table quick to make. The sides are those of the last 18 spaces.
const MOST_SIDES: usize = 189;
const MOST_ENTRIES: usize = 1_000_000;
/// At even odds, 19 estimates in 20 are this near the truth, on courses small enough to know it.
const MARGIN: f64 = 0.06;

pub(super) fn odds(arena: &Arena, position: &Position<Pairs>) -> Odds {
    with_judge(arena, position, |judge| {
        let first = judge.chance(arena, position, 0, ROLLS_AHEAD);
        let odds = Odds::exact(arena, [first, 1.0 - first, 0.0, 0.0]);
        if position.spaces.iter().all(|&space| space >= judge.exact_from) {
            return odds;
        }
        // The error shrinks as a game is decided, though never to nothing.
        let doubt = (4.0 * first * (1.0 - first)).max(0.01).sqrt();
        Odds { exact: false, margin: MARGIN * doubt, ..odds }
    })
}

pub(super) fn choose(arena: &Arena, position: &Position<Pairs>) -> PairsChoice {
    with_judge(arena, position, |judge| judge.best_choice(arena, position, ROLLS_AHEAD).0)
}

fn with_judge<T>(arena: &Arena, position: &Position<Pairs>, ask: impl Fn(&Judge) -> T) -> T {
    let ask = |judge: &Judge| (judge.fixed_rails == fixed_rails(position)).then(|| ask(judge));
    kept::ask(arena, ask).unwrap_or_else(|| {
        kept::replace(arena, || Judge::new(arena, position));
        kept::ask(arena, ask).expect("the judge was made for this game")
    })
}

fn fixed_rails(position: &Position<Pairs>) -> Option<[usize; MAX_HURDLES]> {
    (!position.own.resets).then_some(position.rails)
}

/// Weighs the positions of all games on one course with the same `fixed_rails`.
struct Judge {
    fixed_rails: Option<[usize; MAX_HURDLES]>,
    /// `ending` covers all positions with no pony behind this space.
    exact_from: usize,
    ending: Duel,
    estimate: Estimate,
}

impl Judge {
    fn new(arena: &Arena, position: &Position<Pairs>) -> Self {
        let end = if position.own.resets { arena.hurdles.len() } else { 0 };
        let spans = |one: Side, other: Side| {
            Some(Span { first: arena.passed(one.behind.min(other.behind)).min(end), end })
        };
        let layout = |from| Layout { sides: Sides::new::<Pairs>(arena, from), spans };
        let too_large =
            |&from: &usize| layout(from).sides.count() > MOST_SIDES || !layout(from).fits(MOST_ENTRIES);
        let exact_from = Vec::from_iter(0..arena.finish).partition_point(too_large);
        Self {
            fixed_rails: fixed_rails(position),
            exact_from,
            ending: Duel::solve(arena, position, &layout(exact_from)),
            estimate: Estimate::new(arena, position),
        }
    }

    /// The chance of `seat`, looking `rolls` ahead where it is not known.
    fn chance(&self, arena: &Arena, position: &Position<Pairs>, seat: usize, rolls: usize) -> f64 {
        let rider = position.rider;
        let riders_chance = match position.phase {
            Phase::Over => position.winners.has(rider).into(),
            Phase::Roll => self.ending.chance(arena, position).unwrap_or_else(|| {
                let Some(rolls) = rolls.checked_sub(1) else { return self.estimate.chance(arena, position) };
                let after = |&face| self.chance(arena, &after_roll(arena, position, face), rider, rolls);
                die::<Pairs>().iter().map(after).sum::<f64>() / 6.0
            }),
            _ => self.best_choice(arena, position, rolls).1,
        };
        if seat == rider { riders_chance } else { 1.0 - riders_chance }
    }

    fn best_choice(&self, arena: &Arena, position: &Position<Pairs>, rolls: usize) -> (PairsChoice, f64) {
        let weigh = |choice| {
            (choice, self.chance(arena, &after_choice(arena, position, choice, None), position.rider, rolls))
        };
        if position.phase == Phase::Pony {
            return best(Pairs::choices(arena, position).map(weigh));
        }
        let rails = || {
            Pairs::choices(arena, position).filter_map(|choice| match choice {
                PairsChoice::Rail(rail) => Some(rail),
                PairsChoice::Move(_) => None,
            })
        };
        let landed = position.space_of(position.own.moved);
        best(distinct_rails(arena, position, landed, rails).map(PairsChoice::Rail).map(weigh))
    }
}
