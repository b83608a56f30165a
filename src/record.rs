use serde::Serialize;

use crate::action::Action;
use crate::error::{Error, ErrorCode, Result};
use crate::game::Game;
use crate::limits::LIMITS;
use crate::read::{Field, Source};
use crate::setup::Setup;

const VERSION: usize = 1;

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

impl Game {
    /// The game as plain data.
    pub fn record(&self) -> Record {
        Record { version: VERSION, setup: self.setup().clone(), actions: self.actions().to_vec() }
    }

    /// The game's [`Record`] as JSON text.
    pub fn save(&self) -> String {
        serde_json::to_string(&self.record()).expect("a record holds only text, numbers and lists")
    }

    /// Replays, and so checks, a text from [`Game::save`].
    pub fn load(text: &str) -> Result<Self> {
        let value: serde_json::Value =
            serde_json::from_str(json_of_save(text)?).map_err(|cause| not_json(&cause.to_string()))?;
        replay(&value)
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

pub(crate) fn not_json(cause: &str) -> Error {
    Error::new(ErrorCode::BadSave, &format!("the saved game is cut short or is not JSON: {cause}"))
}

pub(crate) fn replay(value: impl Source) -> Result<Game> {
    let save = Field::new(value, "save", ErrorCode::BadSave);
    save.object()?;
    // A later format may have any keys, so its version is looked at first.
    let version = save.required("version")?;
    match version.whole()? {
        VERSION => {}
        0 => return Err(version.expected("1")),
        newer => {
            let complaint = format!("is {newer}, from a newer release; this one reads version {VERSION}");
            return Err(Error { code: ErrorCode::NewerSave, ..version.error(&complaint) });
        }
    }
    save.only_keys(&["version", "setup", "actions"])?;
    let setup = save.required("setup")?;
    let read = Setup::read(&setup)?;
    setup.required("seed")?;
    let mut game = Game::new(read).map_err(|cause| within(&format!("save.{}", cause.field), &cause))?;
    for (index, action) in
        save.required("actions")?.list(LIMITS.actions, Action::read)?.into_iter().enumerate()
    {
        game.act(action).map_err(|cause| within(&format!("save.actions[{index}]"), &cause))?;
    }
    Ok(game)
}

fn within(field: &str, cause: &Error) -> Error {
    Error::at(ErrorCode::BadSave, field, &format!("does not replay: {}", cause.message))
}
