//! What a mode must say, and the flow of turns that all modes have in common.

use core::fmt::Debug;

use super::arena::Arena;
use crate::model::action::Action;
use crate::model::dice::Face;
use crate::model::error::Result;
use crate::model::event::{Event, Listener};
use crate::model::facts::ModeFacts;
use crate::model::limits::{MAX_HURDLES, MAX_RIDERS};
use crate::model::phase::Phase;
use crate::model::seats::Seats;
use crate::model::setup::Setup;
use crate::model::state::State;

/// What is known of a mode before there is a game of it.
pub(crate) struct Spec {
    pub(crate) facts: ModeFacts,
    pub(crate) classic_finish: usize,
    pub(crate) classic_hurdles: &'static [usize],
    /// The version of its saves. A new mode takes a new one, so that older copies say "newer", not "damaged".
    pub(crate) save_version: usize,
    /// Checks the mode's own options and spells out their defaults. The riders and the course are checked already.
    pub(crate) complete: fn(&mut Setup) -> Result<()>,
}

/// How a seat did, compared from left to right. Lower is better.
pub(crate) type Rank = [usize; 3];

/// A mode. Its value holds its options and its own part of a [`Position`].
pub(crate) trait Rules: Copy + Debug + PartialEq {
    const SPEC: Spec;

    /// How many ponies a seat has.
    const PONIES: usize = 1;

    /// What a rider can decide. Being the mode's own type, it leaves no room for another mode's actions.
    type Choice: Copy + Debug + PartialEq + Into<Action>;

    /// At the start of a game. `setup` is complete.
    fn new(setup: &Setup, arena: &Arena) -> Self;

    /// How many dice a throw takes.
    fn dice(&self) -> usize {
        1
    }

    /// Makes a turn's roll. Two dice count as one face that shows their sum.
    fn roll(arena: &Arena, position: &mut Position<Self>, face: Face, events: &mut impl Listener);

    /// Every legal choice, asked only in a phase that [is a choice](Phase::is_choice).
    fn choices(arena: &Arena, position: &Position<Self>) -> impl Iterator<Item = Self::Choice>;

    /// Makes one of the [`choices`](Self::choices). It calls `throw` if it needs the dice.
    fn choose<L: Listener>(
        arena: &Arena,
        position: &mut Position<Self>,
        choice: Self::Choice,
        throw: impl FnOnce(&mut L) -> Face,
        events: &mut L,
    );

    /// How `seat` did in a game that is over.
    fn rank(arena: &Arena, position: &Position<Self>, seat: usize) -> Rank;

    /// Fills in the mode's own fields.
    fn describe(arena: &Arena, position: &Position<Self>, state: &mut State);

    /// The final score, if the mode keeps one and nothing in this game can change it.
    fn fixed_score(&self, _: &Arena) -> Option<usize> {
        None
    }
}

/// Everything about a game that changes, but for its dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// The shared fields then lie alike in every mode, so the wasm needs one copy of the code that uses them.
#[repr(C)]
pub(crate) struct Position<M> {
    pub(crate) phase: Phase,
    /// The seat to act.
    pub(crate) rider: usize,
    pub(crate) starter: usize,
    /// By pony. A seat's ponies lie side by side, so with one each this is by seat.
    pub(crate) spaces: [usize; MAX_RIDERS],
    pub(crate) turns: [usize; MAX_RIDERS],
    pub(crate) rails: [usize; MAX_HURDLES],
    pub(crate) winners: Seats,
    pub(crate) own: M,
}

impl<M: Rules> Position<M> {
    pub(crate) fn start(arena: &Arena, own: M) -> Self {
        let rider = arena.first.unwrap_or(0);
        Self {
            phase: if arena.first.is_some() { Phase::Roll } else { Phase::Opening },
            rider,
            starter: rider,
            spaces: [0; MAX_RIDERS],
            turns: [0; MAX_RIDERS],
            rails: arena.first_rails,
            winners: Seats::default(),
            own,
        }
    }

    /// Where the pony of the seat to act stands, in a mode with one pony a seat.
    pub(crate) fn space(&self) -> usize {
        const { assert!(M::PONIES == 1, "say which of the seat's ponies is meant") };
        self.spaces[self.rider]
    }

    /// Where each pony in the game stands.
    pub(crate) fn ponies(&self, arena: &Arena) -> &[usize] {
        &self.spaces[..arena.riders * M::PONIES]
    }

    /// The spaces that the ponies of `seat` have still to ride.
    pub(crate) fn spaces_left(&self, arena: &Arena, seat: usize) -> usize {
        (0..M::PONIES).map(|pony| arena.finish - self.spaces[seat * M::PONIES + pony]).sum()
    }

    /// Makes the roll of the phase `Opening` or `Roll`.
    pub(crate) fn roll(&mut self, arena: &Arena, face: Face, events: &mut impl Listener) {
        let rider = self.rider;
        if self.phase == Phase::Roll {
            self.turns[rider] += 1;
            M::roll(arena, self, face, events);
        } else if face == Face::Horseshoe {
            self.phase = Phase::Roll;
            self.starter = rider;
            events.tell(|| Event::Start { rider });
        } else {
            self.rider = (rider + 1) % arena.riders;
        }
    }

    /// [`Rules::choose`], which in tests also holds every solver to the legal choices.
    pub(crate) fn choose<L: Listener>(
        &mut self,
        arena: &Arena,
        choice: M::Choice,
        throw: impl FnOnce(&mut L) -> Face,
        events: &mut L,
    ) {
        debug_assert!(self.phase.is_choice() && M::choices(arena, self).any(|legal| legal == choice));
        M::choose(arena, self, choice, throw, events);
    }

    /// Gives the turn to the next seat that is not home. There must be one.
    pub(super) fn pass_turn(&mut self, arena: &Arena) {
        self.phase = Phase::Roll;
        loop {
            self.rider = if self.rider + 1 == arena.riders { 0 } else { self.rider + 1 };
            if self.spaces_left(arena, self.rider) > 0 {
                return;
            }
        }
    }

    /// Whether `pony`, which has just moved, is home, which it announces.
    pub(super) fn arrive(&self, arena: &Arena, pony: usize, events: &mut impl Listener) -> bool {
        let home = self.spaces[pony] == arena.finish;
        if home {
            events.tell(|| Event::Home { rider: self.rider });
        }
        home
    }

    pub(super) fn all_home(&self, arena: &Arena) -> bool {
        self.ponies(arena).iter().all(|&space| space == arena.finish)
    }

    pub(super) fn end(&mut self, winners: Seats, events: &mut impl Listener) {
        self.phase = Phase::Over;
        self.winners = winners;
        events.tell(|| Event::Finish { winners: winners.iter().collect() });
    }
}
