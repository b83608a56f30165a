//! Asks the rules, once, what each throw does to a pony on each space.

use super::blocks::{LEVEL_BITS, Span, rails_code};
use crate::analysis::solve::look_ahead::{after_roll, die, probe};
use crate::model::dice::Face;
use crate::model::limits::{MAX_HURDLES, TOP_LEVEL};
use crate::model::phase::Phase;
use crate::modes::arena::Arena;
use crate::modes::rules::{Position, Rules};

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) to: usize,
    /// The bits of the rails' code that it changes.
    pub(super) flips: usize,
    /// Whether it earns the free choice.
    pub(super) chooses: bool,
}

/// One face of the die, thrown on one space.
pub(super) struct Throw {
    /// The only rails that it can depend on or change: those that it would jump if they were all at their lowest.
    pub(super) near: Span,
    /// By the setting of those rails.
    moves: Vec<Move>,
}

impl Throw {
    fn new<M: Rules>(arena: &Arena, start: &Position<M>, space: usize, face: Face) -> Self {
        let lowest = Position { rails: [1; MAX_HURDLES], ..probe(start, space) };
        let furthest = after_roll(arena, &lowest, face).spaces[0];
        let near = Span { first: arena.passed(space), end: arena.passed(furthest) };
        let with_setting = |setting: usize| {
            let mut pony = lowest;
            for (place, rail) in pony.rails[near.first..near.end].iter_mut().rev().enumerate() {
                *rail = (setting >> (LEVEL_BITS * place)) % TOP_LEVEL + 1;
            }
            let next = after_roll(arena, &pony, face);
            let flips = rails_code(&pony) ^ rails_code(&next);
            Move { to: next.spaces[0], flips, chooses: next.phase == Phase::Rail }
        };
        Self { near, moves: (0..near.settings()).map(with_setting).collect() }
    }

    pub(super) fn with_rails(&self, code: usize) -> Move {
        self.moves[self.near.setting(code)]
    }
}

/// By space and face.
pub(super) fn throws<M: Rules>(arena: &Arena, start: &Position<M>) -> Vec<[Throw; 6]> {
    (0..arena.finish).map(|space| die::<M>().map(|face| Throw::new(arena, start, space, face))).collect()
}
