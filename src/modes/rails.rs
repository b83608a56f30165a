//! The rails of the Derby modes: their first levels, their resetting, and the free choice.

use alloc::vec;
use alloc::vec::Vec;

use super::arena::Arena;
use super::ride::Ride;
use super::rules::{Position, Rules};
use crate::model::action::Action;
use crate::model::dice::Face;
use crate::model::error::{Error, Result};
use crate::model::event::{Event, Listener};
use crate::model::limits::{TOP_LEVEL, check_range};
use crate::model::setup::Setup;
use crate::model::text::text;

pub(super) const LEVELS: [usize; TOP_LEVEL] = [1, 2, 3, 4];
const USUAL_LEVEL: usize = 3;

/// Checks the option `rails`, or spells out its default.
pub(super) fn complete(setup: &mut Setup) -> Result<()> {
    let hurdles = setup.course.as_ref().map_or(0, |course| course.hurdles.len());
    let rails = setup.rails.get_or_insert_with(|| vec![USUAL_LEVEL; hurdles]);
    if rails.len() != hurdles {
        let complaint = text!("must have a level for each of the ", hurdles, " hurdles, not ", rails.len());
        return Err(Error::setup("rails", &complaint));
    }
    (0..hurdles)
        .try_for_each(|hurdle| check_range(&text!("rails[", hurdle, "]"), rails[hurdle], 1, TOP_LEVEL))
}

/// As [`complete`], for a mode that also has the option `resetRails`.
pub(super) fn complete_with_resetting(setup: &mut Setup) -> Result<()> {
    setup.reset_rails.get_or_insert(true);
    complete(setup)
}

/// Each rail's level, as a state shows it.
pub(super) fn levels<M>(arena: &Arena, position: &Position<M>) -> Vec<usize> {
    position.rails[..arena.hurdles.len()].to_vec()
}

/// The sum of the levels from `space` to the finish.
pub(super) fn levels_ahead(arena: &Arena, rails: &[usize], space: usize) -> usize {
    rails[arena.passed(space)..arena.hurdles.len()].iter().sum()
}

/// Sets the jumped rails to the underside of `face`. Returns whether that earns the free choice.
pub(super) fn reset(rails: &mut [usize], ride: Ride, face: Face, events: &mut impl Listener) -> bool {
    if ride.jumped.is_empty() {
        return false;
    }
    let underside = face.underside();
    events.tell(|| Event::Underside { face: underside });
    let Face::Number(level) = underside else { return true };
    for hurdle in ride.jumped {
        rails[hurdle] = level;
        events.tell(|| Event::Reset { hurdle, level });
    }
    false
}

/// The free choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SetRail {
    pub(crate) hurdle: usize,
    pub(crate) level: usize,
}

impl SetRail {
    /// Any rail to any level, even to the one that it has.
    pub(super) fn all(arena: &Arena) -> impl Iterator<Item = Self> + use<> {
        (0..arena.hurdles.len() * TOP_LEVEL)
            .map(|index| Self { hurdle: index / TOP_LEVEL, level: index % TOP_LEVEL + 1 })
    }

    /// Sets the rail, which ends the turn.
    pub(super) fn make<M: Rules>(
        self,
        arena: &Arena,
        position: &mut Position<M>,
        events: &mut impl Listener,
    ) {
        let Self { hurdle, level } = self;
        position.rails[hurdle] = level;
        events.tell(|| Event::SetRail { rider: position.rider, hurdle, level });
        position.pass_turn(arena);
    }
}

impl From<SetRail> for Action {
    fn from(SetRail { hurdle, level }: SetRail) -> Self {
        Self::SetRail { hurdle, level }
    }
}
