//! Rules of thumb: instant, and small enough for the build that the page loads first.

use crate::model::limits::TOP_LEVEL;
#[cfg(feature = "all-modes")]
use crate::model::phase::Phase;
use crate::modes::arena::Arena;
#[cfg(feature = "all-modes")]
use crate::modes::pairs::{Pairs, PairsChoice};
use crate::modes::race::Race;
use crate::modes::rails::SetRail;
use crate::modes::rules::{Position, Rules};
use crate::modes::show::{Risk, Show};
use crate::modes::steeple::{NoChoice, Steeple};
use crate::modes::team::TeamRide;

/// How a mode is ridden without looking ahead. Asked only in a phase that is a choice.
pub(super) trait Thumb: Rules {
    fn novice(arena: &Arena, position: &Position<Self>) -> Self::Choice;

    /// The riders in rollouts, and the champion until the solvers have loaded.
    fn keen(arena: &Arena, position: &Position<Self>) -> Self::Choice {
        Self::novice(arena, position)
    }
}

impl Thumb for Race {
    /// Lowers its own next rail. With none left, raises the last for those behind.
    fn novice(arena: &Arena, position: &Position<Self>) -> SetRail {
        let (next, last) = (arena.passed(position.space()), arena.hurdles.len() - 1);
        SetRail { hurdle: next.min(last), level: if next <= last { 1 } else { TOP_LEVEL } }
    }

    fn keen(arena: &Arena, position: &Position<Self>) -> SetRail {
        let spaces = position.ponies(arena);
        let lead = spaces.iter().copied().max().unwrap_or(0);
        let weigh = |rail: usize, nearest: usize| {
            let rivals_there = spaces.iter().filter(|&&space| space == nearest).count() > 1;
            if nearest == position.space() && !rivals_there {
                ((rail - 1) * 24, 1)
            } else {
                // A rival far behind the leader is hardly worth hindering.
                ((TOP_LEVEL - rail) * 20_usize.saturating_sub(2 * (lead - nearest)).max(1), TOP_LEVEL)
            }
        };
        best_rail(arena, position, weigh)
    }
}

impl Thumb for TeamRide {
    /// Raises its own next rail, or else the last.
    fn novice(arena: &Arena, position: &Position<Self>) -> SetRail {
        SetRail { hurdle: arena.passed(position.space()).min(arena.hurdles.len() - 1), level: TOP_LEVEL }
    }

    fn keen(arena: &Arena, position: &Position<Self>) -> SetRail {
        best_rail(arena, position, |rail, _| (TOP_LEVEL - rail, TOP_LEVEL))
    }
}

impl Thumb for Show {
    /// Goes for it when most faces would clear.
    fn novice(_: &Arena, position: &Position<Self>) -> Risk {
        if position.own.clearing_faces().count() > 3 { Risk::Go } else { Risk::Wait }
    }
}

impl Thumb for Steeple {
    fn novice(_: &Arena, _: &Position<Self>) -> NoChoice {
        unreachable!()
    }
}

#[cfg(feature = "all-modes")]
impl Thumb for Pairs {
    /// Moves the pony that gains the most spaces, or if level the one behind, and lowers that pony's next rail.
    /// With none left it lowers the other pony's, and failing that raises the last for the rival.
    fn novice(arena: &Arena, position: &Position<Self>) -> PairsChoice {
        if position.phase == Phase::Pony {
            let (first, second) = (position.gain(arena, 0), position.gain(arena, 1));
            let second_is_behind = position.space_of(1) < position.space_of(0);
            return PairsChoice::Move(usize::from(second > first || second == first && second_is_behind));
        }
        let next = |pony| arena.passed(position.space_of(pony));
        let (moved, last) = (position.own.moved, arena.hurdles.len() - 1);
        let hurdle = next(if next(moved) <= last { moved } else { 1 - moved });
        PairsChoice::Rail(SetRail {
            hurdle: hurdle.min(last),
            level: if hurdle <= last { 1 } else { TOP_LEVEL },
        })
    }
}

/// Asks who will meet each rail first, since that pony's jump resets it for everyone else.
///
/// From a rail's level and that pony's space, `weigh` gives what there is to gain, and the level that gains it.
fn best_rail<M: Thumb<Choice = SetRail>>(
    arena: &Arena,
    position: &Position<M>,
    weigh: impl Fn(usize, usize) -> (usize, usize),
) -> SetRail {
    let mut best = (0, M::novice(arena, position));
    for (hurdle, &at) in arena.hurdles.iter().enumerate() {
        let behind = position.ponies(arena).iter().copied().filter(|&space| space <= at);
        let Some(nearest) = behind.max() else { continue };
        let (gain, level) = weigh(position.rails[hurdle], nearest);
        if gain > best.0 {
            best = (gain, SetRail { hurdle, level });
        }
    }
    best.1
}
