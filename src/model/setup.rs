use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use serde::Serialize;

use super::course::Course;
use super::mode::Mode;
use super::named::named;

named! {
    /// A computer rider.
    pub enum Bot {
        /// Follows a rule of thumb.
        Novice = "novice",
        /// Works out the odds.
        Champion = "champion",
    }
}

named! {
    /// What settles equal faults in show jumping.
    #[derive(Default)]
    pub enum Tiebreak {
        /// A second round, shorter and higher.
        #[default]
        JumpOff = "jump-off",
        /// The fewest turns.
        Time = "time",
    }
}

/// Who sits in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Rider {
    /// Up to 24 characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Absent for a person.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Bot>,
    /// From 0 to 3, each used once. By default, the lowest that is free.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pony: Option<usize>,
}

/// Who the riders of a cooperative game ride for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Team {
    /// Up to 24 characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The name of a banner, up to 24 characters. The rules do not read it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub banner: Option<String>,
    /// The names of 2 to 4 people who take turns on the team's one pony.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub people: Option<Vec<String>>,
}

/// The description of a game, not yet checked. Only `riders` is required.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    /// `race` by default.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Mode>", optional))]
    pub mode: Mode,
    /// 2 to 4 seats, or 1 to 4 in `team`, or 2 in `pairs`.
    pub riders: Vec<Rider>,
    /// The mode's classic course by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub course: Option<Course>,
    /// The seat that starts, which skips the opening rolls.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<usize>,
    /// Up to 64 characters that fix the dice. Random by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
    /// A level from 1 to 4 for each hurdle; all 3 by default. Not in `steeple`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rails: Option<Vec<usize>>,
    /// Whether jumped rails go to the die's underside, as they do by default. In `race`, `team` and `pairs`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reset_rails: Option<bool>,
    /// In `team`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<Team>,
    /// In `show`; a jump-off by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tiebreak: Option<Tiebreak>,
    /// In `steeple`: 1, the default, or 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<usize>,
}

impl Setup {
    /// A game for that many people, with every default.
    pub fn new(mode: Mode, riders: usize) -> Self {
        Self { mode, riders: vec![Rider::default(); riders], ..Self::default() }
    }

    /// The keys that only some modes have, as JSON spells them, each with whether it is given.
    pub(crate) fn options(&self) -> [(&'static str, bool); 5] {
        [
            ("rails", self.rails.is_some()),
            ("resetRails", self.reset_rails.is_some()),
            ("team", self.team.is_some()),
            ("tiebreak", self.tiebreak.is_some()),
            ("dice", self.dice.is_some()),
        ]
    }
}
