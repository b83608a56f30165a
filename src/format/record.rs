//! The saved game: its setup and its actions, which are checked by playing them again.

use alloc::boxed::Box;
use alloc::vec::Vec;

use serde::Serialize;

use super::action::read_action;
use super::field::{Field, Source};
use super::setup::read_setup;
use crate::game::Game;
use crate::model::action::Action;
use crate::model::error::{Error, ErrorCode, Result};
use crate::model::limits::LIMITS;
use crate::model::mode::Mode;
use crate::model::setup::Setup;
use crate::model::text::text;

/// A saved game: all that is needed to play it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GameRecord"))]
pub struct Record {
    /// The version of this format.
    pub version: usize,
    /// The setup, with every default spelled out.
    pub setup: Setup,
    /// The actions, in order.
    pub actions: Vec<Action>,
}

/// A [`Record`] that borrows, since a game is saved after every action.
#[derive(Serialize)]
pub(super) struct Saved<'a> {
    version: usize,
    setup: &'a Setup,
    actions: &'a [Action],
}

impl Game {
    /// The game as plain data.
    pub fn record(&self) -> Record {
        let Saved { version, setup, actions } = self.saved();
        Record { version, setup: setup.clone(), actions: actions.to_vec() }
    }

    pub(super) fn saved(&self) -> Saved<'_> {
        Saved { version: self.setup().mode.spec().save_version, setup: self.setup(), actions: self.actions() }
    }
}

pub(crate) fn check_size(bytes: usize) -> Result<()> {
    if bytes > LIMITS.save_bytes {
        return Err(Error::new(ErrorCode::TooLarge, "the saved game is too large: 1 MB at most"));
    }
    Ok(())
}

/// Editors on Windows put a byte-order mark in front.
pub(crate) fn json_of_save(text: &str) -> Result<&str> {
    check_size(text.len())?;
    Ok(text.strip_prefix('\u{feff}').unwrap_or(text))
}

pub(crate) fn not_json(cause: &str) -> Box<Error> {
    Error::new(ErrorCode::BadSave, &text!("the saved game is cut short or is not JSON: ", cause))
}

pub(crate) fn replay(value: impl Source) -> Result<Game> {
    let save = Field::new(value, "save", ErrorCode::BadSave);
    save.object()?;
    // A later format may have any keys, so its version is looked at first.
    let version = save.required("version")?;
    let newest = Mode::ALL.iter().fold(1, |newest, mode| mode.spec().save_version.max(newest));
    match version.whole()? {
        0 => return Err(version.expected("1 or more")),
        newer if newer > newest => {
            let complaint = text!("is ", newer, ", from a newer release; this one reads up to ", newest);
            return Err(Error::at(ErrorCode::NewerSave, "save.version", &complaint));
        }
        _ => {}
    }
    save.only_keys(&["version", "setup", "actions"])?;
    let setup = save.required("setup")?;
    let read = read_setup(&setup)?;
    setup.required("seed")?;
    let mut game = Game::new(read).map_err(|cause| within(&text!("save.", &cause.field), &cause))?;
    for (index, action) in
        save.required("actions")?.list(LIMITS.actions, read_action)?.into_iter().enumerate()
    {
        game.act(action).map_err(|cause| within(&text!("save.actions[", index, "]"), &cause))?;
    }
    Ok(game)
}

fn within(field: &str, cause: &Error) -> Box<Error> {
    Error::at(ErrorCode::BadSave, field, &text!("does not replay: ", &cause.message))
}
