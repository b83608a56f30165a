use serde::Serialize;

use crate::error::{Error, Result};
use crate::limits::{LIMITS, MAX_FINISH, MAX_HURDLES, check_count, check_range, check_text};
use crate::read::{Field, Source};
use crate::setup::Mode;

/// How many spaces a Steeple Chase obstacle covers.
pub(crate) const OBSTACLE_SPACES: usize = 2;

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
    /// The course that a mode is played on unless another is given.
    pub fn classic(mode: Mode) -> Self {
        match mode {
            Mode::Steeple => Self { name: None, finish: 100, hurdles: vec![25, 35, 55, 75, 92] },
            _ => Self { name: None, finish: 35, hurdles: vec![2, 7, 10, 16, 21, 24, 30, 31] },
        }
    }

    pub(crate) fn read<S: Source>(field: &Field<S>) -> Result<Self> {
        field.only_keys(&["name", "finish", "hurdles"])?;
        Ok(Self {
            name: field.optional("name", |name| name.text(LIMITS.course_name))?,
            finish: field.required("finish")?.whole()?,
            hurdles: field.required("hurdles")?.list(MAX_HURDLES, Field::whole)?,
        })
    }

    pub(crate) fn check(&self, mode: Mode) -> Result<()> {
        check_text("course.name", self.name.as_deref(), LIMITS.course_name)?;
        check_range("course.finish", self.finish, LIMITS.min_finish, MAX_FINISH)?;
        check_count("course.hurdles", self.hurdles.len(), 1, MAX_HURDLES)?;
        let (lowest, highest) = match mode {
            Mode::Steeple => (1, self.finish - OBSTACLE_SPACES),
            _ => (0, self.finish - 1),
        };
        for (index, &space) in self.hurdles.iter().enumerate() {
            let key = format!("course.hurdles[{index}]");
            check_range(&key, space, lowest, highest)?;
            let Some(&previous) = self.hurdles[..index].last() else { continue };
            if space <= previous {
                return Err(Error::setup(
                    &key,
                    &format!("must be in rising order, but {space} follows {previous}"),
                ));
            }
            if mode == Mode::Steeple && space <= previous + OBSTACLE_SPACES {
                let complaint = format!("needs a free space between the obstacles at {previous} and {space}");
                return Err(Error::setup(&key, &complaint));
            }
        }
        Ok(())
    }
}
