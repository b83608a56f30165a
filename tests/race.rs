//! Derby Days and its cooperative game, with the rulebook's worked examples.

mod common;

use common::*;
use derby_days::*;

/// Rides seat 0 to `space` while seat 1 only ever rolls 1s, and so jumps nothing.
fn pony_on(space: usize, rails: &str) -> Game {
    let mut game = game(&format!(r#"{{"riders":[{{}},{{}}],"first":0,"rails":{rails}}}"#));
    while game.state().positions[0] < space {
        let at_hurdle = Course::classic(Mode::Race).hurdles.contains(&game.state().positions[0]);
        rolls(&mut game, &[if at_hurdle { SHOE } else { 1 }, 1]);
    }
    game
}

#[test]
fn worked_examples() {
    // The pony's space, the rails, the roll; where it ends, the rails that change, and the phase.
    let examples: [(_, _, _, _, &[(usize, usize)], _); 8] = [
        (0, "[3,3,3,3,3,3,3,3]", 6, 3, &[(0, 1)], Phase::Roll),
        (0, "[3,3,3,3,3,3,3,3]", 4, 2, &[], Phase::Roll),
        (30, "[3,3,3,3,3,3,1,3]", 6, 32, &[(6, 1), (7, 1)], Phase::Roll),
        (30, "[3,3,3,3,3,3,1,3]", 4, 31, &[(6, 3)], Phase::Roll),
        (0, "[3,3,3,3,3,3,3,3]", 2, 2, &[], Phase::Roll),
        (2, "[1,3,3,3,3,3,3,3]", 2, 3, &[], Phase::Rail),
        (3, "[3,4,3,3,3,3,3,3]", SHOE, 8, &[(1, 2)], Phase::Roll),
        (33, "[3,3,3,3,3,3,3,3]", SHOE, 33, &[], Phase::Roll),
    ];
    for (space, rails, pips, ends_on, changes, phase) in examples {
        let mut game = pony_on(space, rails);
        let mut expected = game.state().rails.unwrap();
        changes.iter().for_each(|&(hurdle, level)| expected[hurdle] = level);
        roll(&mut game, pips);
        let state = game.state();
        assert_eq!(
            (state.positions[0], state.rails.unwrap(), state.phase),
            (ends_on, expected, phase),
            "{space} {pips}"
        );
    }
}

#[test]
fn opening_rolls_go_round_until_a_horseshoe() {
    let mut game = game(r#"{"riders":[{},{},{}]}"#);
    rolls(&mut game, &[6, 1, 2, 3]);
    assert_eq!((game.state().phase, game.state().rider), (Phase::Opening, 1));
    assert_eq!(roll(&mut game, SHOE)[1], Event::Start { rider: 1 });
    let state = game.state();
    assert_eq!(
        (state.phase, state.rider, state.positions, state.turns),
        (Phase::Roll, 1, vec![0; 3], vec![0; 3])
    );
}

#[test]
fn events_tell_the_whole_move() {
    let mut game = pony_on(30, "[3,3,3,3,3,3,1,3]");
    let expected = [
        Event::Roll { rider: 0, faces: vec![face(4)], purpose: Purpose::Move, by_hand: true },
        Event::Jump { rider: 0, hurdle: 6, level: 1, to: 31, left: 2 },
        Event::Blocked { rider: 0, hurdle: 7, needs: 4, has: 2 },
        Event::Underside { face: face(3) },
        Event::Reset { hurdle: 6, level: 3 },
    ];
    assert_eq!(roll(&mut game, 4), expected);
}

#[test]
fn the_free_choice_sets_any_rail_and_passes_the_turn() {
    for (hurdle, level) in [(7, 4), (0, 1), (0, 4)] {
        let mut game = pony_on(2, "[1,3,3,3,3,3,3,3]");
        roll(&mut game, 2);
        assert_eq!(game.act(Action::ROLL).unwrap_err().code, ErrorCode::WrongPhase);
        game.act(Action::SetRail { hurdle, level }).unwrap();
        assert_eq!((game.state().rails.unwrap()[hurdle], game.state().rider), (level, 1));
    }
}

#[test]
fn without_resetting_rails_stay_and_a_two_gives_no_choice() {
    let mut game = game(r#"{"riders":[{},{}],"first":0,"rails":[1,1,1,1,1,1,1,1],"resetRails":false}"#);
    rolls(&mut game, &[2, 4, 2]);
    let state = game.state();
    assert_eq!((state.positions, state.rails.unwrap(), state.phase), (vec![3, 3], vec![1; 8], Phase::Roll));
}

const LAST_HURDLE: &str = r#""first":0,"course":{"finish":12,"hurdles":[11]},"rails":[1]"#;

#[test]
fn the_winning_move_resets_rails_but_gives_no_choice() {
    for (pips, rail) in [(2, 1), (3, 4), (SHOE, 2)] {
        let mut game = game(&format!(r#"{{"riders":[{{}},{{}}],{LAST_HURDLE}}}"#));
        rolls(&mut game, &[6, 1, 6, 1, pips]);
        let state = game.state();
        assert_eq!((state.phase, state.winners, state.rails.unwrap()), (Phase::Over, vec![0], vec![rail]));
    }
}

#[test]
fn a_team_pony_that_comes_home_with_a_two_still_chooses_and_is_then_skipped() {
    let mut game = game(&format!(r#"{{"mode":"team","riders":[{{}},{{}}],{LAST_HURDLE}}}"#));
    rolls(&mut game, &[6, 1, 6, 1, 2]);
    game.act(Action::SetRail { hurdle: 0, level: 4 }).unwrap();
    rolls(&mut game, &[1, SHOE]);
    let state = game.state();
    assert_eq!((state.score, state.winners, state.turns), (Some(1 + 4), vec![0, 1], vec![3, 4]));
}

#[test]
fn one_pony_alone_always_scores_24() {
    for seed in 0..50 {
        let mut game = game(&format!(r#"{{"mode":"team","riders":[{{}}],"seed":"{seed}"}}"#));
        assert_eq!(finish(&mut game, |_| Bot::Novice).score, Some(24));
    }
}
