use crate::limits::{MAX_HURDLES, MAX_RIDERS};
use crate::state::Phase;

/// A set of seats, as bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seats(pub(crate) usize);

impl Seats {
    pub(crate) fn all(riders: usize) -> Self {
        Self((1 << riders) - 1)
    }

    pub(crate) fn only(seat: usize) -> Self {
        Self(1 << seat)
    }

    pub(crate) fn has(self, seat: usize) -> bool {
        self.0 >> seat & 1 == 1
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..MAX_RIDERS).filter(move |&seat| self.has(seat))
    }
}

/// Everything about a game that changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) phase: Phase,
    pub(crate) rider: usize,
    pub(crate) starter: usize,
    pub(crate) spaces: [usize; MAX_RIDERS],
    pub(crate) turns: [usize; MAX_RIDERS],
    pub(crate) rails: [usize; MAX_HURDLES],
    pub(crate) winners: Seats,
    pub(crate) score: usize,
    pub(crate) faults: [usize; MAX_RIDERS],
    pub(crate) round: usize,
    pub(crate) time_allowed: usize,
    pub(crate) contenders: Seats,
    /// The points that the pony lacks, in the phase `Risk`.
    pub(crate) shortfall: usize,
}

impl Position {
    /// Where the pony of the seat to act stands.
    pub(crate) fn space(&self) -> usize {
        self.spaces[self.rider]
    }
}
