//! Picks the method for each mode: exact where the position allows, else sampled.

use super::look_ahead::rail_choices;
use super::odds::Odds;
#[cfg(feature = "all-modes")]
use super::pairs;
use super::show_plan::Plan;
use super::simulation::{self, Simulation};
use super::{independent, lone_pony, sample, show_odds, two_riders};
use crate::analysis::thumb::Thumb;
use crate::model::dice::Dice;
use crate::modes::arena::Arena;
#[cfg(feature = "all-modes")]
use crate::modes::pairs::{Pairs, PairsChoice};
use crate::modes::race::Race;
use crate::modes::rails::SetRail;
use crate::modes::rules::Position;
use crate::modes::show::{Risk, Show};
use crate::modes::steeple::{NoChoice, Steeple};
use crate::modes::team::{self, TeamRide};

/// How a mode is solved. Odds and champion have no default, so a new mode cannot get another's by mistake.
pub(in crate::analysis) trait Solve: Thumb {
    /// Asked after the opening and before the end.
    fn odds(arena: &Arena, position: &Position<Self>) -> Odds;

    /// Asked only in a phase that is a choice.
    fn champion(arena: &Arena, position: &Position<Self>) -> Self::Choice;

    fn simulate(arena: &Arena, start: &Position<Self>, games: usize, dice: Dice) -> Simulation {
        simulation::by_the_rules(arena, start, games, dice)
    }
}

impl Solve for Race {
    fn odds(arena: &Arena, position: &Position<Self>) -> Odds {
        if !position.own.resets {
            return Odds::exact(arena, independent::chances(arena, position));
        }
        match two_riders::chances(arena, position) {
            Some(win) => Odds::exact(arena, win),
            None if position.phase.is_choice() => sample::win_odds(arena, &rail_to_win(arena, position).1),
            None => sample::win_odds(arena, position),
        }
    }

    fn champion(arena: &Arena, position: &Position<Self>) -> SetRail {
        two_riders::choose(arena, position).unwrap_or_else(|| rail_to_win(arena, position).0)
    }
}

fn rail_to_win(arena: &Arena, position: &Position<Race>) -> (SetRail, Position<Race>) {
    sample::search(arena, rail_choices(arena, position), |end| end.winners.has(position.rider).into())
}

impl Solve for TeamRide {
    fn odds(arena: &Arena, position: &Position<Self>) -> Odds {
        if !position.own.resets {
            return Odds::team(arena, team::final_score(arena, position) as f64);
        }
        if arena.riders == 1 {
            return Odds::team(arena, lone_pony::expected_score(arena, position));
        }
        let chosen = if position.phase.is_choice() { rail_to_score(arena, position).1 } else { *position };
        sample::score_odds(arena, &chosen, |end| end.own.score)
    }

    fn champion(arena: &Arena, position: &Position<Self>) -> SetRail {
        if arena.riders == 1 { lone_pony::choose(arena, position) } else { rail_to_score(arena, position).0 }
    }
}

fn rail_to_score(arena: &Arena, position: &Position<TeamRide>) -> (SetRail, Position<TeamRide>) {
    sample::search(arena, rail_choices(arena, position), |end| end.own.score)
}

impl Solve for Show {
    fn odds(arena: &Arena, position: &Position<Self>) -> Odds {
        Odds::exact(arena, show_odds::chances(arena, position))
    }

    fn champion(arena: &Arena, position: &Position<Self>) -> Risk {
        Plan::new(arena, position).choose(position)
    }
}

impl Solve for Steeple {
    fn odds(arena: &Arena, position: &Position<Self>) -> Odds {
        Odds::exact(arena, independent::chances(arena, position))
    }

    fn champion(_: &Arena, _: &Position<Self>) -> NoChoice {
        unreachable!()
    }

    fn simulate(arena: &Arena, start: &Position<Self>, games: usize, dice: Dice) -> Simulation {
        simulation::by_table(arena, start, games, dice)
    }
}

#[cfg(feature = "all-modes")]
impl Solve for Pairs {
    fn odds(arena: &Arena, position: &Position<Self>) -> Odds {
        pairs::odds(arena, position)
    }

    fn champion(arena: &Arena, position: &Position<Self>) -> PairsChoice {
        pairs::choose(arena, position)
    }
}
