//! The rules, as pure functions from a position and a play to the next position and its events.

mod position;
mod race;
mod ride;
pub(crate) mod show;
mod steeple;
mod team;

pub(crate) use position::{Position, Seats};

use crate::course::Course;
use crate::dice::{Die, Face, HORSESHOE_DIE, ORDINARY_DIE};
use crate::event::{Event, Listener};
use crate::limits::{MAX_HURDLES, MAX_RIDERS};
use crate::setup::{Mode, Setup, Tiebreak};
use crate::state::Phase;

/// A legal action with its dice already thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Play {
    /// Two dice count as one face that shows their sum.
    Roll(Face),
    SetRail {
        hurdle: usize,
        level: usize,
    },
    Wait,
    Go(Face),
}

/// Everything about a game that never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) mode: Mode,
    pub(crate) riders: usize,
    pub(crate) finish: usize,
    pub(crate) hurdles: Vec<usize>,
    pub(crate) reset_rails: bool,
    pub(crate) tiebreak: Tiebreak,
    pub(crate) dice: usize,
    first: Option<usize>,
    first_rails: [usize; MAX_HURDLES],
    /// For each space, how many hurdles lie behind it.
    passed: Vec<usize>,
}

impl Rules {
    /// `setup` has been through [`Setup::complete`].
    pub(crate) fn new(setup: &Setup) -> Self {
        let Course { finish, hurdles, .. } =
            setup.course.clone().unwrap_or_else(|| Course::classic(setup.mode));
        let rails = setup.rails.as_deref().unwrap_or_default();
        Self {
            mode: setup.mode,
            riders: setup.riders.len(),
            finish,
            passed: (0..=finish).map(|space| hurdles.iter().filter(|&&at| at < space).count()).collect(),
            hurdles,
            reset_rails: setup.reset_rails.unwrap_or(false),
            tiebreak: setup.tiebreak.unwrap_or_default(),
            dice: setup.dice.unwrap_or(1),
            first: setup.first,
            first_rails: std::array::from_fn(|hurdle| rails.get(hurdle).copied().unwrap_or(0)),
        }
    }

    pub(crate) fn start(&self) -> Position {
        let rider = self.first.unwrap_or(0);
        Position {
            phase: if self.first.is_some() { Phase::Roll } else { Phase::Opening },
            rider,
            starter: rider,
            spaces: [0; MAX_RIDERS],
            turns: [0; MAX_RIDERS],
            rails: self.first_rails,
            winners: Seats::default(),
            score: 0,
            faults: [0; MAX_RIDERS],
            round: 1,
            time_allowed: show::time_allowed(self, 0, &self.first_rails),
            contenders: Seats::all(self.riders),
            shortfall: 0,
        }
    }

    pub(crate) fn die(&self) -> &'static Die {
        if self.mode == Mode::Steeple { &ORDINARY_DIE } else { &HORSESHOE_DIE }
    }

    /// How many hurdles lie behind `space`, which is also the index of the next one.
    pub(crate) fn passed(&self, space: usize) -> usize {
        self.passed[space]
    }

    /// `play` must be legal in `position`.
    pub(crate) fn play(&self, position: &mut Position, play: Play, events: &mut impl Listener) {
        let rider = position.rider;
        match play {
            Play::Roll(face) if position.phase == Phase::Opening => self.open(position, face, events),
            Play::Roll(face) => {
                position.turns[rider] += 1;
                match self.mode {
                    Mode::Race => race::roll(self, position, face, events),
                    Mode::Team => team::roll(self, position, face, events),
                    Mode::Show => show::roll(self, position, face, events),
                    Mode::Steeple => steeple::roll(self, position, face, events),
                }
            }
            Play::SetRail { hurdle, level } => {
                position.rails[hurdle] = level;
                events.tell(|| Event::SetRail { rider, hurdle, level });
                self.pass_turn(position);
            }
            Play::Wait => show::wait(self, position, events),
            Play::Go(face) => show::go(self, position, face, events),
        }
    }

    fn open(&self, position: &mut Position, face: Face, events: &mut impl Listener) {
        let rider = position.rider;
        if face == Face::Horseshoe {
            position.phase = Phase::Roll;
            position.starter = rider;
            events.tell(|| Event::Start { rider });
        } else {
            position.rider = (rider + 1) % self.riders;
        }
    }

    /// Gives the turn to the next pony that is not home. There must be one.
    fn pass_turn(&self, position: &mut Position) {
        position.phase = Phase::Roll;
        loop {
            position.rider = if position.rider + 1 == self.riders { 0 } else { position.rider + 1 };
            if position.space() < self.finish {
                return;
            }
        }
    }

    /// Whether the pony that has just moved is home, which it announces.
    fn arrive(&self, position: &Position, events: &mut impl Listener) -> bool {
        let home = position.space() == self.finish;
        if home {
            events.tell(|| Event::Home { rider: position.rider });
        }
        home
    }

    fn all_home(&self, position: &Position) -> bool {
        position.spaces[..self.riders].iter().all(|&space| space == self.finish)
    }
}

fn end(position: &mut Position, winners: Seats, events: &mut impl Listener) {
    position.phase = Phase::Over;
    position.winners = winners;
    events.tell(|| Event::Finish { winners: winners.iter().collect() });
}
