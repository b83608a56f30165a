//! What holds for every mode, on random valid courses, whatever the riders choose.

use derby_days::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

prop_compose! {
    /// Built from each mode's facts, so that a new mode is tested with no change here.
    fn setups()(
        mode in prop::sample::select(Mode::ALL),
        finish in prop_oneof![12..=16_usize, 12..=120_usize],
        places in prop::collection::vec((0..120_usize, 1..=4_usize), 1..=12),
        riders in 1..=4_usize,
        variant: bool,
        seed: u32,
    ) -> Setup {
        let facts = mode.facts();
        let has = |option| facts.options.contains(&option);
        let wide = facts.obstacle_spaces;
        let mut hurdles: Vec<_> = places.iter().map(|place| wide.min(1) + place.0 % (finish - wide)).collect();
        hurdles.sort_unstable();
        hurdles.dedup_by(|next, kept| *next <= *kept + wide);
        Setup {
            rails: has("rails").then(|| places[..hurdles.len()].iter().map(|place| place.1).collect()),
            course: Some(Course { name: None, finish, hurdles }),
            seed: Some(seed.to_string()),
            reset_rails: has("resetRails").then_some(variant),
            tiebreak: (has("tiebreak") && variant).then_some(Tiebreak::Time),
            dice: (has("dice") && variant).then_some(2),
            ..Setup::new(mode, riders.clamp(facts.min_riders, facts.max_riders))
        }
    }
}

/// Numbers that stand in for the riders' whims.
fn whims() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..48_usize, 16)
}

fn act_on_a_whim(game: &mut Game, whims: &[usize]) -> Vec<Event> {
    let legal = game.legal();
    game.act(legal[whims[game.actions().len() % whims.len()] % legal.len()].clone()).unwrap()
}

/// Every action of any game, without faces, and some of none.
fn all_actions() -> Vec<Action> {
    let rails = (0..=LIMITS.max_hurdles)
        .flat_map(|hurdle| (0..=5).map(move |level| Action::SetRail { hurdle, level }));
    #[cfg(feature = "all-modes")]
    let rails = rails.chain((0..=2).map(|pony| Action::Move { pony }));
    [Action::ROLL, Action::Wait, Action::GO].into_iter().chain(rails).collect()
}

/// Throws of real dice, right and wrong.
fn real_throws() -> Vec<Action> {
    let faces = (1..=7).map(Face::Number).chain([Face::Horseshoe]);
    let throws = faces.flat_map(|face| [vec![face], vec![face, Face::Number(3)]]).map(Some);
    throws.flat_map(|faces| [Action::Roll { faces: faces.clone() }, Action::Go { faces }]).collect()
}

/// What the rules say can be done, worked out from the state alone.
fn allowed(state: &State, action: &Action) -> bool {
    match *action {
        Action::Roll { .. } => matches!(state.phase, Phase::Opening | Phase::Roll),
        Action::Wait | Action::Go { .. } => state.phase == Phase::Risk,
        Action::SetRail { hurdle, level } => {
            state.phase == Phase::Rail
                && hurdle < state.rails.as_ref().unwrap().len()
                && (1..=4).contains(&level)
        }
        #[cfg(feature = "all-modes")]
        Action::Move { pony } => state.phase == Phase::Pony && pony < 2,
        #[cfg(feature = "all-modes")]
        _ => unreachable!("{action:?} has no rule here yet"),
    }
}

/// Where the ponies of `seat` are in `positions`.
fn ponies_of(state: &State, seat: usize) -> std::ops::Range<usize> {
    let each = state.positions.len() / state.turns.len();
    seat * each..(seat + 1) * each
}

