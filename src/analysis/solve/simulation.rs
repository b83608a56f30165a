use serde::Serialize;

use super::{independent, sample};
use crate::analysis::thumb;
use crate::dice::Dice;
use crate::error::{Error, ErrorCode, Result};
use crate::limits::{LIMITS, MAX_RIDERS, outside};
use crate::rules::Rules;
use crate::setup::{Mode, Setup};

/// The totals of many games between novice riders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Simulation {
    /// How many games were played.
    pub games: usize,
    /// The wins of each seat. A shared win counts for each of its winners.
    pub wins: Vec<usize>,
    /// All move rolls, a jump-off's included.
    pub rolls: u64,
}

/// Plays `games` games with a novice in every seat. The setup's seed, if it has one, fixes the result.
pub fn simulate(setup: Setup, games: usize) -> Result<Simulation> {
    let setup = setup.complete()?;
    if let Some(complaint) = outside(games, 1, LIMITS.games) {
        return Err(Error::at(ErrorCode::BadArgument, "games", &complaint));
    }
    let rules = Rules::new(&setup);
    let mut dice = Dice::from_seed(setup.seed.as_deref().unwrap_or_default());
    let mut totals = Simulation { games, wins: vec![0; rules.riders], rolls: 0 };
    match (rules.mode, rules.dice) {
        (Mode::Steeple, 1) => gallop(&rules, &mut totals, || dice.side()),
        (Mode::Steeple, _) => gallop(&rules, &mut totals, || dice.side() * 6 + dice.side()),
        _ => {
            let start = rules.start();
            for _ in 0..games {
                let (end, rolls) = sample::play_out(&rules, start, thumb::novice, |_| dice.side());
                end.winners.iter().for_each(|seat| totals.wins[seat] += 1);
                totals.rolls += rolls;
            }
        }
    }
    Ok(totals)
}

/// Steeple Chase has no choices, so a roll is one look in a table.
fn gallop(rules: &Rules, totals: &mut Simulation, mut throw: impl FnMut() -> usize) {
    let start = rules.start();
    // Sized so that any byte and any masked throw index it with no bounds check.
    let mut table = Box::new([[0_u8; 64]; 256]);
    for (row, targets) in table.iter_mut().zip(independent::moves(rules, &start)) {
        row.iter_mut().zip(targets).for_each(|(slot, to)| *slot = to as u8);
    }
    let (finish, riders) = (rules.finish as u8, rules.riders);
    let mut rolls = 0;
    for _ in 0..totals.games {
        let mut spaces = [0_u8; MAX_RIDERS];
        let winner = 'game: loop {
            for (order, space) in spaces.iter_mut().enumerate() {
                if order == riders {
                    break;
                }
                *space = table[usize::from(*space)][throw() % 64];
                if *space == finish {
                    break 'game order;
                }
            }
            rolls += riders as u64;
        };
        rolls += winner as u64 + 1;
        totals.wins[(start.rider + winner) % riders] += 1;
    }
    totals.rolls = rolls;
}
