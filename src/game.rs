//! A game in play: it checks each action, throws the dice, and remembers what came before.

use alloc::borrow::ToOwned;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use crate::analysis;
use crate::model::action::Action;
use crate::model::dice::{Dice, Face};
use crate::model::error::{Error, ErrorCode, Result, unboxed};
use crate::model::event::{Event, Purpose};
use crate::model::limits::{LIMITS, outside};
use crate::model::named::Named;
use crate::model::phase::Phase;
use crate::model::setup::{Bot, Setup};
use crate::model::state::State;
use crate::model::text::text;
use crate::modes::any::AnyPosition;
use crate::modes::arena::Arena;

/// A game in play: a checked setup, its dice, and the actions so far.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    arena: Arena,
    now: Moment,
    actions: Vec<Action>,
    /// What stood before each action.
    history: Vec<Moment>,
}

/// All that an action changes.
#[derive(Clone, Debug)]
struct Moment {
    position: AnyPosition,
    dice: Dice,
}

impl Game {
    /// Checks `setup` and starts its game.
    pub fn new(setup: Setup) -> Result<Self, Error> {
        let setup = unboxed(setup.complete())?;
        let arena = Arena::new(&setup);
        let now = Moment {
            position: AnyPosition::start(&setup, &arena),
            dice: Dice::from_seed(setup.seed.as_deref().unwrap_or_default()),
        };
        Ok(Self { setup, arena, now, actions: Vec::new(), history: Vec::new() })
    }

    /// The setup, with every default spelled out.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The actions so far.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// How the game stands.
    pub fn state(&self) -> State {
        self.now.position.state(&self.arena)
    }

    /// Every action that [`act`](Self::act) would take now, rolls without `faces`.
    ///
    /// It is empty once the game is over, or has as many actions as a save can hold.
    ///
    /// ```
    /// # use derby_days::{Action, Face, Game, Mode, Setup};
    /// let mut game = Game::new(Setup { first: Some(0), ..Setup::new(Mode::Show, 2) })?;
    /// assert_eq!(game.legal(), [Action::ROLL]);
    ///
    /// // A 4 reaches the first hurdle with too few points to jump it.
    /// game.act(Action::Roll { faces: Some(vec![Face::Number(4)]) })?;
    /// assert_eq!(game.legal(), [Action::Wait, Action::GO]);
    /// # Ok::<(), derby_days::Error>(())
    /// ```
    pub fn legal(&self) -> Vec<Action> {
        if self.actions.len() == LIMITS.actions { Vec::new() } else { self.now.position.legal(&self.arena) }
    }

