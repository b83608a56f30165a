//! From a setup as it was given to one that is checked, with every default of its mode spelled out.

use crate::model::course::Course;
use crate::model::dice::random_seed;
use crate::model::error::{Error, Result};
use crate::model::facts::ModeFacts;
use crate::model::limits::{LIMITS, MAX_RIDERS, check_count, check_range, check_text};
use crate::model::mode::Mode;
use crate::model::named::Named;
use crate::model::setup::Setup;
use crate::model::text::text;

impl Mode {
    /// What holds for every game of this mode.
    ///
    /// ```
    /// # use derby_days::Mode;
    /// assert_eq!(Mode::Team.facts().min_riders, 1);
    /// assert_eq!(Mode::Race.facts().options, ["rails", "resetRails"]);
    /// ```
    pub fn facts(self) -> ModeFacts {
        self.spec().facts
    }
}

impl Course {
    /// The course that a mode is played on unless another is given.
    pub fn classic(mode: Mode) -> Self {
        let spec = mode.spec();
        Self { name: None, finish: spec.classic_finish, hurdles: spec.classic_hurdles.to_vec() }
    }
}

impl Setup {
    pub(crate) fn complete(mut self) -> Result<Self> {
        let mode = self.mode;
        let facts = mode.facts();
        for (key, given) in self.options() {
            if given && !facts.options.contains(&key) {
                return Err(Error::setup(key, &text!("is not an option of the mode \"", mode.name(), "\"")));
            }
        }
        check_count("riders", self.riders.len(), facts.min_riders, facts.max_riders)?;
        self.complete_riders()?;
        self.course.get_or_insert_with(|| Course::classic(mode)).check(facts.obstacle_spaces)?;
        (mode.spec().complete)(&mut self)?;
        check_range("first", self.first.unwrap_or(0), 0, self.riders.len() - 1)?;
        check_text("seed", self.seed.as_deref(), LIMITS.seed)?;
        if self.seed.is_none() {
            self.seed = Some(random_seed()?);
        }
        Ok(self)
    }

    fn complete_riders(&mut self) -> Result<()> {
        let mut taken = [false; MAX_RIDERS];
        for (seat, rider) in self.riders.iter().enumerate() {
            check_text(&text!("riders[", seat, "].name"), rider.name.as_deref(), LIMITS.name)?;
            let Some(pony) = rider.pony else { continue };
            let key = text!("riders[", seat, "].pony");
            check_range(&key, pony, 0, MAX_RIDERS - 1)?;
            if core::mem::replace(&mut taken[pony], true) {
                return Err(Error::setup(&key, &text!("is ", pony, ", which another rider already has")));
            }
        }
        let mut free = (0..MAX_RIDERS).filter(|&pony| !taken[pony]);
        for rider in &mut self.riders {
            rider.pony = rider.pony.or_else(|| free.next());
        }
        Ok(())
    }
}
