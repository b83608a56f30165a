//! Reads the shape of an action. The game judges whether it is legal.

use super::field::{Field, Shape, Source};
use crate::model::action::Action;
use crate::model::dice::Face;
use crate::model::error::Result;

const TYPES: &[&str] = &[
    "roll",
    "set-rail",
    "wait",
    "go",
    #[cfg(feature = "all-modes")]
    "move",
];

pub(crate) fn read_action<S: Source>(field: &Field<S>) -> Result<Action> {
    field.object()?;
    let faces = || {
        field.only_keys(&["type", "faces"])?;
        field.optional("faces", |faces| faces.list(2, read_face))
    };
    let kind = field.required("type").or_else(|missing| {
        // A misspelt "type" is better named than reported missing.
        field.only_keys(&["type", "faces", "hurdle", "level", "pony"]).and(Err(missing))
    })?;
    Ok(match TYPES[kind.one_of(TYPES)?] {
        "roll" => Action::Roll { faces: faces()? },
        "set-rail" => {
            field.only_keys(&["type", "hurdle", "level"])?;
            Action::SetRail {
                hurdle: field.required("hurdle")?.whole()?,
                level: field.required("level")?.whole()?,
            }
        }
        "wait" => field.only_keys(&["type"]).map(|()| Action::Wait)?,
        "go" => Action::Go { faces: faces()? },
        #[cfg(feature = "all-modes")]
        "move" => {
            field.only_keys(&["type", "pony"])?;
            Action::Move { pony: field.required("pony")?.whole()? }
        }
        _ => unreachable!(),
    })
}

fn read_face<S: Source>(field: &Field<S>) -> Result<Face> {
    match &field.shape {
        Shape::Text(text) if text == "horseshoe" => Ok(Face::Horseshoe),
        _ => field.whole().map(Face::Number).map_err(|_| field.expected("a face: a number or \"horseshoe\"")),
    }
}
