//! Plays a race between a novice and a champion, and prints the odds as it goes.
//!
//! `cargo run --release --example play [SEED]`

use derby_days::{Bot, Error, Game, Mode, Phase, Setup};

fn main() -> Result<(), Error> {
    let bots = [Bot::Novice, Bot::Champion];
    let mut game = Game::new(Setup { seed: std::env::args().nth(1), ..Setup::new(Mode::Race, bots.len()) })?;
    while game.state().phase != Phase::Over {
        let bot = bots[game.state().rider];
        game.act(game.advice(bot)?)?;
        let chance = game.odds().win[1];
        println!(
            "{bot:?} acts. Ponies on {:?}; the champion has {:.1}%.",
            game.state().positions,
            chance * 100.0
        );
    }
    println!("{:?} wins.", bots[game.state().winners[0]]);
    Ok(())
}
