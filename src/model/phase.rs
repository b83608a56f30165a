use super::named::named;

named! {
    /// What kind of action the game waits for.
    #[cfg_attr(feature = "all-modes", non_exhaustive)]
    pub enum Phase {
        /// A roll to find who starts.
        Opening = "opening",
        /// A roll to move.
        Roll = "roll",
        /// The free choice of a rail.
        Rail = "rail",
        /// Wait, or go for it.
        Risk = "risk",
        /// None: the game has ended.
        Over = "over",
        /// Which of two ponies the roll moves.
        #[cfg(feature = "all-modes")]
        Pony = "pony",
    }
}

impl Phase {
    /// Whether the game waits for one of its mode's own choices. The other phases are alike in all modes.
    pub(crate) fn is_choice(self) -> bool {
        !matches!(self, Self::Opening | Self::Roll | Self::Over)
    }
}
