use serde::Serialize;

use crate::dice::Face;
use crate::error::Result;
use crate::read::{Field, Source};

/// What the seat to act does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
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
}

const TYPES: [&str; 4] = ["roll", "set-rail", "wait", "go"];

impl Action {
    /// A roll of the engine's own dice.
    pub const ROLL: Self = Self::Roll { faces: None };
    /// Going for it with the engine's own die.
    pub const GO: Self = Self::Go { faces: None };

    pub(crate) fn name(&self) -> &'static str {
        TYPES[match self {
            Self::Roll { .. } => 0,
            Self::SetRail { .. } => 1,
            Self::Wait => 2,
            Self::Go { .. } => 3,
        }]
    }

    pub(crate) fn read<S: Source>(field: &Field<S>) -> Result<Self> {
        field.object()?;
        let faces = || {
            field.only_keys(&["type", "faces"])?;
            field.optional("faces", |faces| faces.list(2, Face::read))
        };
        let kind = field.required("type").or_else(|missing| {
            // A misspelt "type" is better named than reported missing.
            field.only_keys(&["type", "faces", "hurdle", "level"]).and(Err(missing))
        })?;
        Ok(match TYPES[kind.one_of(&TYPES)?] {
            "roll" => Self::Roll { faces: faces()? },
            "go" => Self::Go { faces: faces()? },
            "wait" => field.only_keys(&["type"]).map(|()| Self::Wait)?,
            _ => {
                field.only_keys(&["type", "hurdle", "level"])?;
                Self::SetRail {
                    hurdle: field.required("hurdle")?.whole()?,
                    level: field.required("level")?.whole()?,
                }
            }
        })
    }
}
