use alloc::string::String;

use serde::Serialize;

use super::error::{Error, Result};
use super::text::text;

pub(crate) const MAX_RIDERS: usize = 4;
pub(crate) const MAX_HURDLES: usize = 12;
pub(crate) const MAX_FINISH: usize = 120;
pub(crate) const TOP_LEVEL: usize = 4;

/// The bounds on what the engine accepts. Lengths of text are in code points.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    /// The shortest course.
    pub min_finish: usize,
    /// The longest course.
    pub max_finish: usize,
    /// The most hurdles on a course.
    pub max_hurdles: usize,
    /// The longest name of a rider, team or banner.
    pub name: usize,
    /// The longest name of a course.
    pub course_name: usize,
    /// The longest seed.
    pub seed: usize,
    /// The most actions in a game, which keeps every save under `saveBytes`.
    pub actions: usize,
    /// The largest saved game, in bytes of UTF-8.
    pub save_bytes: usize,
    /// The most games in one simulation.
    pub games: usize,
}

/// This engine's [`Limits`].
pub const LIMITS: Limits = Limits {
    min_finish: 12,
    max_finish: MAX_FINISH,
    max_hurdles: MAX_HURDLES,
    name: 24,
    course_name: 64,
    seed: 64,
    actions: 20_000,
    save_bytes: 1_000_000,
    games: 1_000_000_000,
};

/// The complaint about `value`, if it is out of range.
pub(crate) fn outside(value: usize, low: usize, high: usize) -> Option<String> {
    (value < low || value > high).then(|| text!("must be from ", low, " to ", high, ", not ", value))
}

pub(crate) fn check_range(key: &str, value: usize, low: usize, high: usize) -> Result<()> {
    outside(value, low, high).map_or(Ok(()), |complaint| Err(Error::setup(key, &complaint)))
}

pub(crate) fn check_count(key: &str, count: usize, low: usize, high: usize) -> Result<()> {
    if count < low || count > high {
        let wanted = if low == high { text!(low) } else { text!(low, " to ", high) };
        return Err(Error::setup(key, &text!("must have ", &wanted, " entries, not ", count)));
    }
    Ok(())
}

pub(crate) fn check_text(key: &str, text: Option<&str>, longest: usize) -> Result<()> {
    if text.is_some_and(|text| text.chars().nth(longest).is_some()) {
        return Err(Error::setup(key, &too_long(longest)));
    }
    Ok(())
}

pub(crate) fn too_long(longest: usize) -> String {
    text!("is too long: ", longest, " characters at most")
}
