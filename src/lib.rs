//! The rules and odds of two horse board games, Derby Days and Steeple Chase.
//!
//! A [`Setup`] becomes a [`Game`]. Each [`Action`] gives the [`Event`]s that it caused, and a game is
//! saved as its setup and its actions.
//!
//! ```
//! use derby_days::{Action, Bot, Face, Game, Mode, Phase, Setup};
//!
//! let setup = Setup { first: Some(0), seed: Some("tour".into()), ..Setup::new(Mode::Race, 2) };
//! let mut game = Game::new(setup)?;
//!
//! // A real die shows 6: two steps, and four points for the first hurdle.
//! game.act(Action::Roll { faces: Some(vec![Face::Number(6)]) })?;
//! assert_eq!(game.state().positions, [3, 0]);
//!
//! while game.state().phase != Phase::Over {
//!     game.act(game.advice(Bot::Novice)?)?;
//! }
//! assert_eq!(Game::load(&game.save())?.state(), game.state());
//! # Ok::<(), derby_days::Error>(())
//! ```
//!
//! The feature `all-modes` adds Pairs, and makes [`Mode`], [`Phase`] and [`Action`] non-exhaustive.

#![cfg_attr(all(feature = "standalone", not(feature = "analysis"), target_arch = "wasm32"), no_std)]

extern crate alloc;

// Each of these uses only those after it, which `tests/layers.rs` checks.
#[cfg(target_arch = "wasm32")]
mod wasm;

mod format;

mod game;

mod analysis;

mod modes;

mod model;

#[cfg(feature = "analysis")]
pub use analysis::{Odds, Simulation, simulate};
pub use format::record::Record;
pub use game::Game;
pub use model::action::Action;
pub use model::course::Course;
pub use model::dice::Face;
pub use model::error::{Error, ErrorCode};
pub use model::event::{Event, Penalty, Purpose};
pub use model::facts::ModeFacts;
pub use model::limits::{LIMITS, Limits};
pub use model::mode::Mode;
pub use model::phase::Phase;
pub use model::setup::{Bot, Rider, Setup, Team, Tiebreak};
pub use model::state::State;
