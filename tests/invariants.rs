//! What holds for every mode, on random valid courses, whatever the riders choose.

use derby_days::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

prop_compose! {
    fn setups()(
        mode in prop::sample::select(vec![Mode::Race, Mode::Team, Mode::Show, Mode::Steeple]),
        finish in prop_oneof![12..=16_usize, 12..=120_usize],
        places in prop::collection::vec((0..120_usize, 1..=4_usize), 1..=12),
        riders in 1..=4_usize,
        variant: bool,
        seed: u32,
    ) -> Setup {
        let (lowest, room, gap) = if mode == Mode::Steeple { (1, finish - 2, 3) } else { (0, finish, 1) };
        let mut hurdles: Vec<_> = places.iter().map(|place| lowest + place.0 % room).collect();
        hurdles.sort_unstable();
        hurdles.dedup_by(|next, kept| *next < *kept + gap);
        Setup {
            rails: (mode != Mode::Steeple).then(|| places[..hurdles.len()].iter().map(|place| place.1).collect()),
            course: Some(Course { name: None, finish, hurdles }),
            seed: Some(seed.to_string()),
            reset_rails: matches!(mode, Mode::Race | Mode::Team).then_some(variant),
            tiebreak: (mode == Mode::Show && variant).then_some(Tiebreak::Time),
            dice: (mode == Mode::Steeple && variant).then_some(2),
            ..Setup::new(mode, if mode == Mode::Team { riders } else { riders.max(2) })
        }
    }
}

/// What a view would make of the events alone.
fn follow(view: &mut State, events: &[Event]) {
    for event in events {
        match *event {
            Event::Step { rider, to, .. }
            | Event::Jump { rider, to, .. }
            | Event::Leap { rider, to, .. }
            | Event::Attempt { rider, to, .. }
            | Event::Gallop { rider, to, .. } => view.positions[rider] = to,
            Event::Reset { hurdle, level } | Event::SetRail { hurdle, level, .. } => {
                view.rails.as_mut().unwrap()[hurdle] = level
            }
            Event::Score { points, .. } => view.score = view.score.map(|score| score + points),
            Event::Faults { rider, faults, .. } => view.faults.as_mut().unwrap()[rider] += faults,
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_game_ends_lawfully_and_replays(setup in setups(), whims in prop::collection::vec(0..48_usize, 16)) {
        let mut game = Game::new(setup.clone()).unwrap();
        let Course { finish, hurdles, .. } = setup.course.unwrap();
        let mut states = vec![game.state()];
        while game.state().phase != Phase::Over {
            prop_assert!(states.len() < 3000, "the game does not end");
            let mut view = game.state();
            let before = view.clone();
            prop_assert!(view.winners.is_empty());
            let whim = whims[states.len() % whims.len()];
            let events = game.act(match view.phase {
                Phase::Rail => Action::SetRail { hurdle: whim / 4 % hurdles.len(), level: whim % 4 + 1 },
                Phase::Risk if whim % 2 == 0 => Action::Wait,
                _ => game.advice(Bot::Novice).unwrap(),
            }).unwrap();
            let state = game.state();
            if state.round == before.round {
                follow(&mut view, &events);
                prop_assert_eq!((&view.positions, &view.rails, view.score, &view.faults), (&state.positions, &state.rails, state.score, &state.faults));
                for (seat, (old, new)) in before.positions.iter().zip(&state.positions).enumerate() {
                    prop_assert!(if seat == before.rider { new >= old && *new <= finish } else { new == old }, "a pony moved wrongly");
                }
            }
            let on_obstacle = |space: &usize| hurdles.iter().any(|at| (*at..at + 2).contains(space));
            prop_assert!(setup.mode != Mode::Steeple || !state.positions.iter().any(on_obstacle));
            prop_assert!(state.rails.iter().flatten().all(|level| (1..=4).contains(level)));
            prop_assert!(state.phase != Phase::Roll || state.positions[state.rider] < finish);
            states.push(state);
        }
        let end = states.pop().unwrap();
        prop_assert!(!end.winners.is_empty() && end.winners.iter().all(|&seat| end.positions[seat] == finish));
        prop_assert_eq!(game.advice(Bot::Novice).unwrap_err().code, ErrorCode::GameOver);
        let loaded = Game::load(&game.save()).unwrap();
        prop_assert_eq!((loaded.state(), loaded.save()), (end, game.save()));
        while let Some(earlier) = states.pop() {
            game.undo().unwrap();
            prop_assert_eq!(game.state(), earlier);
        }
    }
}
