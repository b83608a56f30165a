//! Dense tables for the games in which rails move.
//!
//! Ponies never go back, so their spaces are solved from the finish towards the start. For each placing of the
//! ponies a table has one block of `f32`, with an entry for each setting of the rails that matter there. No
//! hashing is needed, the size is known before any work is done, and a throw is applied to a whole block at once.

pub(super) mod blocks;
pub(super) mod duel;
pub(super) mod kept;
mod moves;
pub(super) mod sides;
#[cfg(feature = "all-modes")]
pub(super) mod solo;
#[cfg(feature = "all-modes")]
pub(super) mod steady;
mod sweep;
mod turn;
