//! Steeple Chase: a horse that would land on an obstacle stays where it was.

use super::{Position, Rules, Seats, end};
use crate::course::OBSTACLE_SPACES;
use crate::dice::Face;
use crate::event::{Event, Listener};

pub(super) fn roll(rules: &Rules, position: &mut Position, face: Face, events: &mut impl Listener) {
    let (rider, from) = (position.rider, position.space());
    let target = rules.finish.min(from + face.pips());
    match rules.hurdles.iter().position(|&at| (at..at + OBSTACLE_SPACES).contains(&target)) {
        Some(hurdle) => events.tell(|| Event::Refuse { rider, hurdle, from, target }),
        None => {
            position.spaces[rider] = target;
            events.tell(|| Event::Gallop { rider, from, to: target });
        }
    }
    if rules.arrive(position, events) {
        end(position, Seats::only(rider), events);
    } else {
        rules.pass_turn(position);
    }
}
