use alloc::vec::Vec;

use serde::Serialize;

use super::dice::Face;

/// What a throw is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    /// Finding who starts.
    Opening,
    /// A turn's move.
    Move,
    /// Going for a hurdle in show jumping.
    Risk,
}

/// What faults are given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Penalty {
    /// A rail knocked down.
    Knockdown,
    /// A turn past the time allowed.
    Time,
}

/// Something that an action caused. Later releases may add kinds: ignore those that you don't know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Event {
    /// Dice were thrown.
    Roll {
        /// The seat.
        rider: usize,
        /// One face a die.
        #[cfg_attr(feature = "typescript", ts(type = "Face[]"))]
        faces: Vec<Face>,
        /// What the throw was for.
        purpose: Purpose,
        /// Whether the faces came from real dice.
        by_hand: bool,
    },
    /// The opening rolls found who starts.
    Start {
        /// The seat.
        rider: usize,
    },
    /// A pony paid one point to step to the next space.
    Step {
        /// The seat.
        rider: usize,
        /// The space reached.
        to: usize,
        /// The points left afterwards.
        left: usize,
    },
    /// A pony paid the rail's level plus one to jump a hurdle.
    Jump {
        /// The seat.
        rider: usize,
        /// The hurdle, counted from 0.
        hurdle: usize,
        /// The rail's level when it was jumped.
        level: usize,
        /// The space reached.
        to: usize,
        /// The points left afterwards.
        left: usize,
    },
    /// A pony stopped at a hurdle with points left, but too few.
    Blocked {
        /// The seat.
        rider: usize,
        /// The hurdle, counted from 0.
        hurdle: usize,
        /// The points that the hurdle costs.
        needs: usize,
        /// The points that were left.
        has: usize,
    },
    /// The horseshoe took a pony to the next hurdle and over it.
    Leap {
        /// The seat.
        rider: usize,
        /// The hurdle, counted from 0.
        hurdle: usize,
        /// The rail's level when it was jumped.
        level: usize,
        /// The space that it set out from.
        from: usize,
        /// The space reached.
        to: usize,
    },
    /// The horseshoe came up with no hurdle left, or in Pairs the roll would move neither pony.
    LostTurn {
        /// The seat.
        rider: usize,
    },
    /// A jump scored for the team.
    Score {
        /// The hurdle, counted from 0.
        hurdle: usize,
        /// What the jump was worth.
        points: usize,
        /// The team's score now.
        total: usize,
    },
    /// The die was turned over to reset the jumped rails.
    Underside {
        /// The face that lay underneath.
        #[cfg_attr(feature = "typescript", ts(type = "Face"))]
        face: Face,
    },
    /// A jumped rail went to the number on the underside.
    Reset {
        /// The hurdle, counted from 0.
        hurdle: usize,
        /// The rail's new level.
        level: usize,
    },
    /// A rider chose a level for a rail.
    SetRail {
        /// The seat.
        rider: usize,
        /// The hurdle, counted from 0.
        hurdle: usize,
        /// The rail's new level.
        level: usize,
    },
    /// A rider chose to wait in front of a hurdle.
    Wait {
        /// The seat.
        rider: usize,
        /// The hurdle, counted from 0.
        hurdle: usize,
    },
    /// A rider went for a hurdle, and landed beyond it.
    Attempt {
        /// The seat.
        rider: usize,
        /// The hurdle, counted from 0.
        hurdle: usize,
        /// The rail's level when it was jumped.
        level: usize,
        /// The space reached.
        to: usize,
        /// False if the rail was knocked down.
        cleared: bool,
    },
    /// A rider was given faults.
    Faults {
        /// The seat.
        rider: usize,
        /// What they were for.
        penalty: Penalty,
        /// How many.
        faults: usize,
        /// The rider's faults now.
        total: usize,
    },
    /// Tied riders went back for a jump-off.
    JumpOff {
        /// Their seats, rising.
        riders: Vec<usize>,
        /// The space that they start on.
        from: usize,
    },
    /// A Steeple Chase horse moved, over any obstacles on its way.
    Gallop {
        /// The seat.
        rider: usize,
        /// The space that it set out from.
        from: usize,
        /// The space reached.
        to: usize,
    },
    /// A Steeple Chase horse would have landed on an obstacle, and stayed where it was.
    Refuse {
        /// The seat.
        rider: usize,
        /// The hurdle, counted from 0.
        hurdle: usize,
        /// The space that it set out from.
        from: usize,
        /// The space that the roll would have reached.
        target: usize,
    },
    /// A pony reached the finish.
    Home {
        /// The seat.
        rider: usize,
    },
    /// The game ended.
    Finish {
        /// The winning seats, rising.
        winners: Vec<usize>,
    },
    /// In Pairs, says which pony makes the move that follows.
    #[cfg(feature = "all-modes")]
    Pony {
        /// The seat.
        rider: usize,
        /// 0 or 1. It is unrelated to a rider's `pony`.
        pony: usize,
    },
}

/// Where the rules tell what happens. Analysis passes [`Unheard`], and the telling compiles away.
pub(crate) trait Listener {
    fn tell(&mut self, event: impl FnOnce() -> Event);
}

impl Listener for Vec<Event> {
    fn tell(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}

#[cfg(any(feature = "analysis", feature = "all-modes"))]
pub(crate) struct Unheard;

#[cfg(any(feature = "analysis", feature = "all-modes"))]
impl Listener for Unheard {
    fn tell(&mut self, _: impl FnOnce() -> Event) {}
}
