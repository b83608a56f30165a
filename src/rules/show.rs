//! Show jumping: faults, the time allowed and the jump-off.

use super::ride::ride;
use super::{Position, Rules, Seats, end};
use crate::dice::Face;
use crate::event::{Event, Listener, Penalty};
use crate::limits::TOP_LEVEL;
use crate::setup::Tiebreak;
use crate::state::Phase;

pub(crate) const KNOCKDOWN_FAULTS: usize = 4;

pub(super) fn time_allowed(rules: &Rules, start: usize, rails: &[usize]) -> usize {
    let levels: usize = rails[rules.passed(start)..rules.hurdles.len()].iter().sum();
    (rules.finish - start + levels).div_ceil(4) + 1
}

/// What a rider's `turn`, counted from 1, costs.
pub(crate) fn time_faults(turn: usize, time_allowed: usize) -> usize {
    usize::from(turn > time_allowed)
}

pub(crate) fn clears(face: Face, shortfall: usize) -> bool {
    face == Face::Horseshoe || face.pips() > shortfall
}

/// Whether equal faults are settled by the fewest turns in this round.
pub(crate) fn against_the_clock(rules: &Rules, position: &Position) -> bool {
    position.round == 2 || rules.tiebreak == Tiebreak::Time
}

/// A round's result; lower is better.
pub(crate) fn result(faults: usize, turns: usize, against_the_clock: bool) -> (usize, usize) {
    (faults, if against_the_clock { turns } else { 0 })
}

pub(super) fn roll(rules: &Rules, position: &mut Position, face: Face, events: &mut impl Listener) {
    let late = time_faults(position.turns[position.rider], position.time_allowed);
    penalise(position, Penalty::Time, late, events);
    position.shortfall = ride(rules, position, face, events, |_, _, _| {}).shortfall;
    if position.shortfall > 0 {
        position.phase = Phase::Risk;
    } else {
        end_turn(rules, position, events);
    }
}

pub(super) fn wait(rules: &Rules, position: &mut Position, events: &mut impl Listener) {
    events.tell(|| Event::Wait { rider: position.rider, hurdle: rules.passed(position.space()) });
    end_turn(rules, position, events);
}

pub(super) fn go(rules: &Rules, position: &mut Position, face: Face, events: &mut impl Listener) {
    let (rider, hurdle, to) = (position.rider, rules.passed(position.space()), position.space() + 1);
    let cleared = clears(face, position.shortfall);
    position.spaces[rider] = to;
    events.tell(|| Event::Attempt { rider, hurdle, level: position.rails[hurdle], to, cleared });
    penalise(position, Penalty::Knockdown, if cleared { 0 } else { KNOCKDOWN_FAULTS }, events);
    end_turn(rules, position, events);
}

fn penalise(position: &mut Position, penalty: Penalty, faults: usize, events: &mut impl Listener) {
    let rider = position.rider;
    if faults > 0 {
        position.faults[rider] += faults;
        events.tell(|| Event::Faults { rider, penalty, faults, total: position.faults[rider] });
    }
}

fn end_turn(rules: &Rules, position: &mut Position, events: &mut impl Listener) {
    position.shortfall = 0;
    if !(rules.arrive(position, events) && rules.all_home(position)) {
        return rules.pass_turn(position);
    }
    let timed = against_the_clock(rules, position);
    let result_of = |seat: usize| result(position.faults[seat], position.turns[seat], timed);
    let best = position.contenders.iter().map(result_of).min();
    let level = position.contenders.iter().filter(|&seat| Some(result_of(seat)) == best);
    let leaders = Seats(level.map(|seat| Seats::only(seat).0).sum());
    if timed || leaders.len() == 1 {
        end(position, leaders, events);
    } else {
        jump_off(rules, position, leaders, events);
    }
}

/// Starts round 2 for the `tied` riders.
pub(crate) fn jump_off(rules: &Rules, position: &mut Position, tied: Seats, events: &mut impl Listener) {
    let left_out = rules.hurdles.len() / 2;
    let from = rules.hurdles[..left_out].last().map_or(0, |at| at + 1);
    for rail in &mut position.rails[left_out..rules.hurdles.len()] {
        *rail = TOP_LEVEL.min(*rail + 1);
    }
    for seat in 0..rules.riders {
        position.spaces[seat] = if tied.has(seat) { from } else { rules.finish };
    }
    for seat in tied.iter() {
        position.faults[seat] = 0;
        position.turns[seat] = 0;
    }
    position.round = 2;
    position.contenders = tied;
    position.time_allowed = time_allowed(rules, from, &position.rails);
    // Passing on from the seat before the starter finds the starter, or the next tied rider.
    position.rider = (position.starter + rules.riders - 1) % rules.riders;
    rules.pass_turn(position);
    events.tell(|| Event::JumpOff { riders: tied.iter().collect(), from });
}
