//! Picks the method for each mode: exact where the position allows, else sampled.

mod duel;
mod independent;
mod lone_pony;
mod sample;
mod show_odds;
mod show_plan;
mod simulation;

use serde::Serialize;

pub use simulation::{Simulation, simulate};

use super::Choice;
use crate::dice::Face;
use crate::event::Unheard;
use crate::limits::{MAX_RIDERS, TOP_LEVEL};
use crate::rules::{Play, Position, Rules};
use crate::setup::Mode;
use crate::state::Phase;

/// A chance for each seat.
type Chances = [f64; MAX_RIDERS];

/// How a game stands, when all play as the champion does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Odds {
    /// Each seat's chance to be among the winners. A win can be shared in `show`, and is in `team`.
    pub win: Vec<f64>,
    /// False if the figures were sampled.
    pub exact: bool,
    /// The 95% half-width of the sampling, of `score` in `team` and else of `win`; 0 if exact.
    pub margin: f64,
    /// The expected final total, in `team`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
}

impl Odds {
    fn exact(rules: &Rules, win: Chances) -> Self {
        let win = win[..rules.riders].iter().map(|chance| chance.clamp(0.0, 1.0)).collect();
        Self { win, exact: true, margin: 0.0, score: None }
    }

    fn team(rules: &Rules, score: f64) -> Self {
        Self { score: Some(score), ..Self::exact(rules, [1.0; MAX_RIDERS]) }
    }
}

pub(crate) fn odds(rules: &Rules, position: &Position) -> Odds {
    let exact = |win| Odds::exact(rules, win);
    match (rules.mode, position.phase) {
        (_, Phase::Opening) => before_the_opening(rules, position),
        (Mode::Team, Phase::Over) => Odds::team(rules, position.score as f64),
        (_, Phase::Over) => exact(std::array::from_fn(|seat| f64::from(position.winners.has(seat)))),
        (Mode::Team, _) if !rules.reset_rails => Odds::team(rules, fixed_score(rules, position)),
        (Mode::Team, _) if rules.riders == 1 => Odds::team(rules, lone_pony::expected_score(rules, position)),
        (Mode::Team, _) => sample::odds(rules, position),
        (Mode::Show, _) => exact(show_odds::chances(rules, position)),
        _ if !rules.reset_rails => exact(independent::chances(rules, position)),
        _ => duel::chances(rules, position).map_or_else(|| sample::odds(rules, position), exact),
    }
}

pub(super) fn champion(rules: &Rules, position: &Position) -> Choice {
    match rules.mode {
        Mode::Show => show_plan::Plan::new(rules, position).choose(rules, position),
        Mode::Team if rules.riders == 1 => lone_pony::choose(rules, position),
        Mode::Team => sample::choose(rules, position),
        _ => duel::choose(rules, position).unwrap_or_else(|| sample::choose(rules, position)),
    }
}

/// All seats are alike before the first move, so one starter's odds are turned round the table.
fn before_the_opening(rules: &Rules, position: &Position) -> Odds {
    let riders = rules.riders;
    let mut started =
        odds(rules, &after(rules, &Position { rider: 0, ..*position }, Play::Roll(Face::Horseshoe)));
    if rules.mode != Mode::Team {
        let miss = 5.0_f64 / 6.0;
        let mut win = vec![0.0; riders];
        for wait in 0..riders {
            let starts = miss.powi(wait as i32) * (1.0 - miss) / (1.0 - miss.powi(riders as i32));
            for (order, chance) in started.win.iter().enumerate() {
                win[(position.rider + wait + order) % riders] += starts * chance;
            }
        }
        started.win = win;
    }
    started
}

/// With no resetting, every pony will jump each rail ahead of it just as it stands.
fn fixed_score(rules: &Rules, position: &Position) -> f64 {
    let ahead =
        |&space: &usize| position.rails[rules.passed(space)..rules.hurdles.len()].iter().sum::<usize>();
    (position.score + position.spaces[..rules.riders].iter().map(ahead).sum::<usize>()) as f64
}

fn after(rules: &Rules, position: &Position, play: Play) -> Position {
    let mut next = *position;
    rules.play(&mut next, play, &mut Unheard);
    next
}

/// Seat 0 on `space` and about to roll, with everyone else at the start: the probe that tables are built with.
fn probe(position: &Position, space: usize) -> Position {
    Position { phase: Phase::Roll, rider: 0, spaces: [space, 0, 0, 0], ..*position }
}

/// The rail choices that differ in effect, each with where it leads. The first changes nothing.
fn rail_choices(rules: &Rules, position: &Position) -> Vec<(Choice, Position)> {
    let last_pony = position.spaces[..rules.riders].iter().copied().min().unwrap_or(0);
    let just_jumped = rules.passed(position.space()) - 1;
    let changes = (rules.passed(last_pony)..rules.hurdles.len())
        .flat_map(|hurdle| (1..=TOP_LEVEL).map(move |level| (hurdle, level)))
        .filter(|&(hurdle, level)| position.rails[hurdle] != level);
    std::iter::once((just_jumped, position.rails[just_jumped]))
        .chain(changes)
        .map(|(hurdle, level)| {
            (Choice::Rail { hurdle, level }, after(rules, position, Play::SetRail { hurdle, level }))
        })
        .collect()
}

/// The first of the highest-valued choices.
fn best(valued: impl Iterator<Item = (Choice, f64)>) -> (Choice, f64) {
    valued.fold((Choice::Wait, f64::MIN), |best, next| if next.1 > best.1 { next } else { best })
}

/// The rails as two bits each, with the first hurdle lowest.
fn rails_code(rules: &Rules, position: &Position) -> usize {
    position.rails[..rules.hurdles.len()].iter().rev().fold(0, |code, level| code << 2 | (level - 1))
}

/// Every equally likely throw of the game's dice.
fn throws(rules: &Rules) -> Vec<Face> {
    let die = rules.die();
    if rules.dice == 1 {
        return die.to_vec();
    }
    die.iter().flat_map(|first| die.map(|second| Face::Number(first.pips() + second.pips()))).collect()
}
