//! Show jumping.

mod common;

use common::*;
use derby_days::*;

/// Twelve spaces and two hurdles, which allow six turns.
fn short(riders: &str, more: &str) -> Game {
    game(&format!(
        r#"{{"mode":"show","riders":{riders},"course":{{"finish":12,"hurdles":[2,8]}},"rails":[3,4],{more}}}"#
    ))
}

#[test]
fn going_for_it_needs_a_horseshoe_or_more_than_the_shortfall() {
    for (pips, faults) in [(1, 4), (2, 4), (3, 0), (6, 0), (SHOE, 0)] {
        let mut game = game(r#"{"mode":"show","riders":[{},{}],"first":0}"#);
        roll(&mut game, 4);
        assert_eq!(game.state().clears.unwrap(), [3, 4, SHOE, 6].map(face));
        go(&mut game, pips);
        let state = game.state();
        assert_eq!(
            (state.positions[0], state.faults.unwrap()[0], state.turns[0], state.rider),
            (3, faults, 1, 1)
        );
        assert_eq!((state.rails.unwrap(), state.time_allowed), (vec![3; 8], Some(16)));
    }
}

#[test]
fn a_pony_with_no_point_left_has_no_choice() {
    let mut game = short("[{},{}]", r#""first":0"#);
    roll(&mut game, 2);
    assert_eq!((game.state().phase, game.state().rider), (Phase::Roll, 1));
}

#[test]
fn each_turn_past_the_time_allowed_costs_a_fault_when_rolled() {
    let mut game = short("[{},{}]", r#""first":0"#);
    assert_eq!(game.state().time_allowed, Some(6));
    rolls(&mut game, &[2, 2]);
    for _ in 0..10 {
        roll(&mut game, 1);
        game.act(Action::Wait).unwrap();
    }
    assert_eq!(game.state().faults.unwrap(), [0, 0]);
    roll(&mut game, 1);
    assert_eq!((game.state().phase, game.state().faults.unwrap()), (Phase::Risk, vec![1, 0]));
}

#[test]
fn the_jump_off_is_shorter_and_higher_and_only_for_the_tied() {
    let mut game = game(r#"{"mode":"show","riders":[{},{},{}],"first":1}"#);
    roll(&mut game, 3);
    go(&mut game, 1);
    rolls(&mut game, &[SHOE; 2 + 7 * 3]);
    rolls(&mut game, &[6; 3]);
    let state = game.state();
    assert_eq!((state.round, state.rider, state.time_allowed), (Some(2), 2, Some(10)));
    assert_eq!(
        (state.positions, state.turns, state.faults.unwrap()),
        (vec![17, 35, 17], vec![0, 9, 0], vec![0, 4, 0])
    );
    assert_eq!(state.rails.unwrap(), [3, 3, 3, 3, 4, 4, 4, 4]);
    rolls(&mut game, &[SHOE; 8]);
    rolls(&mut game, &[1, 6, 6]);
    assert_eq!(game.state().winners, [0]);
}

#[test]
fn the_time_tiebreak_goes_to_the_fewest_turns_and_can_be_shared() {
    for (last, winners) in [(&[6, 6][..], vec![0, 1]), (&[1, 6, 6], vec![1])] {
        let mut game = short("[{},{}]", r#""first":0,"tiebreak":"time""#);
        rolls(&mut game, &[SHOE; 4]);
        rolls(&mut game, last);
        assert_eq!((game.state().winners, game.state().round), (winners, Some(1)));
    }
}

#[test]
fn with_one_hurdle_the_jump_off_starts_from_0() {
    let mut game = game(
        r#"{"mode":"show","riders":[{},{}],"first":0,"course":{"finish":12,"hurdles":[11]},"rails":[4]}"#,
    );
    rolls(&mut game, &[SHOE; 2]);
    assert_eq!((game.state().positions, game.state().rails.unwrap()), (vec![0, 0], vec![4]));
}
