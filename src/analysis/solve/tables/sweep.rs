//! The tables' inner loops, written so that the compiler makes SIMD of them.
//!
//! Each lane does what plain code would, in the same order, so the results are the same with SIMD and without.
//! They are calls of their own, so that a browser can optimise them while the first table is still being filled.

use super::blocks::Span;
use crate::model::limits::TOP_LEVEL;

const LANES: usize = 4;

/// Unlike `f32::min`, which must look out for NaN, this is one instruction.
pub(super) fn lower(one: f32, other: f32) -> f32 {
    if other < one { other } else { one }
}

/// Entries of a block, in rows.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    start: usize,
    step: usize,
    row_step: usize,
}

/// The entries of a block that agree on its `near` rails: a row for each setting of the rails before those.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub(super) span: Span,
    /// Within `span`.
    pub(super) near: Span,
}

impl Patch {
    /// Where the like entries are in a block of `span`, which has all the other rails of this one. `code` is the
    /// rails of the first of them.
    pub(super) fn within(self, span: Span, code: usize) -> Grid {
        let step_before = |first: usize| Span { first, end: span.end.max(first) }.settings();
        Grid {
            start: span.setting(code),
            step: step_before(self.span.end),
            row_step: step_before(self.near.first),
        }
    }

    /// Combines each of these entries in `into` with its like in `from`.
    #[inline(never)]
    pub(super) fn merge(
        self,
        (into, here): (&mut [f32], Grid),
        (from, there): (&[f32], Grid),
        combine: impl Fn(f32, f32) -> f32,
    ) {
        let rows = Span { end: self.near.first, ..self.span }.settings();
        let length = Span { first: self.near.end, ..self.span }.settings();
        let (into, from) = (&mut into[here.start..], &from[there.start..]);
        if length >= LANES && there.step == 1 {
            for row in 0..rows {
                let (into, _) = into[row * here.row_step..][..length].as_chunks_mut::<LANES>();
                let (from, _) = from[row * there.row_step..][..length].as_chunks::<LANES>();
                for (into, from) in into.iter_mut().zip(from) {
                    *into = std::array::from_fn(|lane| combine(into[lane], from[lane]));
                }
            }
            return;
        }
        let mut run =
            |count: usize, (mut at, step): (usize, usize), (mut like, like_step): (usize, usize)| {
                for _ in 0..count {
                    into[at] = combine(into[at], from[like]);
                    (at, like) = (at + step, like + like_step);
                }
            };
        if length == 1 {
            run(rows, (0, here.row_step), (0, there.row_step));
        } else {
            (0..rows)
                .for_each(|row| run(length, (row * here.row_step, 1), (row * there.row_step, there.step)));
        }
    }
}

/// For each entry of a block, the lowest that a change of one rail, or of none, can lead to.
#[inline(never)]
pub(super) fn after_best_choice(values: &[f32], best: &mut Vec<f32>) {
    best.clear();
    best.extend_from_slice(values);
    // The last rail's levels lie side by side.
    for (best, &[a, b, c, d]) in best.as_chunks_mut().0.iter_mut().zip(values.as_chunks().0) {
        *best = [lower(lower(a, b), lower(c, d)); TOP_LEVEL];
    }
    // Each other rail's levels lie `apart` sets of lanes from each other.
    let (best, values) = (best.as_chunks_mut::<LANES>().0, values.as_chunks::<LANES>().0);
    let lowest =
        |one: [f32; LANES], other: [f32; LANES]| std::array::from_fn(|lane| lower(one[lane], other[lane]));
    let mut apart = 1;
    while apart < values.len() {
        let group = apart * TOP_LEVEL;
        for (best, values) in best.chunks_exact_mut(group).zip(values.chunks_exact(group)) {
            for first in 0..apart {
                let levels = [0, 1, 2, 3].map(|level| first + level * apart);
                let [a, b, c, d] = levels.map(|at| values[at]);
                let least = lowest(lowest(a, b), lowest(c, d));
                levels.into_iter().for_each(|at| best[at] = lowest(best[at], least));
            }
        }
        apart = group;
    }
}
