use serde::Serialize;

use crate::model::limits::MAX_RIDERS;
use crate::modes::arena::Arena;

/// A chance for each seat.
pub(super) type Chances = [f64; MAX_RIDERS];

/// How a game stands, when all play as the champion does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Odds {
    /// Each seat's chance to be among the winners. A win can be shared in `show`, and is in `team`.
    pub win: Vec<f64>,
    /// False if the figures were sampled or, in `pairs`, estimated.
    pub exact: bool,
    /// The 95% half-width of the error, of `score` in `team` and else of `win`; 0 if exact.
    pub margin: f64,
    /// The expected final total, in `team`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
}

impl Odds {
    pub(super) fn exact(arena: &Arena, win: Chances) -> Self {
        let win = win[..arena.riders].iter().map(|chance| chance.clamp(0.0, 1.0)).collect();
        Self { win, exact: true, margin: 0.0, score: None }
    }

    pub(super) fn team(arena: &Arena, score: f64) -> Self {
        Self { score: Some(score), ..Self::exact(arena, [1.0; MAX_RIDERS]) }
    }
}
