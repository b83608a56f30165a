//! One rider's turn, worked out for every setting of the rails at once.

use super::blocks::{Block, Span, rails_code};
use super::moves::{Throw, throws};
use super::sides::Side;
use super::sweep::{Patch, after_best_choice, lower};
use crate::modes::arena::Arena;
use crate::modes::rules::{Position, Rules};

pub(super) const FACES: f32 = 6.0;

/// What the six faces come to, by the setting of the rails.
#[derive(Default)]
pub(super) struct Totals {
    /// Over the faces that move a pony, the sum of the lowest value that the rider can leave behind.
    pub(super) left: Vec<f32>,
    /// How many faces move no pony.
    pub(super) stuck: Vec<f32>,
}

impl Totals {
    pub(super) fn iter(&self) -> impl Iterator<Item = (f32, f32)> {
        self.left.iter().copied().zip(self.stuck.iter().copied())
    }
}

pub(super) struct Turn {
    throws: Vec<[Throw; 6]>,
    /// The code of the rails that a block has no entries for.
    assumed: usize,
    /// Room to work in.
    chosen: Vec<f32>,
    lowest: Vec<f32>,
}

impl Turn {
    /// The rails of `start` are assumed wherever a block leaves them out.
    pub(super) fn new<M: Rules>(arena: &Arena, start: &Position<M>) -> Self {
        Self { throws: throws(arena, start), assumed: rails_code(start), chosen: vec![], lowest: vec![] }
    }

    /// `after` gives the values that the rider wants low, once its ponies stand so; none when they are home.
    pub(super) fn play<'a>(
        &mut self,
        side: Side,
        span: Span,
        after: &impl Fn(Side) -> Option<Block<'a>>,
        totals: &mut Totals,
    ) {
        let Self { throws, assumed, chosen, lowest } = self;
        let Totals { left, stuck } = totals;
        refill(left, span, 0.0);
        refill(stuck, span, 0.0);
        let mut ride = Ride { side, span, assumed: *assumed, after, chosen };
        let Some(leaders) = throws.get(side.ahead).filter(|_| side.ahead > side.behind) else {
            // One pony is home, or both stand together, so there is no choice of pony.
            for throw in &throws[side.behind] {
                ride.merge(side.behind, throw, left, Some(stuck), |sum, value| sum + value);
            }
            return;
        };
        for (behind, ahead) in throws[side.behind].iter().zip(leaders) {
            refill(lowest, span, f32::INFINITY);
            ride.merge(side.behind, behind, lowest, None, lower);
            ride.merge(side.ahead, ahead, lowest, None, lower);
            tally(lowest, left, stuck);
        }
    }
}

fn refill(values: &mut Vec<f32>, span: Span, value: f32) {
    values.clear();
    values.resize(span.settings(), value);
}

/// Counts one face, whose `lowest` is infinite where it moves no pony.
#[inline(never)]
fn tally(lowest: &[f32], left: &mut [f32], stuck: &mut [f32]) {
    for ((&lowest, left), stuck) in lowest.iter().zip(left).zip(stuck) {
        let moves = lowest < f32::INFINITY;
        *left += if moves { lowest } else { 0.0 };
        *stuck += if moves { 0.0 } else { 1.0 };
    }
}

/// What the throws of one turn share.
struct Ride<'a, After> {
    side: Side,
    span: Span,
    assumed: usize,
    after: &'a After,
    chosen: &'a mut Vec<f32>,
}

impl<'a, After: Fn(Side) -> Option<Block<'a>>> Ride<'_, After> {
    /// Combines `into` with the values that `throw` leads to for the pony on `space`, or counts it as `stuck`.
    fn merge(
        &mut self,
        space: usize,
        throw: &Throw,
        into: &mut [f32],
        mut stuck: Option<&mut [f32]>,
        combine: impl Fn(f32, f32) -> f32 + Copy,
    ) {
        let span = self.span;
        let near = throw.near.within(span);
        let (patch, first_entry) = (Patch { span, near }, span.with_setting(self.assumed, 0));
        for setting in 0..near.settings() {
            let code = near.with_setting(first_entry, setting);
            let (made, here) = (throw.with_rails(code), patch.within(span, code));
            if made.to == space {
                if let Some(stuck) = &mut stuck {
                    patch.merge((stuck, here), (into, here), |count, _| count + 1.0);
                }
            } else if let Some(next) = (self.after)(self.side.moved(space, made.to)) {
                let there = patch.within(next.span, code ^ made.flips);
                if made.chooses {
                    after_best_choice(next.values, self.chosen);
                }
                let values = if made.chooses { self.chosen.as_slice() } else { next.values };
                patch.merge((into, here), (values, there), combine);
            }
        }
    }
}
