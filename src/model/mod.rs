//! The nouns of the game, as plain data. Nothing here knows the rules of a mode.

pub(crate) mod action;
pub(crate) mod course;
pub(crate) mod dice;
pub(crate) mod error;
pub(crate) mod event;
pub(crate) mod facts;
pub(crate) mod limits;
pub(crate) mod mode;
pub(crate) mod named;
pub(crate) mod phase;
pub(crate) mod seats;
pub(crate) mod setup;
pub(crate) mod state;
pub(crate) mod text;
