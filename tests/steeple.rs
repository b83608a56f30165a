//! Steeple Chase.

mod common;

use common::*;
use derby_days::*;

#[test]
fn worked_examples() {
    for (space, pips, ends_on) in
        [(24, 1, 24), (24, 2, 24), (24, 3, 27), (21, 4, 21), (21, 5, 21), (21, 6, 27)]
    {
        let mut game = game(r#"{"mode":"steeple","riders":[{},{}]}"#);
        rolls(&mut game, &[6, 1, 6, 1, 6, 1, space - 18, 1]);
        let events = roll(&mut game, pips);
        assert_eq!((game.state().positions[0], game.state().rider), (ends_on, 1));
        assert_eq!(
            events[1] == Event::Refuse { rider: 0, hurdle: 0, from: space, target: space + pips },
            ends_on == space
        );
    }
}

#[test]
fn two_dice_add_up_and_no_exact_roll_is_needed() {
    let mut game =
        game(r#"{"mode":"steeple","riders":[{},{}],"dice":2,"course":{"finish":12,"hurdles":[10]}}"#);
    for faces in [[3, 4], [5, 6], [5, 6]] {
        game.act(Action::Roll { faces: Some(faces.map(face).to_vec()) }).unwrap();
    }
    assert_eq!((game.state().positions, game.state().winners), (vec![12, 0], vec![0]));
}
