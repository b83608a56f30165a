//! What the solvers share: asking the rules where a roll or a choice leads.

use crate::model::dice::{Die, Face};
use crate::model::event::Unheard;
use crate::model::phase::Phase;
use crate::modes::arena::Arena;
use crate::modes::rails::SetRail;
use crate::modes::rules::{Position, Rules};

pub(super) fn die<M: Rules>() -> &'static Die {
    const { M::SPEC.facts.die.first_chunk().expect("a die has six faces") }
}

/// Every equally likely throw of the game's dice.
pub(super) fn throws<M: Rules>(position: &Position<M>) -> Vec<Face> {
    let die = die::<M>();
    if position.own.dice() == 1 {
        return die.to_vec();
    }
    die.iter().flat_map(|first| die.map(|second| Face::Number(first.pips() + second.pips()))).collect()
}

pub(super) fn after_roll<M: Rules>(arena: &Arena, position: &Position<M>, face: Face) -> Position<M> {
    let mut next = *position;
    next.roll(arena, face, &mut Unheard);
    next
}

/// `face` is what the die shows, for a choice that throws it.
pub(super) fn after_choice<M: Rules>(
    arena: &Arena,
    position: &Position<M>,
    choice: M::Choice,
    face: Option<Face>,
) -> Position<M> {
    let mut next = *position;
    next.choose(arena, choice, |_| face.expect("this choice throws the die"), &mut Unheard);
    next
}

/// Seat 0's ponies on `space` and about to roll, with all others at the start: the probe that tables are built with.
pub(super) fn probe<M: Rules>(position: &Position<M>, space: usize) -> Position<M> {
    let spaces = std::array::from_fn(|pony| if pony < M::PONIES { space } else { 0 });
    Position { phase: Phase::Roll, rider: 0, spaces, ..*position }
}

/// The legal rail choices that differ in effect, each with where it leads. The first changes nothing.
pub(super) fn rail_choices<M: Rules<Choice = SetRail>>(
    arena: &Arena,
    position: &Position<M>,
) -> Vec<(SetRail, Position<M>)> {
    distinct_rails(arena, position, position.space(), || M::choices(arena, position))
        .map(|choice| (choice, after_choice(arena, position, choice, None)))
        .collect()
}

/// Those of the `legal` rail choices that differ in effect, after a jump on to `space`. The first changes nothing.
pub(super) fn distinct_rails<M: Rules, Legal: Iterator<Item = SetRail>>(
    arena: &Arena,
    position: &Position<M>,
    space: usize,
    legal: impl Fn() -> Legal,
) -> impl Iterator<Item = SetRail> {
    let first_ahead = arena.passed(position.ponies(arena).iter().copied().min().unwrap_or(0));
    let just_jumped = arena.passed(space) - 1;
    let changes = |choice: &SetRail| position.rails[choice.hurdle] != choice.level;
    legal()
        .filter(move |choice| choice.hurdle == just_jumped && !changes(choice))
        .chain(legal().filter(move |choice| choice.hurdle >= first_ahead && changes(choice)))
}

/// The first of the highest-valued choices.
pub(super) fn best<C>(valued: impl Iterator<Item = (C, f64)>) -> (C, f64) {
    valued.reduce(|best, next| if next.1 > best.1 { next } else { best }).expect("there is a legal choice")
}
