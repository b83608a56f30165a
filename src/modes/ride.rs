//! The move that the Derby modes share.

use core::ops::Range;

use super::arena::Arena;
use super::rules::Position;
use crate::model::dice::Face;
use crate::model::event::{Event, Listener};

// The classic course of these modes.
pub(super) const CLASSIC_FINISH: usize = 35;
pub(super) const CLASSIC_HURDLES: &[usize] = &[2, 7, 10, 16, 21, 24, 30, 31];

pub(super) struct Ride {
    pub(super) jumped: Range<usize>,
    /// The points that the pony lacked at a hurdle; 0 if it had none left, or met no hurdle.
    pub(super) shortfall: usize,
}

/// Moves `pony`, which belongs to the seat to act. `on_jump` hears each hurdle and its level as it is jumped.
pub(super) fn ride<M, L: Listener>(
    arena: &Arena,
    position: &mut Position<M>,
    pony: usize,
    face: Face,
    events: &mut L,
    mut on_jump: impl FnMut(&mut M, usize, usize, &mut L),
) -> Ride {
    let (rider, from) = (position.rider, position.spaces[pony]);
    let next = arena.passed(from);
    let mut shortfall = 0;
    match (face, arena.hurdles.get(next)) {
        (Face::Horseshoe, None) => events.tell(|| Event::LostTurn { rider }),
        (Face::Horseshoe, Some(&at)) => {
            position.spaces[pony] = at + 1;
            events.tell(|| Event::Leap {
                rider,
                hurdle: next,
                level: position.rails[next],
                from,
                to: at + 1,
            });
            on_jump(&mut position.own, next, position.rails[next], events);
        }
        (Face::Number(mut left), _) => {
            while left > 0 && position.spaces[pony] < arena.finish {
                let to = position.spaces[pony] + 1;
                let hurdle = arena.passed(to - 1);
                let level = if arena.passed(to) > hurdle { position.rails[hurdle] } else { 0 };
                let needs = level + 1;
                if needs > left {
                    events.tell(|| Event::Blocked { rider, hurdle, needs, has: left });
                    shortfall = needs - left;
                    break;
                }
                left -= needs;
                position.spaces[pony] = to;
                if level == 0 {
                    events.tell(|| Event::Step { rider, to, left });
                } else {
                    events.tell(|| Event::Jump { rider, hurdle, level, to, left });
                    on_jump(&mut position.own, hurdle, level, events);
                }
            }
        }
    }
    Ride { jumped: next..arena.passed(position.spaces[pony]), shortfall }
}
