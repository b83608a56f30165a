use alloc::borrow::ToOwned;
use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;

use super::text::text;

/// The kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorCode {
    /// A setup, or a rider or course in it, is not valid.
    BadSetup,
    /// An action is malformed, or names a face, hurdle or level that this game lacks.
    BadAction,
    /// An action does not belong to the present phase.
    WrongPhase,
    /// The game has ended.
    GameOver,
    /// No action has been made yet.
    NothingToUndo,
    /// A text is no saved game, or its actions do not replay.
    BadSave,
    /// A game was saved in a later format.
    NewerSave,
    /// A saved game is, or would become, larger than the limit.
    TooLarge,
    /// Some other argument is not valid.
    BadArgument,
    /// No seed was given, and the system has no random source.
    NoRandomness,
}

impl ErrorCode {
    /// The stable name that JavaScript sees as `error.code`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::BadSetup => "bad-setup",
            Self::BadAction => "bad-action",
            Self::WrongPhase => "wrong-phase",
            Self::GameOver => "game-over",
            Self::NothingToUndo => "nothing-to-undo",
            Self::BadSave => "bad-save",
            Self::NewerSave => "newer-save",
            Self::TooLarge => "too-large",
            Self::BadArgument => "bad-argument",
            Self::NoRandomness => "no-randomness",
        }
    }
}

/// Why a call was refused. The game is unchanged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// What kind of thing went wrong.
    pub code: ErrorCode,
    /// The path of the value at fault, such as `setup.riders[1].name`; empty if there is none.
    pub field: String,
    /// An English sentence that names the cause.
    pub message: String,
}

impl Error {
    pub(crate) fn new(code: ErrorCode, message: &str) -> Box<Self> {
        Box::new(Self { code, field: String::new(), message: message.to_owned() })
    }

    /// `complaint` finishes a sentence that begins with the field's path.
    pub(crate) fn at(code: ErrorCode, field: &str, complaint: &str) -> Box<Self> {
        Box::new(Self { code, field: field.to_owned(), message: text!(field, " ", complaint) })
    }

    pub(crate) fn setup(key: &str, complaint: &str) -> Box<Self> {
        Self::at(ErrorCode::BadSetup, &text!("setup.", key), complaint)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl core::error::Error for Error {}

/// Inside the crate an error is boxed, since copying it at every `?` would add 6 KB to the small wasm.
pub(crate) type Result<T, E = Box<Error>> = core::result::Result<T, E>;

/// For public calls, which return the error bare. A `From` would upset type inference in other programs.
pub(crate) fn unboxed<T>(result: Result<T>) -> Result<T, Error> {
    result.map_err(|error| *error)
}
