//! Advice, odds and simulation. Each sees only the rules and a position, never a game's dice, and is
//! bounded by work rather than by the clock, so that its results repeat.

mod thumb;

#[cfg(feature = "analysis")]
mod solve;
#[cfg(feature = "analysis")]
pub(crate) use solve::odds;
#[cfg(feature = "analysis")]
pub use solve::{Odds, Simulation, simulate};

#[cfg(feature = "analysis")]
use solve::champion;
#[cfg(not(feature = "analysis"))]
use thumb::keen as champion;

use crate::action::Action;
use crate::rules::{Position, Rules};
use crate::setup::Bot;
use crate::state::Phase;

/// An answer in the phases `Rail` and `Risk`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    Rail { hurdle: usize, level: usize },
    Wait,
    Go,
}

pub(crate) fn advice(rules: &Rules, position: &Position, bot: Bot) -> Action {
    if !matches!(position.phase, Phase::Rail | Phase::Risk) {
        return Action::ROLL;
    }
    let choice = match bot {
        Bot::Novice => thumb::novice(rules, position),
        Bot::Champion => champion(rules, position),
    };
    match choice {
        Choice::Rail { hurdle, level } => Action::SetRail { hurdle, level },
        Choice::Wait => Action::Wait,
        Choice::Go => Action::GO,
    }
}
