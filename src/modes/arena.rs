use alloc::vec::Vec;

use crate::model::course::Course;
use crate::model::limits::MAX_HURDLES;
use crate::model::setup::Setup;

/// What every game has and no action changes: the course, the seats and how the game begins.
#[derive(Clone, Debug)]
pub(crate) struct Arena {
    pub(crate) riders: usize,
    pub(crate) finish: usize,
    pub(crate) hurdles: Vec<usize>,
    /// The seat that starts, unless opening rolls find it.
    pub(super) first: Option<usize>,
    pub(super) first_rails: [usize; MAX_HURDLES],
    /// For each space, how many hurdles lie behind it.
    passed: Vec<usize>,
}

impl Arena {
    /// `setup` is complete, so it has a course.
    pub(crate) fn new(setup: &Setup) -> Self {
        let Some(Course { finish, ref hurdles, .. }) = setup.course else { unreachable!() };
        let rails = setup.rails.as_deref().unwrap_or_default();
        Self {
            riders: setup.riders.len(),
            finish,
            hurdles: hurdles.clone(),
            first: setup.first,
            first_rails: core::array::from_fn(|hurdle| rails.get(hurdle).copied().unwrap_or(0)),
            passed: (0..=finish).map(|space| hurdles.iter().filter(|&&at| at < space).count()).collect(),
        }
    }

    /// How many hurdles lie behind `space`, which is also the index of the next one.
    pub(crate) fn passed(&self, space: usize) -> usize {
        self.passed[space]
    }
}
