//! Each bad setup, action and save is refused with its cause named.

mod common;

use common::*;
use derby_days::*;

#[test]
fn bad_setups() {
    let cases = [
        (r#""mode":"derby""#, r#"setup.mode must be one of race, team, show, steeple"#),
        (r#""resetrails":true"#, r#"unknown key "resetrails""#),
        (r#""dice":2"#, r#"setup.dice is not an option of the mode "race""#),
        (r#""mode":"show","resetRails":false"#, "setup.resetRails is not an option"),
        (r#""mode":"steeple","rails":[1]"#, "setup.rails is not an option"),
        (r#""team":{}"#, "setup.team is not an option"),
        (r#""tiebreak":"time""#, "setup.tiebreak is not an option"),
        (r#""mode":"steeple","dice":3"#, "setup.dice must be from 1 to 2, not 3"),
        (r#""first":2"#, "setup.first must be from 0 to 1, not 2"),
        (r#""first":-1"#, "not -1"),
        (r#""first":0.5"#, "not a fraction"),
        (r#""seed":7"#, "setup.seed must be text, not 7"),
        (r#""rails":[3]"#, "each of the 8 hurdles, not 1"),
        (r#""rails":[3,3,3,3,3,3,3,5]"#, "setup.rails[7] must be from 1 to 4"),
        (r#""course":{"finish":11,"hurdles":[1]}"#, "finish must be from 12 to 120"),
        (r#""course":{"finish":12,"hurdles":[]}"#, "hurdles must have 1 to 12"),
        (r#""course":{"finish":12,"hurdles":[12]}"#, "hurdles[0] must be from 0 to 11"),
        (r#""course":{"finish":12,"hurdles":[4,4]}"#, "rising order"),
        (r#""course":{"finish":12}"#, "setup.course.hurdles is missing"),
        (r#""mode":"steeple","course":{"finish":12,"hurdles":[0]}"#, "from 1 to 10"),
        (r#""mode":"steeple","course":{"finish":12,"hurdles":[3,5]}"#, "a free space"),
        (r#""mode":"team","team":{"people":["a","b"]}"#, "one pony"),
        (r#""riders":[{}]"#, "setup.riders must have 2 to 4"),
        (r#""riders":[{},{},{},{},{}]"#, "4 at most, not 5"),
        (r#""riders":[{"pony":1},{"pony":1}]"#, "riders[1].pony is 1, which another"),
        (r#""riders":[{},{"nam":"A"}]"#, r#"riders[1] has an unknown key "nam""#),
        (r#""riders":[{},{"name":"abcdefghijklmnopqrstuvwxy"}]"#, "24 characters at most"),
    ];
    for (part, cause) in cases {
        let error =
            Setup::from_json(&format!(r#"{{"riders":[{{}},{{}}],{part}}}"#)).and_then(Game::new).unwrap_err();
        assert!(error.code == ErrorCode::BadSetup && error.message.contains(cause), "{part}: {error}");
    }
}

#[test]
fn lengths_count_code_points_and_free_ponies_are_dealt_out() {
    let game = game(&format!(r#"{{"riders":[{{"name":"{}"}},{{"pony":0}},{{}}]}}"#, "𝒵".repeat(24)));
    assert_eq!(game.setup().riders.iter().map(|rider| rider.pony.unwrap()).collect::<Vec<_>>(), [1, 0, 2]);
}

#[test]
fn bad_faces_change_nothing() {
    let cases: [(_, &[usize], _); 4] = [
        ("race", &[5], "a 5"),
        ("steeple", &[SHOE], "a horseshoe"),
        ("race", &[], "not 0"),
        ("steeple", &[1, 2], "not 2"),
    ];
    for (mode, faces, cause) in cases {
        let mut game = game(&format!(r#"{{"mode":"{mode}","riders":[{{}},{{}}]}}"#));
        let before = game.save();
        let error =
            game.act(Action::Roll { faces: Some(faces.iter().copied().map(face).collect()) }).unwrap_err();
        assert!(error.code == ErrorCode::BadAction && error.message.contains(cause), "{error}");
        assert_eq!(game.save(), before);
    }
}

#[test]
fn bad_saves() {
    let mut game = game(r#"{"riders":[{},{}],"seed":"s"}"#);
    game.act(Action::ROLL).unwrap();
    let good = game.save();
    let cases = [
        (good[..40].to_owned(), ErrorCode::BadSave, "cut short"),
        ("null".to_owned(), ErrorCode::BadSave, "must be an object, not null"),
        (r#"{"version":999,"more":1}"#.to_owned(), ErrorCode::NewerSave, "999"),
        (good.replace("roll", "wait"), ErrorCode::BadSave, "save.actions[0] does not replay"),
        (good.replace(r#""seed":"s","#, ""), ErrorCode::BadSave, "seed is missing"),
        (good.clone() + &" ".repeat(1_000_000), ErrorCode::TooLarge, "1 MB"),
    ];
    for (text, code, cause) in cases {
        let error = Game::load(&text).unwrap_err();
        assert!(error.code == code && error.message.contains(cause), "{error}");
    }
    assert_eq!(Game::load(&format!("\u{feff}{good}\r\n")).unwrap().save(), good);
}

#[test]
fn the_longest_game_still_loads() {
    let mut game = game(r#"{"mode":"team","riders":[{}],"first":0,"course":{"finish":12,"hurdles":[0]}}"#);
    rolls(&mut game, &vec![SHOE; LIMITS.actions]);
    assert_eq!(game.act(Action::ROLL).unwrap_err().code, ErrorCode::TooLarge);
    assert_eq!((game.legal(), game.state().phase), (vec![], Phase::Roll));
    assert_eq!(Game::load(&game.save()).unwrap().state(), game.state());
}
