//! Derby Days: the first pony home wins.

use super::ride::{reset, ride};
use super::{Position, Rules, Seats, end};
use crate::dice::Face;
use crate::event::Listener;
use crate::state::Phase;

pub(super) fn roll(rules: &Rules, position: &mut Position, face: Face, events: &mut impl Listener) {
    let ride = ride(rules, position, face, events, |_, _, _| {});
    let may_choose = reset(rules, position, ride, face, events);
    if rules.arrive(position, events) {
        end(position, Seats::only(position.rider), events);
    } else if may_choose {
        position.phase = Phase::Rail;
    } else {
        rules.pass_turn(position);
    }
}
