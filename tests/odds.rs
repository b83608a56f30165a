//! The solvers, against known values, a plain brute force, and their own next move.

mod common;

use common::brute_force::*;
use common::*;
use derby_days::*;

#[test]
fn known_values() {
    let cases: [(_, &[f64]); 3] = [
        (r#"{"riders":[{},{}],"first":0}"#, &[0.513735]),
        (r#"{"mode":"steeple","riders":[{},{}]}"#, &[0.534698]),
        (r#"{"mode":"steeple","riders":[{},{},{},{}],"dice":2}"#, &[0.322575, 0.266264, 0.222669, 0.188492]),
    ];
    for (setup, expected) in cases {
        let odds = game(setup).odds();
        assert!(odds.exact);
        assert_near(&odds.win, expected, 2e-6);
    }
}

/// A small course that depends on `case`.
fn small(mode: Mode, riders: usize, case: usize) -> Setup {
    let mut bits = (case + 1).wrapping_mul(0x9e37_79b9) >> 5;
    let mut pick = |choices: usize| {
        bits = bits.wrapping_mul(1_103_515_245).wrapping_add(12_345) % (1 << 31);
        (bits >> 16) % choices
    };
    let (lowest, gap) = if mode == Mode::Steeple { (1, 3) } else { (0, 1) };
    let mut hurdles = vec![lowest + pick(3)];
    for _ in 0..2 {
        hurdles.push(hurdles[hurdles.len() - 1] + gap + pick(5 - gap));
    }
    Setup {
        rails: (mode != Mode::Steeple).then(|| (0..3).map(|_| 1 + pick(4)).collect()),
        course: Some(Course { name: None, finish: 13, hurdles }),
        seed: Some(case.to_string()),
        ..Setup::new(mode, riders)
    }
}

#[test]
fn exact_odds_match_a_brute_force_on_small_courses() {
    for case in 0..6 {
        let fixed = Setup { reset_rails: Some(false), ..small(Mode::Race, 3, case) };
        for setup in
            [small(Mode::Race, 2, case), fixed, small(Mode::Steeple, 3, case), small(Mode::Team, 1, case)]
        {
            let game = Game::new(setup).unwrap();
            let odds = game.odds();
            assert!(odds.exact);
            assert_near(&[odds.score.unwrap_or(odds.win[0])], &[brute_force(&game)], 1e-5);
        }
    }
}

/// Exact odds are the mean of the odds one throw later, and the champion's choice keeps them.
#[test]
fn exact_odds_agree_with_the_next_move_at_every_phase() {
    for case in 0..12 {
        let tiebreak = Some(if case % 2 == 0 { Tiebreak::JumpOff } else { Tiebreak::Time });
        for setup in [Setup { tiebreak, ..small(Mode::Show, 2 + case % 3, case) }, small(Mode::Race, 2, case)]
        {
            let mut game = Game::new(setup).unwrap();
            while game.state().phase != Phase::Over {
                let advice = game.advice(Bot::Champion).unwrap();
                let open =
                    if game.state().phase == Phase::Rail { vec![advice.clone()] } else { actions(&game) };
                let later: Vec<_> = open.into_iter().map(|action| after(&game, action).odds().win).collect();
                let mean = |seat: usize| later.iter().map(|win| win[seat]).sum::<f64>() / later.len() as f64;
                assert_near(&game.odds().win, &(0..later[0].len()).map(mean).collect::<Vec<_>>(), 1e-6);
                game.act(advice).unwrap();
            }
        }
    }
}

#[test]
fn the_last_rider_waits_where_a_knockdown_would_lose_and_goes_where_waiting_would() {
    let setup = r#"{"mode":"show","riders":[{},{}],"first":0,"tiebreak":"TIE","course":{"finish":12,"hurdles":[0,11]},"rails":[1,4]}"#;
    for (tiebreak, expected) in [("jump-off", Action::Wait), ("time", Action::GO)] {
        let mut game = game(&setup.replace("TIE", tiebreak));
        rolls(&mut game, &[6, 6, 6, 6, SHOE, 1]);
        assert_eq!(game.advice(Bot::Champion).unwrap(), expected);
    }
}

#[test]
fn a_race_too_large_to_solve_is_sampled_until_it_fits() {
    let mut game = game(
        r#"{"riders":[{},{}],"first":0,"course":{"finish":60,"hurdles":[2,6,10,14,18,22,26,30,34,38,42,46]}}"#,
    );
    let odds = game.odds();
    assert!(!odds.exact && odds.margin > 0.005 && odds.margin < 0.01 && (odds.win[0] - 0.51).abs() < 0.03);
    rolls(&mut game, &[SHOE; 14]);
    assert!(game.odds().exact);
}

#[test]
fn sampled_odds_repeat_and_ignore_the_seed() {
    let odds = |seed: &str| game(&format!(r#"{{"riders":[{{}},{{}},{{}}],"seed":"{seed}"}}"#)).odds();
    assert_eq!(odds("a"), odds("b"));
    assert_near(&[odds("a").win.iter().sum()], &[1.0], 1e-9);
}

#[test]
fn the_team_champion_outscores_the_novice() {
    let total = |bot| -> usize {
        let play = |seed| {
            finish(
                &mut game(&format!(r#"{{"mode":"team","riders":[{{}},{{}},{{}}],"seed":"{seed}"}}"#)),
                |_| bot,
            )
        };
        (0..80).map(|seed| play(seed).score.unwrap()).sum()
    };
    assert!(total(Bot::Champion) > total(Bot::Novice));
}

#[test]
fn simulation_agrees_with_the_exact_odds_and_with_played_games() {
    for dice in [1, 2] {
        let setup = Setup {
            first: Some(1),
            dice: Some(dice),
            seed: Some("sim".into()),
            ..Setup::new(Mode::Steeple, 3)
        };
        let shares: Vec<_> =
            simulate(setup.clone(), 100_000).unwrap().wins.iter().map(|&wins| wins as f64 / 1e5).collect();
        assert_near(&shares, &Game::new(setup).unwrap().odds().win, 0.006);
    }
    for mode in [Mode::Race, Mode::Team, Mode::Steeple] {
        let setup = Setup { seed: Some("one".into()), ..Setup::new(mode, 3) };
        let played = finish(&mut Game::new(setup.clone()).unwrap(), |_| Bot::Novice);
        let simulated = simulate(setup, 1).unwrap();
        assert_eq!(simulated.rolls as usize, played.turns.iter().sum::<usize>());
        assert!(played.winners.iter().all(|&seat| simulated.wins[seat] == 1));
    }
}
