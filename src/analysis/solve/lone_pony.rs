//! The best expected score of a team with one pony.

use std::collections::BTreeMap;

use super::look_ahead::{after_roll, best, die, rail_choices};
use super::tables::blocks::{Span, rails_code};
use crate::model::phase::Phase;
use crate::modes::arena::Arena;
use crate::modes::rails::SetRail;
use crate::modes::rules::Position;
use crate::modes::team::TeamRide;

/// Points still to come, by space and the rails ahead. Each choice costs a hurdle, so few are reachable.
type Memo = BTreeMap<(usize, usize), f64>;

pub(super) fn expected_score(arena: &Arena, position: &Position<TeamRide>) -> f64 {
    total(arena, position, &mut Memo::new())
}

pub(super) fn choose(arena: &Arena, position: &Position<TeamRide>) -> SetRail {
    best_rail(arena, position, &mut Memo::new()).0
}

fn best_rail(arena: &Arena, position: &Position<TeamRide>, memo: &mut Memo) -> (SetRail, f64) {
    best(rail_choices(arena, position).into_iter().map(|(choice, next)| (choice, total(arena, &next, memo))))
}

fn total(arena: &Arena, position: &Position<TeamRide>, memo: &mut Memo) -> f64 {
    let so_far = position.own.score as f64;
    match position.phase {
        Phase::Over => return so_far,
        Phase::Rail => return best_rail(arena, position, memo).1,
        _ => {}
    }
    let ahead = Span { first: arena.passed(position.space()), end: arena.hurdles.len() };
    let key = (position.space(), ahead.setting(rails_code(position)));
    if let Some(to_come) = memo.get(&key) {
        return so_far + to_come;
    }
    // A throw that moves nothing is simply thrown again, so it drops out of the mean.
    let moved = die::<TeamRide>().map(|face| after_roll(arena, position, face));
    let moved: Vec<_> = moved.iter().filter(|next| next.space() > position.space()).collect();
    let to_come =
        moved.iter().map(|next| total(arena, next, memo) - so_far).sum::<f64>() / moved.len() as f64;
    memo.insert(key, to_come);
    so_far + to_come
}
