//! The two-rider race, solved exactly wherever its table fits.

use super::look_ahead::{best, rail_choices};
use super::odds::Chances;
use super::tables::blocks::Span;
use super::tables::duel::{Duel, Layout};
use super::tables::kept;
use super::tables::sides::{Side, Sides};
use crate::model::phase::Phase;
use crate::modes::arena::Arena;
use crate::modes::race::Race;
use crate::modes::rails::SetRail;
use crate::modes::rules::Position;

/// 112 MB of `f32`, which keeps the whole module under 128 MB.
const MOST_ENTRIES: usize = 28_000_000;

pub(super) fn chances(arena: &Arena, position: &Position<Race>) -> Option<Chances> {
    let mover = if position.phase == Phase::Rail {
        best_rail(arena, position)?.1
    } else {
        with_table(arena, position, |table| table.chance(arena, position))?
    };
    let mut win = [1.0 - mover, 1.0 - mover, 0.0, 0.0];
    win[position.rider] = mover;
    Some(win)
}

pub(super) fn choose(arena: &Arena, position: &Position<Race>) -> Option<SetRail> {
    Some(best_rail(arena, position)?.0)
}

fn best_rail(arena: &Arena, position: &Position<Race>) -> Option<(SetRail, f64)> {
    let choices = rail_choices(arena, position);
    with_table(arena, position, |table| {
        let valued = choices.iter().map(|(choice, next)| Some((*choice, 1.0 - table.chance(arena, next)?)));
        Some(best(valued.collect::<Option<Vec<_>>>()?.into_iter()))
    })
}

/// Answers from the table in hand if it can, and else from a new one, if one fits.
fn with_table<T>(arena: &Arena, position: &Position<Race>, ask: impl Fn(&Duel) -> Option<T>) -> Option<T> {
    if arena.riders != 2 {
        return None;
    }
    kept::ask(arena, &ask).or_else(|| {
        // From the start if possible, so that undoing and replaying need no new table.
        let roots = [Position::start(arena, position.own), *position];
        let root = roots.iter().find(|root| layout(arena, root).fits(MOST_ENTRIES))?;
        kept::replace(arena, || Duel::solve(arena, root, &layout(arena, root)));
        kept::ask(arena, &ask)
    })
}

/// All that can follow `root`.
fn layout(arena: &Arena, root: &Position<Race>) -> Layout<impl Fn(Side, Side) -> Option<Span>> {
    let in_order = |one: usize, other: usize| (one.min(other), one.max(other));
    let (root_chaser, root_leader) = in_order(root.spaces[0], root.spaces[1]);
    let spans = move |one: Side, other: Side| {
        let (chaser, leader) = in_order(one.behind, other.behind);
        if leader < root_leader {
            return None;
        }
        // Rails beyond the leader change only by a choice, which takes a jump over a rail at 1.
        let may_have_chosen = root.phase == Phase::Rail
            || arena.passed(chaser) > arena.passed(root_chaser)
            || root.rails[arena.passed(root_leader)..arena.passed(leader)].contains(&1);
        let end = if may_have_chosen { arena.hurdles.len() } else { arena.passed(leader) };
        Some(Span { first: arena.passed(chaser), end })
    };
    Layout { sides: Sides::new::<Race>(arena, root_chaser), spans }
}
