//! Where one rider's ponies stand.

use crate::modes::arena::Arena;
use crate::modes::rules::{Position, Rules};

/// The spaces of a rider's two ponies. A rider with one pony counts as having a second that is home.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Side {
    pub(crate) behind: usize,
    pub(crate) ahead: usize,
}

impl Side {
    pub(crate) fn of<M: Rules>(arena: &Arena, position: &Position<M>, seat: usize) -> Self {
        let space =
            |pony| if pony < M::PONIES { position.spaces[seat * M::PONIES + pony] } else { arena.finish };
        Self::new(space(0), space(1))
    }

    fn new(one: usize, other: usize) -> Self {
        Self { behind: one.min(other), ahead: one.max(other) }
    }

    /// After the pony on `from` has gone to `to`.
    pub(super) fn moved(self, from: usize, to: usize) -> Self {
        Self::new(if from == self.behind { self.ahead } else { self.behind }, to)
    }
}

/// All sides that are not home and have no pony behind a certain space. A move leads to a lower number.
#[derive(Clone, Copy)]
pub(crate) struct Sides {
    finish: usize,
    ponies: usize,
    from: usize,
}

impl Sides {
    pub(crate) fn new<M: Rules>(arena: &Arena, from: usize) -> Self {
        Self { finish: arena.finish, ponies: M::PONIES, from }
    }

    pub(crate) fn count(self) -> usize {
        self.before(self.finish - self.from + 1)
    }

    /// In the order of their numbers.
    pub(crate) fn iter(self) -> impl Iterator<Item = Side> {
        (self.from..self.finish).rev().flat_map(move |behind| {
            let nearest = if self.ponies == 1 { self.finish } else { behind };
            (nearest..=self.finish).rev().map(move |ahead| Side { behind, ahead })
        })
    }

    pub(super) fn number(self, side: Side) -> Option<usize> {
        let listed = (self.from..self.finish).contains(&side.behind);
        listed.then(|| self.before(self.finish - side.behind) + self.finish - side.ahead)
    }

    /// How many sides have their last pony fewer than `left` spaces from home.
    fn before(self, left: usize) -> usize {
        if self.ponies == 1 { left - 1 } else { left * (left + 1) / 2 - 1 }
    }
}
