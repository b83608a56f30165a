use alloc::vec::Vec;

use serde::Serialize;

use super::dice::Face;
use super::phase::Phase;
use super::seats::Seats;

/// A snapshot of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct State {
    /// What the game waits for.
    pub phase: Phase,
    /// The seat to act; once the game is over, the seat that acted last.
    pub rider: usize,
    /// The space of each seat's pony. In `pairs` there are four, at 2 × seat + pony.
    pub positions: Vec<usize>,
    /// Each seat's move rolls.
    pub turns: Vec<usize>,
    /// The winning seats, rising; empty until the game is over.
    pub winners: Vec<usize>,
    /// Each seat's place, from 1, once the game is over. Level seats share one: 1, 1, 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub places: Option<Vec<usize>>,
    /// Each rail's level, in the Derby modes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rails: Option<Vec<usize>>,
    /// The team's total, in `team`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<usize>,
    /// Each seat's faults, in `show`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub faults: Option<Vec<usize>>,
    /// 1, or 2 for the jump-off, in `show`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<usize>,
    /// The turns that cost no fault in this round, in `show`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_allowed: Option<usize>,
    /// The seats that ride in this round, in `show`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contenders: Option<Vec<usize>>,
    /// The faces that would clear the rail, in the phase `risk`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = "Face[]", optional))]
    pub clears: Option<Vec<Face>>,
    /// The roll that is still to be ridden, in the phase `pony`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = "Face", optional))]
    pub face: Option<Face>,
}

impl State {
    /// With the fields that every mode has at every moment.
    pub(crate) fn new(
        phase: Phase,
        rider: usize,
        positions: &[usize],
        turns: &[usize],
        winners: Seats,
    ) -> Self {
        Self {
            phase,
            rider,
            positions: positions.to_vec(),
            turns: turns.to_vec(),
            winners: winners.iter().collect(),
            places: None,
            rails: None,
            score: None,
            faults: None,
            round: None,
            time_allowed: None,
            contenders: None,
            clears: None,
            face: None,
        }
    }
}
