//! Odds, the champion and simulation. `methods` says which solver serves each mode; the rest are the solvers.

mod independent;
mod lone_pony;
mod look_ahead;
mod methods;
mod odds;
#[cfg(feature = "all-modes")]
mod pairs;
mod sample;
mod show_odds;
mod show_plan;
mod simulation;
mod tables;
mod two_riders;

pub use odds::Odds;
pub use simulation::Simulation;

use crate::model::dice::{Dice, Face};
use crate::model::error::{Error, ErrorCode, Result, unboxed};
use crate::model::limits::{LIMITS, outside};
use crate::model::phase::Phase;
use crate::model::setup::Setup;
use crate::modes::any::{AnyPosition, in_its_mode};
use crate::modes::arena::Arena;
use crate::modes::rules::Position;
use look_ahead::after_roll;
use methods::Solve;

pub(crate) fn odds(arena: &Arena, position: &AnyPosition) -> Odds {
    match position.phase() {
        Phase::Opening => in_its_mode!(position, position => before_the_opening(arena, position)),
        Phase::Over => {
            let state = position.state(arena);
            let win = std::array::from_fn(|seat| f64::from(state.winners.contains(&seat)));
            Odds { score: state.score.map(|score| score as f64), ..Odds::exact(arena, win) }
        }
        _ => in_its_mode!(position, position => Solve::odds(arena, position)),
    }
}

pub(super) fn champion<M: Solve>(arena: &Arena, position: &Position<M>) -> M::Choice {
    M::champion(arena, position)
}

/// Plays `games` games with a novice in every seat. The setup's seed, if it has one, fixes the result.
pub fn simulate(setup: Setup, games: usize) -> Result<Simulation, Error> {
    let setup = unboxed(setup.complete())?;
    if let Some(complaint) = outside(games, 1, LIMITS.games) {
        return Err(*Error::at(ErrorCode::BadArgument, "games", &complaint));
    }
    let arena = Arena::new(&setup);
    let dice = Dice::from_seed(setup.seed.as_deref().unwrap_or_default());
    Ok(
        in_its_mode!(&AnyPosition::start(&setup, &arena), start => Solve::simulate(&arena, start, games, dice)),
    )
}

/// All seats are alike before the first move, so one starter's odds are turned round the table.
fn before_the_opening<M: Solve>(arena: &Arena, position: &Position<M>) -> Odds {
    let riders = arena.riders;
    let started = M::odds(arena, &after_roll(arena, &Position { rider: 0, ..*position }, Face::Horseshoe));
    if started.score.is_some() {
        // A team wins together, whoever starts.
        return started;
    }
    let miss = 5.0_f64 / 6.0;
    let mut win = vec![0.0; riders];
    for wait in 0..riders {
        let starts = miss.powi(wait as i32) * (1.0 - miss) / (1.0 - miss.powi(riders as i32));
        for (order, chance) in started.win.iter().enumerate() {
            win[(position.rider + wait + order) % riders] += starts * chance;
        }
    }
    Odds { win, ..started }
}
