//! Odds the plain way, through the public API alone.

use std::collections::HashMap;

use derby_days::*;

use super::{SHOE, face};

pub fn assert_near(found: &[f64], expected: &[f64], tolerance: f64) {
    assert!(
        found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance),
        "{found:?} is not {expected:?}"
    );
}

/// Every action that can follow, each face of a throw counting as one.
pub fn actions(game: &Game) -> Vec<Action> {
    let five = if game.setup().mode == Mode::Steeple { 5 } else { SHOE };
    let faces = [1, 2, 3, 4, five, 6].map(|pips| Some(vec![face(pips)]));
    match game.state().phase {
        Phase::Risk if game.advice(Bot::Champion).unwrap() == Action::Wait => vec![Action::Wait],
        Phase::Risk => faces.map(|faces| Action::Go { faces }).to_vec(),
        Phase::Opening | Phase::Roll => faces.map(|faces| Action::Roll { faces }).to_vec(),
        _ => game.legal(),
    }
}

pub fn after(game: &Game, action: Action) -> Game {
    let mut next = game.clone();
    next.act(action).unwrap();
    next
}

/// Seat 0's chance, or the team's score, by value iteration over every state that the public API reaches.
pub fn brute_force(start: &Game) -> f64 {
    let key = |state: State| {
        (
            state.phase as u8,
            state.rider,
            state.positions,
            state.rails,
            state.score,
            format!("{:?}", state.face),
        )
    };
    let mut games = vec![start.clone()];
    let mut seen = HashMap::from([(key(start.state()), 0)]);
    let mut nodes: Vec<(State, Vec<usize>)> = Vec::new();
    while let Some(game) = games.get(nodes.len()).cloned() {
        let open = if game.state().phase == Phase::Over { vec![] } else { actions(&game) };
        let follow = |action| {
            let next = after(&game, action);
            *seen.entry(key(next.state())).or_insert_with(|| {
                games.push(next);
                games.len() - 1
            })
        };
        nodes.push((game.state(), open.into_iter().map(follow).collect()));
    }
    let mut values = vec![0.0; nodes.len()];
    for _ in 0..200 {
        for (index, (state, children)) in nodes.iter().enumerate().rev() {
            let next = children.iter().map(|&child| values[child]);
            values[index] = match state.phase {
                Phase::Over => state.score.unwrap_or((state.winners == [0]).into()) as f64,
                Phase::Opening | Phase::Roll | Phase::Risk => next.sum::<f64>() / 6.0,
                _ => next.reduce(if state.rider == 0 { f64::max } else { f64::min }).unwrap(),
            };
        }
    }
    values[0]
}
