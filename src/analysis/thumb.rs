//! Rules of thumb: instant, and small enough for the build that the page loads first.

use super::Choice;
use crate::dice::HORSESHOE_DIE;
use crate::limits::TOP_LEVEL;
use crate::rules::{Position, Rules, show};
use crate::setup::Mode;
use crate::state::Phase;

/// Thinks only of its own next hurdle, and goes for it when most faces would clear.
pub(super) fn novice(rules: &Rules, position: &Position) -> Choice {
    if position.phase == Phase::Risk {
        let clearing = HORSESHOE_DIE.iter().filter(|&&face| show::clears(face, position.shortfall)).count();
        return if clearing > 3 { Choice::Go } else { Choice::Wait };
    }
    let next = rules.passed(position.space());
    let has_hurdle_ahead = next < rules.hurdles.len();
    Choice::Rail {
        hurdle: next.min(rules.hurdles.len() - 1),
        level: if rules.mode == Mode::Race && has_hurdle_ahead { 1 } else { TOP_LEVEL },
    }
}

/// Asks who will meet each rail first, since that pony's jump resets it for everyone else.
pub(super) fn keen(rules: &Rules, position: &Position) -> Choice {
    let mut best = (0, novice(rules, position));
    if position.phase == Phase::Risk {
        return best.1;
    }
    let spaces = &position.spaces[..rules.riders];
    let lead = spaces.iter().copied().max().unwrap_or(0);
    for (hurdle, &at) in rules.hurdles.iter().enumerate() {
        let Some(nearest) = spaces.iter().copied().filter(|&space| space <= at).max() else { continue };
        let rail = position.rails[hurdle];
        let rivals_there = spaces.iter().filter(|&&space| space == nearest).count() > 1;
        let (gain, level) = if rules.mode == Mode::Team {
            (TOP_LEVEL - rail, TOP_LEVEL)
        } else if nearest == position.space() && !rivals_there {
            ((rail - 1) * 24, 1)
        } else {
            // A rival far behind the leader is hardly worth hindering.
            ((TOP_LEVEL - rail) * 20_usize.saturating_sub(2 * (lead - nearest)).max(1), TOP_LEVEL)
        };
        if gain > best.0 {
            best = (gain, Choice::Rail { hurdle, level });
        }
    }
    best.1
}