/// What a view would make of the events alone.
fn follow(view: &mut State, events: &[Event]) {
    let ponies = ponies_of(view, view.rider);
    let named = events.iter().find_map(|event| match *event {
        #[cfg(feature = "all-modes")]
        Event::Pony { pony, .. } => Some(pony),
        _ => None,
    });
    let mover = ponies.start + named.unwrap_or(0);
    for event in events {
        match *event {
            Event::Step { rider, to, .. }
            | Event::Jump { rider, to, .. }
            | Event::Leap { rider, to, .. }
            | Event::Attempt { rider, to, .. }
            | Event::Gallop { rider, to, .. } => {
                assert_eq!(rider, view.rider);
                view.positions[mover] = to;
            }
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
    #![proptest_config(config(600))]

    #[test]
    fn every_game_ends_lawfully_and_replays(setup in setups(), whims in whims()) {
        let mut game = Game::new(setup.clone()).unwrap();
        let Course { finish, hurdles, .. } = setup.course.unwrap();
        let mut states = vec![game.state()];
        while game.state().phase != Phase::Over {
            prop_assert!(states.len() < 3000, "the game does not end");
            let mut view = game.state();
            let before = view.clone();
            prop_assert!(view.winners.is_empty());
            let events = act_on_a_whim(&mut game, &whims);
            let state = game.state();
            if state.round == before.round {
                follow(&mut view, &events);
                prop_assert_eq!((&view.positions, &view.rails, view.score, &view.faults), (&state.positions, &state.rails, state.score, &state.faults));
                for (pony, (old, new)) in before.positions.iter().zip(&state.positions).enumerate() {
                    prop_assert!(if ponies_of(&before, before.rider).contains(&pony) { new >= old && *new <= finish } else { new == old }, "a pony moved wrongly");
                }
            }
            let on_obstacle = |space: &usize| hurdles.iter().any(|at| (*at..at + 2).contains(space));
            prop_assert!(setup.mode != Mode::Steeple || !state.positions.iter().any(on_obstacle));
            prop_assert!(state.rails.iter().flatten().all(|level| (1..=4).contains(level)));
            prop_assert!(state.phase != Phase::Roll || ponies_of(&state, state.rider).any(|pony| state.positions[pony] < finish));
            states.push(state);
        }
        let end = states.pop().unwrap();
        prop_assert!(!end.winners.is_empty() && end.winners.iter().all(|&seat| ponies_of(&end, seat).all(|pony| end.positions[pony] == finish)));
        prop_assert_eq!(game.advice(Bot::Novice).unwrap_err().code, ErrorCode::GameOver);
        let loaded = Game::load(&game.save()).unwrap();
        prop_assert_eq!((loaded.state(), loaded.save()), (end, game.save()));
        while let Some(earlier) = states.pop() {
            game.undo().unwrap();
            prop_assert_eq!(game.state(), earlier);
        }
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn legal_is_exactly_what_act_takes(setup in setups(), whims in whims()) {
        let mut game = Game::new(setup).unwrap();
        let all = all_actions();
        loop {
            let (state, legal) = (game.state(), game.legal());
            let mut taken = 0;
            for action in &all {
                let takes = game.act(action.clone()).is_ok();
                prop_assert_eq!((legal.contains(action), allowed(&state, action)), (takes, takes), "{:?}", action);
                if takes {
                    taken += 1;
                    game.undo().unwrap();
                }
            }
            prop_assert_eq!((legal.len(), game.state()), (taken, state));
            if legal.is_empty() {
                break;
            }
            prop_assert!(legal.contains(&game.advice(Bot::Novice).unwrap()));
            act_on_a_whim(&mut game, &whims);
        }
    }

    #[test]
    fn a_preview_is_what_act_gives_and_changes_nothing(setup in setups(), whims in whims()) {
        let mut previewed = Game::new(setup).unwrap();
        let mut untouched = previewed.clone();
        let others = [real_throws(), vec![Action::ROLL, Action::GO, Action::Wait, Action::SetRail { hurdle: 12, level: 1 }]].concat();
        loop {
            let mut acted = untouched.clone();
            for action in previewed.legal().into_iter().chain(others.iter().cloned()) {
                let preview = previewed.preview(action.clone());
                if action == Action::ROLL || action == Action::GO {
                    prop_assert_eq!(preview.unwrap_err().code, ErrorCode::BadAction);
                    continue;
                }
                prop_assert_eq!(&preview, &acted.act(action));
                if preview.is_ok() {
                    acted.undo().unwrap();
                }
            }
            prop_assert_eq!(previewed.state(), untouched.state());
            if previewed.legal().is_empty() {
                break;
            }
            // The same events show that the seeded dice have not moved on.
            prop_assert_eq!(act_on_a_whim(&mut previewed, &whims), act_on_a_whim(&mut untouched, &whims));
        }
        prop_assert_eq!(previewed.save(), untouched.save());
    }
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn places_come_at_the_end_and_put_the_winners_first(setup in setups(), whims in whims()) {
        let mut game = Game::new(setup).unwrap();
        while game.state().phase != Phase::Over {
            prop_assert_eq!(game.state().places, None);
            act_on_a_whim(&mut game, &whims);
        }
        let State { places, winners, turns, .. } = game.state();
        let places = places.unwrap();
        prop_assert_eq!(places.len(), turns.len());
        for (seat, &place) in places.iter().enumerate() {
            prop_assert_eq!(place == 1, winners.contains(&seat));
            prop_assert_eq!(place, 1 + places.iter().filter(|&&other| other < place).count());
        }
    }
}
