//! The list of modes: the only place that goes from a mode's name to its rules.
//!
//! No `match` here has a wildcard arm, so the compiler names each line that a new mode lacks.

use alloc::vec;
use alloc::vec::Vec;

use super::arena::Arena;
#[cfg(feature = "all-modes")]
use super::pairs::Pairs;
use super::race::Race;
use super::rules::{Position, Rank, Rules, Spec};
use super::show::Show;
use super::steeple::Steeple;
use super::team::TeamRide;
use crate::model::action::Action;
use crate::model::dice::Face;
use crate::model::event::Event;
use crate::model::mode::Mode;
use crate::model::phase::Phase;
use crate::model::setup::Setup;
use crate::model::state::State;

/// A position of any mode.
#[derive(Clone, Copy, Debug)]
pub(crate) enum AnyPosition {
    Race(Position<Race>),
    Team(Position<TeamRide>),
    Show(Position<Show>),
    Steeple(Position<Steeple>),
    #[cfg(feature = "all-modes")]
    Pairs(Position<Pairs>),
}

/// Evaluates `$body` with `$position` bound to the mode's own [`Position`]. Each arm is compiled for its mode,
/// so a solver's inner loop never asks which mode it is in.
macro_rules! in_its_mode {
    ($any:expr, $position:ident => $body:expr) => {
        match $any {
            AnyPosition::Race($position) => $body,
            AnyPosition::Team($position) => $body,
            AnyPosition::Show($position) => $body,
            AnyPosition::Steeple($position) => $body,
            #[cfg(feature = "all-modes")]
            AnyPosition::Pairs($position) => $body,
        }
    };
}

pub(crate) use in_its_mode;

impl Mode {
    pub(crate) fn spec(self) -> &'static Spec {
        match self {
            Self::Race => &Race::SPEC,
            Self::Team => &TeamRide::SPEC,
            Self::Show => &Show::SPEC,
            Self::Steeple => &Steeple::SPEC,
            #[cfg(feature = "all-modes")]
            Self::Pairs => &Pairs::SPEC,
        }
    }
}

impl AnyPosition {
    /// `setup` is complete.
    pub(crate) fn start(setup: &Setup, arena: &Arena) -> Self {
        match setup.mode {
            Mode::Race => Self::Race(start(setup, arena)),
            Mode::Team => Self::Team(start(setup, arena)),
            Mode::Show => Self::Show(start(setup, arena)),
            Mode::Steeple => Self::Steeple(start(setup, arena)),
            #[cfg(feature = "all-modes")]
            Mode::Pairs => Self::Pairs(start(setup, arena)),
        }
    }

    pub(crate) fn phase(&self) -> Phase {
        in_its_mode!(self, position => position.phase)
    }

    pub(crate) fn rider(&self) -> usize {
        in_its_mode!(self, position => position.rider)
    }

    pub(crate) fn dice(&self) -> usize {
        in_its_mode!(self, position => position.own.dice())
    }

    pub(crate) fn fixed_score(&self, arena: &Arena) -> Option<usize> {
        in_its_mode!(self, position => position.own.fixed_score(arena))
    }

    /// Every legal action, rolls without faces.
    pub(crate) fn legal(&self, arena: &Arena) -> Vec<Action> {
        match self.phase() {
            Phase::Over => Vec::new(),
            phase if phase.is_choice() => in_its_mode!(self, position => choices(arena, position)),
            _ => vec![Action::ROLL],
        }
    }

    /// Makes the action at `index` in [`legal`](Self::legal), so that no other can be made.
    pub(crate) fn play(
        &mut self,
        arena: &Arena,
        index: usize,
        throw: impl FnOnce(&mut Vec<Event>) -> Face,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        if self.phase().is_choice() {
            in_its_mode!(self, position => choose(arena, position, index, throw, &mut events));
        } else {
            let face = throw(&mut events);
            in_its_mode!(self, position => position.roll(arena, face, &mut events));
        }
        events
    }

    pub(crate) fn state(&self, arena: &Arena) -> State {
        in_its_mode!(self, position => state(arena, position))
    }
}

fn start<M: Rules>(setup: &Setup, arena: &Arena) -> Position<M> {
    Position::start(arena, M::new(setup, arena))
}

fn choices<M: Rules>(arena: &Arena, position: &Position<M>) -> Vec<Action> {
    M::choices(arena, position).map(Into::into).collect()
}

fn choose<M: Rules>(
    arena: &Arena,
    position: &mut Position<M>,
    index: usize,
    throw: impl FnOnce(&mut Vec<Event>) -> Face,
    events: &mut Vec<Event>,
) {
    let Some(choice) = M::choices(arena, position).nth(index) else { unreachable!() };
    position.choose(arena, choice, throw, events);
}

fn state<M: Rules>(arena: &Arena, position: &Position<M>) -> State {
    let mut state = State::new(
        position.phase,
        position.rider,
        position.ponies(arena),
        &position.turns[..arena.riders],
        position.winners,
    );
    if position.phase == Phase::Over {
        state.places = Some(places(arena.riders, &|seat| M::rank(arena, position, seat)));
    }
    M::describe(arena, position, &mut state);
    state
}

/// Level seats share a place, and the next is left out: 1, 1, 3.
fn places(riders: usize, rank: &dyn Fn(usize) -> Rank) -> Vec<usize> {
    (0..riders).map(|seat| 1 + (0..riders).filter(|&other| rank(other) < rank(seat)).count()).collect()
}
