use super::named::{Named, named};

named! {
    /// Which game is played.
    #[derive(Default)]
    #[cfg_attr(feature = "all-modes", non_exhaustive)]
    pub enum Mode {
        /// Derby Days: the first pony home wins.
        #[default]
        Race = "race",
        /// Cooperative Derby Days: every jump scores for the team.
        Team = "team",
        /// Show jumping: the fewest faults win.
        Show = "show",
        /// Steeple Chase.
        Steeple = "steeple",
        /// Pairs: two riders, and the first with both ponies home wins.
        #[cfg(feature = "all-modes")]
        Pairs = "pairs",
    }
}

impl Mode {
    /// Every mode of this build.
    ///
    /// ```
    /// # use derby_days::{Game, Mode, Setup};
    /// for &mode in Mode::ALL {
    ///     assert!(Game::new(Setup::new(mode, mode.facts().min_riders)).is_ok());
    /// }
    /// ```
    pub const ALL: &[Self] = Self::VALUES;
}
