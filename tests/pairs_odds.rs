//! The champion and the odds of Pairs.
#![cfg(feature = "all-modes")]

mod common;

use common::brute_force::*;
use common::*;
use derby_days::*;

const LONGEST: &str = r#","course":{"finish":120,"hurdles":[4,14,24,34,44,54,64,74,84,94,104,114]}"#;

fn pairs(seed: usize, more: &str) -> Game {
    let first = seed % 2;
    game(&format!(r#"{{"mode":"pairs","riders":[{{}},{{}}],"first":{first},"seed":"{seed}"{more}}}"#))
}

#[test]
fn exact_odds_match_a_brute_force_on_small_courses() {
    let cases = [
        r#","course":{"finish":12,"hurdles":[6,9]},"rails":[3,1]"#,
        r#","course":{"finish":12,"hurdles":[7,10,11]},"rails":[4,1,1]"#,
        r#","course":{"finish":12,"hurdles":[5,8,9]},"rails":[2,4,1],"resetRails":false"#,
    ];
    for case in cases {
        // All four ponies leap the first hurdle, which leaves few enough positions to list.
        let mut game = pairs(0, case);
        for pony in [0, 0, 1, 1] {
            roll(&mut game, SHOE);
            if game.state().phase == Phase::Pony {
                game.act(Action::Move { pony }).unwrap();
            }
        }
        let odds = game.odds();
        assert!(odds.exact && odds.margin == 0.0);
        assert_near(&odds.win, &[brute_force(&game)], 1e-5);
    }
}

/// So the story of a game never marks the champion's choice as a mistake.
#[test]
fn on_odd_courses_the_champion_makes_the_legal_choice_with_the_best_odds() {
    let cases = [
        "",
        LONGEST,
        r#","resetRails":false,"rails":[1,4,1,4,1,4,1,4]"#,
        r#","course":{"finish":12,"hurdles":[0,1,2,3,4,5,6,7,8,9,10,11]},"rails":[1,1,1,1,1,1,4,4,4,1,1,1]"#,
        r#","course":{"finish":40,"hurdles":[0]},"rails":[1]"#,
        r#","course":{"finish":120,"hurdles":[119]},"rails":[1]"#,
    ];
    for (case, seed) in cases.into_iter().flat_map(|case| (0..4).map(move |seed| (case, seed))) {
        let mut game = pairs(seed, case);
        while game.state().phase != Phase::Over {
            let (odds, rider) = (game.odds(), game.state().rider);
            assert_near(&[odds.win.iter().sum()], &[1.0], 1e-9);
            assert_eq!(odds.exact, odds.margin == 0.0);
            let later = |action| after(&game, action).odds().win[rider];
            if game.state().phase != Phase::Roll {
                let best = game.legal().into_iter().map(later).fold(0.0, f64::max);
                assert_near(&[odds.win[rider], later(game.advice(Bot::Champion).unwrap())], &[best; 2], 1e-9);
            } else if odds.exact {
                assert_near(
                    &[odds.win[rider]],
                    &[actions(&game).into_iter().map(later).sum::<f64>() / 6.0],
                    1e-5,
                );
            }
            game.act(game.advice([Bot::Champion, Bot::Novice][rider]).unwrap()).unwrap();
        }
    }
}

#[test]
fn answers_depend_on_neither_the_seed_nor_the_games_before() {
    let answers = |seed, more| {
        let mut game = pairs(seed, more);
        rolls(&mut game, &[4, 3, 3]);
        (game.advice(Bot::Champion).unwrap(), game.odds())
    };
    let first = answers(0, "");
    for other in [r#","rails":[1,1,1,1,4,4,4,4]"#, r#","resetRails":false"#, LONGEST] {
        assert_ne!(answers(0, other).1, first.1);
        assert_eq!(answers(2, ""), first);
    }
    let fixed = [r#","resetRails":false"#, r#","resetRails":false,"rails":[3,3,3,3,3,3,3,4]"#];
    assert_ne!(answers(0, fixed[0]).1, answers(0, fixed[1]).1);
}

/// tests/node/engine.test.mjs asks the same of the wasm, which has SIMD of its own.
#[test]
fn odds_are_the_same_to_the_last_bit_on_every_platform() {
    for line in include_str!("support/pinned-odds.txt").lines() {
        let (chance, setup) = line.split_once(' ').unwrap();
        assert_eq!(game(setup).odds().win[0], chance.parse::<f64>().unwrap(), "{setup}");
    }
}

#[test]
fn the_champion_beats_the_novice() {
    for (more, games) in [("", 1500), (LONGEST, 100)] {
        let wins = |&seed: &usize| {
            finish(&mut pairs(seed, more), |seat| [Bot::Champion, Bot::Novice][seat]).winners == [0]
        };
        assert!((0..games).filter(wins).count() * 100 >= games * 70, "{more}");
    }
}

#[test]
fn the_favourite_wins_as_often_as_the_odds_say() {
    let (mut foretold, mut won) = (0.0, 0.0);
    let games = 1500;
    for seed in 0..games {
        let mut game = pairs(seed, "");
        for _ in 0..40 {
            game.act(game.advice(Bot::Champion).unwrap()).unwrap();
        }
        let win = game.odds().win;
        let favourite = usize::from(win[1] > win[0]);
        foretold += win[favourite] / games as f64;
        won += f64::from(finish(&mut game, |_| Bot::Champion).winners == [favourite]) / games as f64;
    }
    assert!(foretold > 0.65);
    assert_near(&[won], &[foretold], 0.03);
}

#[test]
fn simulation_plays_the_novices_game() {
    for more in ["", LONGEST, r#","resetRails":false"#] {
        let mut game = pairs(1, more);
        let simulated = simulate(game.setup().clone(), 1).unwrap();
        let played = finish(&mut game, |_| Bot::Novice);
        assert_eq!(simulated.rolls as usize, played.turns.iter().sum::<usize>());
        assert_eq!(simulated.wins[played.winners[0]], 1);
    }
}
