//! The move, and the resetting of rails, that the three Derby modes share.

use std::ops::Range;

use super::{Position, Rules};
use crate::dice::Face;
use crate::event::{Event, Listener};

pub(super) struct Ride {
    pub(super) jumped: Range<usize>,
    /// The points that the pony lacked at a hurdle; 0 if it had none left, or met no hurdle.
    pub(super) shortfall: usize,
}

/// Moves the pony of the seat to act. `on_jump` hears of each hurdle as it is jumped.
pub(super) fn ride<L: Listener>(
    rules: &Rules,
    position: &mut Position,
    face: Face,
    events: &mut L,
    mut on_jump: impl FnMut(&mut Position, usize, &mut L),
) -> Ride {
    let (rider, from) = (position.rider, position.space());
    let next = rules.passed(from);
    let mut shortfall = 0;
    match (face, rules.hurdles.get(next)) {
        (Face::Horseshoe, None) => events.tell(|| Event::LostTurn { rider }),
        (Face::Horseshoe, Some(&at)) => {
            position.spaces[rider] = at + 1;
            events.tell(|| Event::Leap {
                rider,
                hurdle: next,
                level: position.rails[next],
                from,
                to: at + 1,
            });
            on_jump(position, next, events);
        }
        (Face::Number(mut left), _) => {
            while left > 0 && position.space() < rules.finish {
                let to = position.space() + 1;
                let hurdle = rules.passed(to - 1);
                let level = if rules.passed(to) > hurdle { position.rails[hurdle] } else { 0 };
                let needs = level + 1;
                if needs > left {
                    events.tell(|| Event::Blocked { rider, hurdle, needs, has: left });
                    shortfall = needs - left;
                    break;
                }
                left -= needs;
                position.spaces[rider] = to;
                if level == 0 {
                    events.tell(|| Event::Step { rider, to, left });
                } else {
                    events.tell(|| Event::Jump { rider, hurdle, level, to, left });
                    on_jump(position, hurdle, events);
                }
            }
        }
    }
    Ride { jumped: next..rules.passed(position.space()), shortfall }
}

/// Sets the jumped rails to the underside of `face`. Returns whether that earns the free choice.
pub(super) fn reset(
    rules: &Rules,
    position: &mut Position,
    ride: Ride,
    face: Face,
    events: &mut impl Listener,
) -> bool {
    if !rules.reset_rails || ride.jumped.is_empty() {
        return false;
    }
    let underside = face.underside();
    events.tell(|| Event::Underside { face: underside });
    let Face::Number(level) = underside else { return true };
    for hurdle in ride.jumped {
        position.rails[hurdle] = level;
        events.tell(|| Event::Reset { hurdle, level });
    }
    false
}
