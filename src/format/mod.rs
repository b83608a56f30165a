//! Reading untrusted values, and the saved game.

pub(crate) mod action;
pub(crate) mod field;
pub(crate) mod json;
pub(crate) mod record;
pub(crate) mod setup;
pub(crate) mod writer;
