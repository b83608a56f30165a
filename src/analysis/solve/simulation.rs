use serde::Serialize;

use super::{independent, sample};
use crate::analysis::thumb;
use crate::dice::Dice;
use crate::error::{Error, ErrorCode, Result};
use crate::limits::{LIMITS, MAX_RIDERS, outside};
use crate::rules::Rules;
use crate::setup::{Mode, Setup};

/// Browsers optimise a wasm function between its calls and not during one, so long work is many calls.
const BATCH: usize = 500;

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
    let table = (rules.mode == Mode::Steeple).then(|| move_table(&rules));
    for played in (0..games).step_by(BATCH) {
        let batch = BATCH.min(games - played);
        dice = match &table {
            Some(table) if rules.dice == 1 => gallop::<1>(&rules, table, batch, dice, &mut totals),
            Some(table) => gallop::<2>(&rules, table, batch, dice, &mut totals),
            None => ride(&rules, batch, dice, &mut totals),
        };
    }
    Ok(totals)
}

#[inline(never)]
fn ride(rules: &Rules, games: usize, mut dice: Dice, totals: &mut Simulation) -> Dice {
    let start = rules.start();
    for _ in 0..games {
        let (end, rolls) = sample::play_out(rules, start, thumb::novice, |_| dice.side());
        end.winners.iter().for_each(|seat| totals.wins[seat] += 1);
        totals.rolls += rolls;
    }
    dice
}

/// By space and throw. Sized so that any byte and any masked throw index it with no bounds check.
type MoveTable = [[u8; 64]; 256];

fn move_table(rules: &Rules) -> Box<MoveTable> {
    let mut table = Box::new([[0; 64]; 256]);
    for (row, targets) in table.iter_mut().zip(independent::moves(rules, &rules.start())) {
        row.iter_mut().zip(targets).for_each(|(slot, to)| *slot = to as u8);
    }
    table
}

/// Steeple Chase has no choices, so a roll is one look in a table. The dice are owned, to stay in registers.
#[inline(never)]
fn gallop<const DICE: usize>(
    rules: &Rules,
    table: &MoveTable,
    games: usize,
    mut dice: Dice,
    totals: &mut Simulation,
) -> Dice {
    let (first, finish, riders) = (rules.start().rider, rules.finish as u8, rules.riders);
    let mut rolls = 0;
    for _ in 0..games {
        let mut spaces = [0_u8; MAX_RIDERS];
        let winner = 'game: loop {
            for (order, space) in spaces.iter_mut().enumerate() {
                if order == riders {
                    break;
                }
                let throw = (0..DICE).fold(0, |throw, _| throw * 6 + dice.side());
                *space = table[usize::from(*space)][throw % 64];
                if *space == finish {
                    break 'game order;
                }
            }
            rolls += riders as u64;
        };
        rolls += winner as u64 + 1;
        totals.wins[(first + winner) % riders] += 1;
    }
    totals.rolls += rolls;
    dice
}
