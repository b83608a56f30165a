//! Steeple Chase: a horse that would land on an obstacle stays where it was.

use super::arena::Arena;
use super::rules::{Position, Rank, Rules, Spec};
use crate::model::action::Action;
use crate::model::dice::{Face, ORDINARY_DIE};
use crate::model::event::{Event, Listener};
use crate::model::facts::ModeFacts;
use crate::model::limits::check_range;
use crate::model::seats::Seats;
use crate::model::setup::Setup;
use crate::model::state::State;

const OBSTACLE_SPACES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Steeple {
    dice: usize,
}

/// The dice decide everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoChoice {}

impl From<NoChoice> for Action {
    fn from(choice: NoChoice) -> Self {
        match choice {}
    }
}

impl Rules for Steeple {
    const SPEC: Spec = Spec {
        facts: ModeFacts {
            min_riders: 2,
            max_riders: 4,
            die: &ORDINARY_DIE,
            obstacle_spaces: OBSTACLE_SPACES,
            levels: &[],
            options: &["dice"],
        },
        classic_finish: 100,
        classic_hurdles: &[25, 35, 55, 75, 92],
        save_version: 1,
        complete: |setup| {
            // This die has no horseshoe to open with.
            setup.first.get_or_insert(0);
            check_range("dice", *setup.dice.get_or_insert(1), 1, 2)
        },
    };

    type Choice = NoChoice;

    fn new(setup: &Setup, _: &Arena) -> Self {
        Self { dice: setup.dice.unwrap_or(1) }
    }

    fn dice(&self) -> usize {
        self.dice
    }

    fn roll(arena: &Arena, position: &mut Position<Self>, face: Face, events: &mut impl Listener) {
        let (rider, from) = (position.rider, position.space());
        let target = arena.finish.min(from + face.pips());
        match arena.hurdles.iter().position(|&at| (at..at + OBSTACLE_SPACES).contains(&target)) {
            Some(hurdle) => events.tell(|| Event::Refuse { rider, hurdle, from, target }),
            None => {
                position.spaces[rider] = target;
                events.tell(|| Event::Gallop { rider, from, to: target });
            }
        }
        if position.arrive(arena, rider, events) {
            position.end(Seats::only(rider), events);
        } else {
            position.pass_turn(arena);
        }
    }

    fn choices(_: &Arena, _: &Position<Self>) -> impl Iterator<Item = NoChoice> {
        core::iter::empty()
    }

    fn choose<L>(
        _: &Arena,
        _: &mut Position<Self>,
        choice: NoChoice,
        _: impl FnOnce(&mut L) -> Face,
        _: &mut L,
    ) {
        match choice {}
    }

    fn rank(arena: &Arena, position: &Position<Self>, seat: usize) -> Rank {
        [position.spaces_left(arena, seat), 0, 0]
    }

    fn describe(_: &Arena, _: &Position<Self>, _: &mut State) {}
}
