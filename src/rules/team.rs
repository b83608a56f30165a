//! Cooperative Derby Days: each jump scores its rail's level, until every pony is home.

use super::ride::{reset, ride};
use super::{Position, Rules, Seats, end};
use crate::dice::Face;
use crate::event::{Event, Listener};
use crate::state::Phase;

pub(super) fn roll(rules: &Rules, position: &mut Position, face: Face, events: &mut impl Listener) {
    let ride = ride(rules, position, face, events, |position, hurdle, events| {
        let points = position.rails[hurdle];
        position.score += points;
        events.tell(|| Event::Score { hurdle, points, total: position.score });
    });
    let may_choose = reset(rules, position, ride, face, events);
    if rules.arrive(position, events) && rules.all_home(position) {
        end(position, Seats::all(rules.riders), events);
    } else if may_choose {
        position.phase = Phase::Rail;
    } else {
        rules.pass_turn(position);
    }
}
