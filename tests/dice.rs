//! The dice are fair, and a seed means the same in every release.

mod common;

use common::*;
use derby_days::*;

/// The first throws of a seed, with the horseshoe as `H`.
fn throws(seed: &str, mode: &str, count: usize) -> String {
    let mut game = game(&format!(r#"{{"mode":"{mode}","riders":[{{}},{{}},{{}},{{}}],"seed":"{seed}"}}"#));
    let mut seen = String::new();
    while seen.len() < count {
        if let Event::Roll { faces, .. } = &game.act(game.advice(Bot::Novice).unwrap()).unwrap()[0] {
            seen += &if let Face::Number(pips) = faces[0] { pips.to_string() } else { "H".into() };
        }
    }
    seen
}

#[test]
fn seeds_are_pinned() {
    assert_eq!(throws("derby", "race", 24), "13343H312266633446436H22");
    assert_eq!(throws("derby", "steeple", 24), "13343H312266633446436H22".replace('H', "5"));
    assert_eq!(throws("Zoë", "race", 24), "4H43H2HH216136H423121463");
}

#[test]
fn faces_and_pairs_of_faces_come_up_evenly() {
    let mut counts = [0.0_f64; 36];
    for seed in 0..3600 {
        for pair in throws(&seed.to_string(), "steeple", 20).as_bytes().chunks(2) {
            counts[usize::from((pair[0] - b'1') * 6 + pair[1] - b'1')] += 1.0;
        }
    }
    let chi_square: f64 = counts.iter().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
    // The 99.9% point for 35 degrees of freedom.
    assert!(chi_square < 66.6, "{chi_square}");
}

#[test]
fn undoing_and_real_dice_use_up_no_throw() {
    let setup = r#"{"mode":"steeple","riders":[{},{}],"seed":"derby"}"#;
    let expected = game(setup).act(Action::ROLL).unwrap();
    let mut game = game(setup);
    game.act(Action::ROLL).unwrap();
    game.undo().unwrap();
    assert_eq!(game.undo().unwrap_err().code, ErrorCode::NothingToUndo);
    rolls(&mut game, &[1, 1]);
    assert_eq!(game.act(Action::ROLL).unwrap()[0], expected[0]);
}

#[test]
fn games_without_a_seed_differ() {
    let seed = || game(r#"{"riders":[{},{}]}"#).setup().seed.clone();
    assert_ne!(seed(), seed());
}
