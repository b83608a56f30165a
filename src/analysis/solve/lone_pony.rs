//! The best expected score of a team with one pony.

use std::collections::BTreeMap;

use super::{Choice, after, best, rail_choices, rails_code};
use crate::rules::{Play, Position, Rules};
use crate::state::Phase;

/// Points still to come, by space and the rails ahead. Each choice costs a hurdle, so few are reachable.
type Memo = BTreeMap<(usize, usize), f64>;

pub(super) fn expected_score(rules: &Rules, position: &Position) -> f64 {
    total(rules, position, &mut Memo::new())
}

pub(super) fn choose(rules: &Rules, position: &Position) -> Choice {
    best_rail(rules, position, &mut Memo::new()).0
}

fn best_rail(rules: &Rules, position: &Position, memo: &mut Memo) -> (Choice, f64) {
    best(rail_choices(rules, position).into_iter().map(|(choice, next)| (choice, total(rules, &next, memo))))
}

fn total(rules: &Rules, position: &Position, memo: &mut Memo) -> f64 {
    let so_far = position.score as f64;
    match position.phase {
        Phase::Over => return so_far,
        Phase::Rail => return best_rail(rules, position, memo).1,
        _ => {}
    }
    let key = (position.space(), rails_code(rules, position) >> (2 * rules.passed(position.space())));
    if let Some(to_come) = memo.get(&key) {
        return so_far + to_come;
    }
    // A throw that moves nothing is simply thrown again, so it drops out of the mean.
    let moved = rules.die().map(|face| after(rules, position, Play::Roll(face)));
    let moved: Vec<_> = moved.iter().filter(|next| next.space() > position.space()).collect();
    let to_come =
        moved.iter().map(|next| total(rules, next, memo) - so_far).sum::<f64>() / moved.len() as f64;
    memo.insert(key, to_come);
    so_far + to_come
}
