//! Rollouts, for positions too large to solve. Riders in them follow the keen rule of thumb.

use super::{Choice, Odds, rail_choices};
use crate::analysis::thumb;
use crate::dice::Dice;
use crate::event::Unheard;
use crate::limits::MAX_RIDERS;
use crate::rules::{Play, Position, Rules};
use crate::setup::Mode;
use crate::state::Phase;

const ODDS_GAMES: u64 = 20_000;
/// The move rolls spent on each round of a choice, however long the course is.
const ROLLS_A_ROUND: usize = 500_000;

/// Plays a Derby game to its end. `throw` gives the side of the die for a seat.
pub(super) fn play_out(
    rules: &Rules,
    mut position: Position,
    policy: impl Fn(&Rules, &Position) -> Choice,
    mut throw: impl FnMut(usize) -> usize,
) -> (Position, u64) {
    let mut rolls = 0;
    loop {
        let mut face = || rules.die()[throw(position.rider)];
        let play = match position.phase {
            Phase::Over => return (position, rolls),
            Phase::Opening | Phase::Roll => Play::Roll(face()),
            Phase::Rail | Phase::Risk => match policy(rules, &position) {
                Choice::Rail { hurdle, level } => Play::SetRail { hurdle, level },
                Choice::Wait => Play::Wait,
                Choice::Go => Play::Go(face()),
            },
        };
        rolls += u64::from(position.phase == Phase::Roll);
        rules.play(&mut position, play, &mut Unheard);
    }
}

/// Each seat has its own dice in game number `game`, so two choices are compared on the same luck.
fn rollout(rules: &Rules, position: &Position, game: u64) -> (Position, u64) {
    let mut dice: [Dice; MAX_RIDERS] = std::array::from_fn(|seat| Dice::from_number(game << 2 | seat as u64));
    play_out(rules, *position, thumb::keen, |seat| dice[seat].side())
}

pub(super) fn odds(rules: &Rules, position: &Position) -> Odds {
    let mut position = *position;
    if position.phase == Phase::Rail {
        position = search(rules, &position).1;
    }
    let games = ODDS_GAMES as f64;
    let (mut wins, mut sum, mut squares) = ([0.0; MAX_RIDERS], 0.0, 0.0);
    for game in 0..ODDS_GAMES {
        // Other numbers than the search uses, or its pick would be flattered by the luck it was picked on.
        let (end, _) = rollout(rules, &position, game | 1 << 40);
        end.winners.iter().for_each(|seat| wins[seat] += 1.0);
        sum += end.score as f64;
        squares += (end.score * end.score) as f64;
    }
    let (odds, variance) = if rules.mode == Mode::Team {
        (Odds::team(rules, sum / games), squares / games - (sum / games).powi(2))
    } else {
        // Two more wins and losses (Agresti and Coull) keep the margin honest for a chance near 0 or 1.
        let spread = wins.map(|count| (count + 2.0) / (games + 4.0)).map(|chance| chance * (1.0 - chance));
        (Odds::exact(rules, wins.map(|count| count / games)), spread.into_iter().fold(0.0, f64::max))
    };
    // Likewise, an outcome that never came up may still have a chance of three in the number of games.
    Odds { exact: false, margin: (1.96 * (variance.max(0.0) / games).sqrt()).max(3.0 / games), ..odds }
}

pub(super) fn choose(rules: &Rules, position: &Position) -> Choice {
    search(rules, position).0
}

/// Successive halving: each round plays on with the better half of the choices.
fn search(rules: &Rules, position: &Position) -> (Choice, Position) {
    let mut choices: Vec<_> = rail_choices(rules, position).into_iter().map(|choice| (choice, 0)).collect();
    let mut game = 0;
    while choices.len() > 1 {
        let mut spent = 0;
        while spent < ROLLS_A_ROUND {
            for ((_, next), gain) in &mut choices {
                let (end, rolls) = rollout(rules, next, game);
                *gain +=
                    if rules.mode == Mode::Team { end.score } else { end.winners.has(position.rider).into() };
                // Setting up a game costs about as much as a few rolls.
                spent += rolls as usize + 4;
            }
            game += 1;
        }
        choices.sort_by_key(|&(_, gain)| std::cmp::Reverse(gain));
        choices.truncate(choices.len().div_ceil(2));
    }
    choices[0].0
}
