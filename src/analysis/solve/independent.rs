//! Races in which no pony can affect another: Steeple Chase, and Derby Days with no resetting.

use super::{Chances, after, probe, throws};
use crate::limits::MAX_RIDERS;
use crate::rules::{Play, Position, Rules};

/// For each space, where each throw leads.
pub(super) fn moves(rules: &Rules, position: &Position) -> Vec<Vec<usize>> {
    let throws = throws(rules);
    let from = |space| {
        let pony = probe(position, space);
        throws.iter().map(|&face| after(rules, &pony, Play::Roll(face)).spaces[0]).collect()
    };
    (0..rules.finish).map(from).collect()
}

/// Spreads each pony over the track a turn at a time. It wins by arriving while the others are still out.
pub(super) fn chances(rules: &Rules, position: &Position) -> Chances {
    let moves = moves(rules, position);
    let mut spreads = vec![vec![0.0; rules.finish + 1]; rules.riders];
    for (spread, &space) in spreads.iter_mut().zip(&position.spaces) {
        spread[space] = 1.0;
    }
    let mut still_out = [1.0; MAX_RIDERS];
    let mut win = [0.0; MAX_RIDERS];
    let mut seat = position.rider;
    while still_out.iter().product::<f64>() > 1e-13 {
        let mut next = vec![0.0; rules.finish + 1];
        for (targets, &chance) in moves.iter().zip(&spreads[seat]).filter(|(_, chance)| **chance > 0.0) {
            let share = chance / targets.len() as f64;
            targets.iter().for_each(|&to| next[to] += share);
        }
        still_out[seat] = 1.0;
        win[seat] += next[rules.finish] * still_out.iter().product::<f64>();
        still_out[seat] = next[..rules.finish].iter().sum();
        spreads[seat] = next;
        seat = (seat + 1) % rules.riders;
    }
    win
}
