//! Pairs, with the worked examples of its rules. `invariants.rs` holds it to what is true of every mode.
#![cfg(feature = "all-modes")]

mod common;

use common::*;
use derby_days::*;

const HOME: usize = 35;

fn pairs(more: &str) -> Game {
    game(&format!(r#"{{"mode":"pairs","riders":[{{}},{{}}],"first":0,"seed":"s"{more}}}"#))
}

fn choose(game: &mut Game, pony: usize) -> Vec<Event> {
    game.act(Action::Move { pony }).unwrap()
}

/// One turn of seat 0, which must move `pony`. Seat 1 rolls a 1, and so never jumps.
fn turn(game: &mut Game, pips: usize, pony: usize) {
    let mut events = roll(game, pips);
    if game.state().phase == Phase::Pony {
        events = choose(game, pony);
    }
    assert!(events.contains(&Event::Pony { rider: 0, pony }), "{events:?}");
    roll(game, 1);
    if game.state().phase == Phase::Pony {
        choose(game, 0);
    }
}

/// Rides seat 0's ponies to `spaces` with 1s, and with a horseshoe at each hurdle, which leaves its rail at 2.
fn ponies_on(spaces: [usize; 2], more: &str) -> Game {
    let mut game = pairs(more);
    let hurdles = game.setup().course.clone().unwrap().hurdles;
    for pony in [0, 1] {
        while game.state().positions[pony] < spaces[pony] {
            let at = game.state().positions[pony];
            // Of two on one space, only pony 0 can leave.
            let mover = if at == game.state().positions[0] { 0 } else { pony };
            turn(&mut game, if hurdles.contains(&at) { SHOE } else { 1 }, mover);
        }
    }
    game
}

/// Pony 0 on 2 and pony 1 on `space`, from 3 to 7, with every rail at 3.
fn on_2_and(space: usize) -> Game {
    let mut game = ponies_on([1, 0], r#","rails":[1,3,3,3,3,3,3,3]"#);
    // The 4 pays for two steps and the low rail, and its underside raises that to 3.
    turn(&mut game, 4, 1);
    turn(&mut game, 1, 0);
    for _ in 3..space {
        turn(&mut game, 1, 1);
    }
    assert_eq!((&game.state().positions[..2], game.state().rails), (&[2, space][..], Some(vec![3; 8])));
    game
}

#[test]
fn of_two_on_one_space_pony_0_moves_at_once() {
    let mut game = pairs("");
    let events = roll(&mut game, 6);
    assert_eq!(events[1], Event::Pony { rider: 0, pony: 0 });
    let State { positions, rails, rider, turns, face, .. } = game.state();
    assert_eq!(
        (positions, rails.unwrap()[0], rider, turns, face),
        (vec![3, 0, 0, 0], 1, 1, vec![1, 0], None)
    );
}

#[test]
fn the_only_pony_that_can_move_does() {
    let mut game = on_2_and(4);
    assert_eq!(roll(&mut game, 3)[1], Event::Pony { rider: 0, pony: 1 });
    assert_eq!((&game.state().positions[..2], game.state().rider), (&[2, 7][..], 1));
}

#[test]
fn two_that_can_move_are_a_choice() {
    let mut game = on_2_and(4);
    assert_eq!(roll(&mut game, 4).len(), 1);
    assert_eq!((game.state().phase, game.state().face), (Phase::Pony, Some(face(4))));
    assert_eq!(game.legal(), [Action::Move { pony: 0 }, Action::Move { pony: 1 }]);
    for (pony, spaces) in [(0, [3, 4]), (1, [2, 7])] {
        assert_eq!(choose(&mut game, pony)[0], Event::Pony { rider: 0, pony });
        assert_eq!((&game.state().positions[..2], game.state().face), (&spaces[..], None));
        game.undo().unwrap();
    }
}

#[test]
fn a_roll_that_moves_neither_loses_the_turn() {
    let mut game = on_2_and(7);
    assert_eq!(roll(&mut game, 3)[1..], [Event::LostTurn { rider: 0 }]);
    assert_eq!((&game.state().positions[..2], game.state().rider), (&[2, 7][..], 1));
}

#[test]
fn a_horseshoe_goes_to_the_pony_with_a_hurdle_left() {
    let mut game = ponies_on([33, 12], "");
    let events = roll(&mut game, SHOE);
    assert_eq!(events[1], Event::Pony { rider: 0, pony: 1 });
    assert!(events.contains(&Event::Reset { hurdle: 3, level: 2 }));
    assert_eq!(game.state().positions[..2], [33, 17]);
}

#[test]
fn a_2_that_jumps_gives_the_free_choice_with_one_pony_home() {
    let mut game = pairs("");
    turn(&mut game, 6, 0);
    while game.state().positions[0] < HOME {
        let hurdle_left = game.state().positions[0] < 32;
        turn(&mut game, if hurdle_left { SHOE } else { 1 }, 0);
    }
    turn(&mut game, 2, 1);
    assert_eq!((&game.state().positions[..2], game.state().rails.unwrap()[0]), (&[HOME, 2][..], 1));
    roll(&mut game, 2);
    assert_eq!((game.state().positions[1], game.state().phase), (3, Phase::Rail));
}

#[test]
fn a_2_over_the_line_gives_the_free_choice_unless_it_wins() {
    let mut game = ponies_on([11, 11], r#","course":{"finish":12,"hurdles":[2,11]},"rails":[4,1]"#);
    assert!(roll(&mut game, 2).contains(&Event::Home { rider: 0 }));
    assert_eq!(game.state().phase, Phase::Rail);
    game.act(Action::SetRail { hurdle: 1, level: 1 }).unwrap();
    rolls(&mut game, &[1, 2]);
    let State { phase, winners, places, .. } = game.state();
    assert_eq!((phase, winners, places), (Phase::Over, vec![0], Some(vec![1, 2])));
}

#[test]
fn without_resetting_a_2_gives_no_choice() {
    let mut game = ponies_on([2, 2], r#","rails":[1,1,1,1,1,1,1,1],"resetRails":false"#);
    roll(&mut game, 2);
    assert_eq!((game.state().positions[0], game.state().phase, game.state().rider), (3, Phase::Roll, 1));
}

#[test]
fn the_novice_moves_the_pony_that_gains_most_or_else_the_one_behind() {
    for (spaces, pips, pony) in [([6, 3], 3, 1), ([3, 1], 3, 0), ([4, 3], 1, 1), ([3, 0], SHOE, 0)] {
        let mut game = ponies_on(spaces, "");
        roll(&mut game, pips);
        assert_eq!(game.advice(Bot::Novice).unwrap(), Action::Move { pony }, "{spaces:?} {pips}");
    }
    let mut game = on_2_and(4);
    roll(&mut game, 4);
    assert_eq!(game.advice(Bot::Novice).unwrap(), Action::Move { pony: 1 });
}

#[test]
fn the_novice_lowers_the_next_rail_of_the_pony_that_it_moved() {
    // A pony with no rail ahead leaves the favour to the other.
    for (space, hurdle) in [(7, 2), (31, 0)] {
        let mut game = ponies_on([space, 0], r#","rails":[3,1,3,3,3,3,3,1]"#);
        roll(&mut game, 2);
        choose(&mut game, 0);
        assert_eq!(game.advice(Bot::Novice).unwrap(), Action::SetRail { hurdle, level: 1 });
    }
}

#[test]
fn errors_name_the_cause_and_change_nothing() {
    let third = Game::new(Setup::new(Mode::Pairs, 3)).unwrap_err();
    assert_eq!(
        (third.code, &*third.message),
        (ErrorCode::BadSetup, "setup.riders must have 2 entries, not 3")
    );

    let mut game = ponies_on([1, 0], "");
    let refused = |game: &mut Game, action, code, message: &str| {
        let before = (game.save(), game.state());
        let error = game.act(action).unwrap_err();
        assert_eq!((error.code, &*error.message), (code, message));
        assert_eq!((game.save(), game.state()), before);
    };
    let too_soon = r#""move" is no action of the phase "roll", which takes "roll""#;
    refused(&mut game, Action::Move { pony: 0 }, ErrorCode::WrongPhase, too_soon);
    roll(&mut game, 1);
    let no_passing = r#""roll" is no action of the phase "pony", which takes "move""#;
    refused(&mut game, Action::ROLL, ErrorCode::WrongPhase, no_passing);
    refused(
        &mut game,
        Action::Move { pony: 2 },
        ErrorCode::BadAction,
        "action.pony must be from 0 to 1, not 2",
    );
}

#[test]
fn only_pairs_is_saved_as_version_2() {
    for &mode in Mode::ALL {
        let version = Game::new(Setup::new(mode, 2)).unwrap().record().version;
        assert_eq!(version, if mode == Mode::Pairs { 2 } else { 1 });
    }
}
