//! Pairs: two riders with two ponies each. A roll moves one pony, and the first rider with both home wins.

use super::arena::Arena;
use super::rails::{self, SetRail};
use super::ride::{CLASSIC_FINISH, CLASSIC_HURDLES, ride};
use super::rules::{Position, Rank, Rules, Spec};
use crate::model::action::Action;
use crate::model::dice::{Face, HORSESHOE_DIE};
use crate::model::event::{Event, Listener, Unheard};
use crate::model::facts::ModeFacts;
use crate::model::phase::Phase;
use crate::model::seats::Seats;
use crate::model::setup::Setup;
use crate::model::state::State;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pairs {
    pub(crate) resets: bool,
    /// This turn's roll, in the phase `Pony`.
    pub(crate) face: Face,
    /// The pony that earned the free choice, in the phase `Rail`.
    pub(crate) moved: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PairsChoice {
    /// Pony 0 or 1 of the seat to act.
    Move(usize),
    Rail(SetRail),
}

impl Rules for Pairs {
    const SPEC: Spec = Spec {
        facts: ModeFacts {
            min_riders: 2,
            max_riders: 2,
            die: &HORSESHOE_DIE,
            obstacle_spaces: 0,
            levels: &rails::LEVELS,
            options: &["rails", "resetRails"],
        },
        classic_finish: CLASSIC_FINISH,
        classic_hurdles: CLASSIC_HURDLES,
        save_version: 2,
        complete: rails::complete_with_resetting,
    };

    const PONIES: usize = 2;

    type Choice = PairsChoice;

    fn new(setup: &Setup, _: &Arena) -> Self {
        Self { resets: setup.reset_rails == Some(true), face: Face::Horseshoe, moved: 0 }
    }

    fn roll(arena: &Arena, position: &mut Position<Self>, face: Face, events: &mut impl Listener) {
        position.own.face = face;
        let together = position.space_of(0) == position.space_of(1);
        match (position.gain(arena, 0) > 0, position.gain(arena, 1) > 0) {
            (true, true) if !together => position.phase = Phase::Pony,
            (false, false) => {
                events.tell(|| Event::LostTurn { rider: position.rider });
                position.pass_turn(arena);
            }
            (first_moves, _) => position.move_pony(arena, usize::from(!first_moves), events),
        }
    }

    fn choices(arena: &Arena, position: &Position<Self>) -> impl Iterator<Item = PairsChoice> {
        let (mut ponies, mut rails) = (0..Self::PONIES, SetRail::all(arena));
        core::iter::from_fn(move || match position.phase {
            Phase::Pony => ponies.next().map(PairsChoice::Move),
            _ => rails.next().map(PairsChoice::Rail),
        })
    }

    fn choose<L: Listener>(
        arena: &Arena,
        position: &mut Position<Self>,
        choice: PairsChoice,
        _: impl FnOnce(&mut L) -> Face,
        events: &mut L,
    ) {
        match choice {
            PairsChoice::Move(pony) => position.move_pony(arena, pony, events),
            PairsChoice::Rail(rail) => rail.make(arena, position, events),
        }
    }

    fn rank(arena: &Arena, position: &Position<Self>, seat: usize) -> Rank {
        [position.spaces_left(arena, seat), 0, 0]
    }

    fn describe(arena: &Arena, position: &Position<Self>, state: &mut State) {
        state.rails = Some(rails::levels(arena, position));
        state.face = (position.phase == Phase::Pony).then_some(position.own.face);
    }
}

/// In each of these, `pony` is 0 or 1 of the seat to act.
impl Position<Pairs> {
    fn index_of(&self, pony: usize) -> usize {
        self.rider * Pairs::PONIES + pony
    }

    pub(crate) fn space_of(&self, pony: usize) -> usize {
        self.spaces[self.index_of(pony)]
    }

    /// How many spaces this turn's roll would take `pony`.
    pub(crate) fn gain(&self, arena: &Arena, pony: usize) -> usize {
        let mut tried = *self;
        ride(arena, &mut tried, self.index_of(pony), self.own.face, &mut Unheard, |_, _, _, _| {});
        tried.space_of(pony) - self.space_of(pony)
    }

    fn move_pony(&mut self, arena: &Arena, pony: usize, events: &mut impl Listener) {
        let (rider, index, face) = (self.rider, self.index_of(pony), self.own.face);
        events.tell(|| Event::Pony { rider, pony });
        let ride = ride(arena, self, index, face, events, |_, _, _, _| {});
        let may_choose = self.own.resets && rails::reset(&mut self.rails, ride, face, events);
        if self.arrive(arena, index, events) && self.spaces_left(arena, rider) == 0 {
            self.end(Seats::only(rider), events);
        } else if may_choose {
            self.phase = Phase::Rail;
            self.own.moved = pony;
        } else {
            self.pass_turn(arena);
        }
    }
}

impl From<PairsChoice> for Action {
    fn from(choice: PairsChoice) -> Self {
        match choice {
            PairsChoice::Move(pony) => Self::Move { pony },
            PairsChoice::Rail(rail) => rail.into(),
        }
    }
}
