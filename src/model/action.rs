use alloc::vec;
use alloc::vec::Vec;

use serde::Serialize;

use super::dice::Face;

/// What the seat to act does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(feature = "all-modes", non_exhaustive)]
pub enum Action {
    /// Throws for the opening or for a move.
    Roll {
        /// The faces of real dice, one a die. Without them the engine throws.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(type = "Face[]", optional))]
        faces: Option<Vec<Face>>,
    },
    /// Sets any one rail, after a 2 that jumped.
    SetRail {
        /// Counted from 0.
        hurdle: usize,
        /// From 1 to 4.
        level: usize,
    },
    /// Stays in front of a hurdle, in show jumping.
    Wait,
    /// Goes for a hurdle with too few points, in show jumping.
    Go {
        /// The face of a real die. Without it the engine throws.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(type = "Face[]", optional))]
        faces: Option<Vec<Face>>,
    },
    /// Says which pony the roll moves, in Pairs.
    #[cfg(feature = "all-modes")]
    Move {
        /// 0 or 1.
        pony: usize,
    },
}

impl Action {
    /// A roll of the engine's own dice.
    pub const ROLL: Self = Self::Roll { faces: None };
    /// Going for it with the engine's own die.
    pub const GO: Self = Self::Go { faces: None };

    /// Its `type` in JSON.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Roll { .. } => "roll",
            Self::SetRail { .. } => "set-rail",
            Self::Wait => "wait",
            Self::Go { .. } => "go",
            #[cfg(feature = "all-modes")]
            Self::Move { .. } => "move",
        }
    }

    /// The faces of real dice, if it has any.
    pub(crate) fn faces(&self) -> Option<&[Face]> {
        match self {
            Self::Roll { faces } | Self::Go { faces } => faces.as_deref(),
            _ => None,
        }
    }

    /// What tells it from other actions of its type, each number with the path that an error names.
    pub(crate) fn numbers(&self) -> Vec<(&'static str, usize)> {
        match *self {
            Self::SetRail { hurdle, level } => vec![("action.hurdle", hurdle), ("action.level", level)],
            #[cfg(feature = "all-modes")]
            Self::Move { pony } => vec![("action.pony", pony)],
            Self::Roll { .. } | Self::Wait | Self::Go { .. } => Vec::new(),
        }
    }
}
