//! Scripted play, for tests that need a game in a certain position.
#![allow(dead_code)]

pub mod brute_force;

use derby_days::*;

pub const SHOE: usize = 0;

pub fn face(pips: usize) -> Face {
    if pips == SHOE { Face::Horseshoe } else { Face::Number(pips) }
}

pub fn game(setup: &str) -> Game {
    Game::new(Setup::from_json(setup).unwrap()).unwrap()
}

pub fn roll(game: &mut Game, pips: usize) -> Vec<Event> {
    game.act(Action::Roll { faces: Some(vec![face(pips)]) }).unwrap()
}

pub fn rolls(game: &mut Game, throws: &[usize]) {
    for &pips in throws {
        roll(game, pips);
    }
}

pub fn go(game: &mut Game, pips: usize) -> Vec<Event> {
    game.act(Action::Go { faces: Some(vec![face(pips)]) }).unwrap()
}

/// Plays to the end, each seat with its own bot.
pub fn finish(game: &mut Game, bot: impl Fn(usize) -> Bot) -> State {
    while game.state().phase != Phase::Over {
        game.act(game.advice(bot(game.state().rider)).unwrap()).unwrap();
    }
    game.state()
}
