use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

use super::error::{Error, Result};
use super::limits::{LIMITS, MAX_FINISH, MAX_HURDLES, check_count, check_range, check_text};
use super::text::text;

/// A track and what stands on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Course {
    /// What its designer calls it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The last space, from 12 to 120.
    pub finish: usize,
    /// In rising order. Hurdle 7 stands between spaces 7 and 8; in `steeple`, obstacle 7 covers both.
    pub hurdles: Vec<usize>,
}

impl Course {
    /// `obstacle_spaces` is 0 where hurdles are rails between spaces.
    pub(crate) fn check(&self, obstacle_spaces: usize) -> Result<()> {
        check_text("course.name", self.name.as_deref(), LIMITS.course_name)?;
        check_range("course.finish", self.finish, LIMITS.min_finish, MAX_FINISH)?;
        check_count("course.hurdles", self.hurdles.len(), 1, MAX_HURDLES)?;
        // No obstacle may cover the start or the finish.
        let (lowest, highest) =
            if obstacle_spaces == 0 { (0, self.finish - 1) } else { (1, self.finish - obstacle_spaces) };
        for (index, &space) in self.hurdles.iter().enumerate() {
            let key = text!("course.hurdles[", index, "]");
            check_range(&key, space, lowest, highest)?;
            let Some(&previous) = self.hurdles[..index].last() else { continue };
            if space <= previous {
                return Err(Error::setup(
                    &key,
                    &text!("must be in rising order, but ", space, " follows ", previous),
                ));
            }
            if space <= previous + obstacle_spaces {
                let complaint =
                    text!("needs a free space between the obstacles at ", previous, " and ", space);
                return Err(Error::setup(&key, &complaint));
            }
        }
        Ok(())
    }
}