    /// Makes an action for the seat to act, and returns what it caused.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        let (next, events) = unboxed(self.after(&action))?;
        self.history.push(core::mem::replace(&mut self.now, next));
        self.actions.push(action);
        Ok(events)
    }

    /// The events that [`act`](Self::act) would give. It changes nothing.
    ///
    /// A throw needs its `faces`, so that a preview never tells the dice.
    ///
    /// ```
    /// # use derby_days::{Action, ErrorCode, Event, Face, Game, Mode, Setup};
    /// let game = Game::new(Setup::new(Mode::Steeple, 2))?;
    /// let events = game.preview(Action::Roll { faces: Some(vec![Face::Number(5)]) })?;
    /// assert_eq!(events[1], Event::Gallop { rider: 0, from: 0, to: 5 });
    /// assert_eq!(game.state().positions, [0, 0]);
    ///
    /// assert_eq!(game.preview(Action::ROLL).unwrap_err().code, ErrorCode::BadAction);
    /// # Ok::<(), derby_days::Error>(())
    /// ```
    pub fn preview(&self, action: Action) -> Result<Vec<Event>, Error> {
        if matches!(action, Action::Roll { faces: None } | Action::Go { faces: None }) {
            return Err(*bad_action("action.faces", "is missing: a preview never throws the dice"));
        }
        Ok(unboxed(self.after(&action))?.1)
    }

    /// Takes back the last action. A throw that is made again shows the same faces.
    pub fn undo(&mut self) -> Result<(), Error> {
        let nothing = || *Error::new(ErrorCode::NothingToUndo, "there is nothing to undo");
        self.now = self.history.pop().ok_or_else(nothing)?;
        self.actions.pop();
        Ok(())
    }

    /// What `bot` would do in the seat to act. It sees the position and never the dice.
    ///
    /// Without the feature `analysis`, the champion follows a rule of thumb too.
    pub fn advice(&self, bot: Bot) -> Result<Action, Error> {
        unboxed(self.check_running())?;
        Ok(analysis::advice(&self.arena, &self.now.position, bot))
    }

    /// Each seat's chance when all play as the champion does.
    #[cfg(feature = "analysis")]
    pub fn odds(&self) -> analysis::Odds {
        analysis::odds(&self.arena, &self.now.position)
    }

    /// The team's final score, if from the start of this game no roll or choice can change it.
    ///
    /// ```
    /// # use derby_days::{Game, Mode, Setup};
    /// // A lone pony never meets a rail that has been reset.
    /// assert_eq!(Game::new(Setup::new(Mode::Team, 1))?.fixed_score(), Some(24));
    /// assert_eq!(Game::new(Setup::new(Mode::Team, 2))?.fixed_score(), None);
    /// # Ok::<(), derby_days::Error>(())
    /// ```
    pub fn fixed_score(&self) -> Option<usize> {
        self.now.position.fixed_score(&self.arena)
    }

    /// Where `action` leads, and what it causes.
    fn after(&self, action: &Action) -> Result<(Moment, Vec<Event>)> {
        let index = self.find_legal(action)?;
        if let Some(faces) = action.faces() {
            self.check_faces(faces)?;
        }
        let Moment { mut position, mut dice } = self.now.clone();
        let events =
            position.play(&self.arena, index, |events| self.throw(action.faces(), &mut dice, events));
        Ok((Moment { position, dice }, events))
    }

    /// Real dice use up no seeded throw.
    fn throw(&self, real: Option<&[Face]>, dice: &mut Dice, events: &mut Vec<Event>) -> Face {
        let (position, die) = (&self.now.position, self.setup.mode.facts().die);
        let faces: Vec<_> = (0..position.dice())
            .map(|index| real.map_or_else(|| die[dice.side()], |real| real[index]))
            .collect();
        let total = match faces[..] {
            [first, second] => Face::Number(first.pips() + second.pips()),
            _ => faces[0],
        };
        let purpose = match position.phase() {
            Phase::Opening => Purpose::Opening,
            Phase::Risk => Purpose::Risk,
            _ => Purpose::Move,
        };
        events.push(Event::Roll { rider: position.rider(), faces, purpose, by_hand: real.is_some() });
        total
    }

    fn check_running(&self) -> Result<()> {
        if self.now.position.phase() == Phase::Over {
            return Err(Error::new(ErrorCode::GameOver, "the game is over"));
        }
        Ok(())
    }

    /// Where `action` is in [`legal`](Self::legal), its faces aside.
    fn find_legal(&self, action: &Action) -> Result<usize> {
        self.check_running()?;
        let legal = self.legal();
        if legal.is_empty() {
            let message = text!("the game is too long to save: ", LIMITS.actions, " actions at most");
            return Err(Error::new(ErrorCode::TooLarge, &message));
        }
        let same = |other: &Action| other.name() == action.name() && other.numbers() == action.numbers();
        legal.iter().position(same).ok_or_else(|| why_not(action, &legal, self.now.position.phase()))
    }

    fn check_faces(&self, faces: &[Face]) -> Result<()> {
        let (dice, die) = (self.now.position.dice(), self.setup.mode.facts().die);
        let complaint = match faces.iter().find(|face| !die.contains(face)) {
            _ if faces.len() != dice => text!("must have one face a die: ", dice, ", not ", faces.len()),
            Some(Face::Number(pips)) => text!("has a ", *pips, ", which is no face of this game's die"),
            Some(Face::Horseshoe) => "has a horseshoe, which is no face of this game's die".to_owned(),
            None => return Ok(()),
        };
        Err(bad_action("action.faces", &complaint))
    }
}

/// Explains a refusal by what would have been `legal`, so that no rule is stated a second time.
fn why_not(action: &Action, legal: &[Action], phase: Phase) -> Box<Error> {
    let name = action.name();
    let alike = || legal.iter().filter(|other| other.name() == name);
    if alike().next().is_none() {
        let mut wanted = String::new();
        for same_type in legal.chunk_by(|one, other| one.name() == other.name()) {
            wanted += &text!(if wanted.is_empty() { "\"" } else { " or \"" }, same_type[0].name(), "\"");
        }
        let message =
            text!("\"", name, "\" is no action of the phase \"", phase.name(), "\", which takes ", &wanted);
        return Error::new(ErrorCode::WrongPhase, &message);
    }
    for (index, &(field, number)) in action.numbers().iter().enumerate() {
        let allowed = alike().map(|other| other.numbers()[index].1);
        let (low, high) = allowed.fold((usize::MAX, 0), |(low, high), each| (low.min(each), high.max(each)));
        if let Some(complaint) = outside(number, low, high) {
            return bad_action(field, &complaint);
        }
    }
    bad_action("action", "is not legal now")
}

fn bad_action(field: &str, complaint: &str) -> Box<Error> {
    Error::at(ErrorCode::BadAction, field, complaint)
}
