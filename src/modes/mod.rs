//! The rules: a file for each mode, and what they share.
//!
//! A mode implements [`rules::Rules`], and is listed in [`any`]. The rules are pure: the dice are handed in.

pub(crate) mod any;
pub(crate) mod arena;
mod complete;
pub(crate) mod rails;
mod ride;
pub(crate) mod rules;

#[cfg(feature = "all-modes")]
pub(crate) mod pairs;
pub(crate) mod race;
pub(crate) mod show;
pub(crate) mod steeple;
pub(crate) mod team;
