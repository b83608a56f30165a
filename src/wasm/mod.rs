//! The boundary with JavaScript. Every argument arrives as a bare `JsValue`, so that a wrong type is
//! our own error and never a trap in the glue.

mod host;
mod runtime;

use alloc::boxed::Box;
use alloc::string::String;
use core::cell::RefCell;

use host::{parse_save, plain};
use wasm_bindgen::prelude::*;

#[cfg(feature = "analysis")]
use crate::analysis;
use crate::format::action::read_action;
use crate::format::field::Field;
use crate::format::record;
use crate::format::setup::read_setup;
use crate::game::Game;
use crate::model::action::Action;
use crate::model::error::{Error, ErrorCode};
use crate::model::limits::LIMITS;
use crate::model::mode::Mode;
use crate::model::setup::Setup;

/// Even an export that cannot fail returns this. Node 20 inlines a call that returns one bare JavaScript
/// value, and aborts the process if it then has to deoptimise the caller.
type Thrown<T> = Result<T, JsValue>;

fn field(value: JsValue, path: &str, code: ErrorCode) -> Field<JsValue> {
    Field::new(value, path, code)
}

fn setup_of(setup: JsValue) -> Result<Setup, Box<Error>> {
    read_setup(&field(setup, "setup", ErrorCode::BadSetup))
}

fn action_of(action: JsValue) -> Result<Action, Box<Error>> {
    read_action(&field(action, "action", ErrorCode::BadAction))
}

/// The cell is borrowed only after the arguments are read, since a getter in them may call back in.
#[wasm_bindgen]
pub struct RawGame(RefCell<Game>);

#[wasm_bindgen]
impl RawGame {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: JsValue) -> Thrown<RawGame> {
        Ok(Self(RefCell::new(Game::new(setup_of(setup)?)?)))
    }

    pub fn load(text: JsValue) -> Thrown<RawGame> {
        if !text.is_string() {
            return Err(field(text, "save", ErrorCode::BadSave).expected("text").into());
        }
        Ok(Self(RefCell::new(record::replay(parse_save(&text)?)?)))
    }

    pub fn save(&self) -> String {
        self.0.borrow().save()
    }

    #[wasm_bindgen(unchecked_return_type = "import('./types.js').State")]
    pub fn state(&self) -> Thrown<JsValue> {
        Ok(plain(&self.0.borrow().state()))
    }

    #[wasm_bindgen(unchecked_return_type = "import('./types.js').Event[]")]
    pub fn act(&self, action: JsValue) -> Thrown<JsValue> {
        let action = action_of(action)?;
        let events = self.0.borrow_mut().act(action)?;
        Ok(plain(&events))
    }

    #[wasm_bindgen(unchecked_return_type = "import('./types.js').Action[]")]
    pub fn legal(&self) -> Thrown<JsValue> {
        Ok(plain(&self.0.borrow().legal()))
    }

    #[wasm_bindgen(unchecked_return_type = "import('./types.js').Event[]")]
    pub fn preview(&self, action: JsValue) -> Thrown<JsValue> {
        let action = action_of(action)?;
        Ok(plain(&self.0.borrow().preview(action)?))
    }

    #[wasm_bindgen(js_name = fixedScore)]
    pub fn fixed_score(&self) -> Option<usize> {
        self.0.borrow().fixed_score()
    }

    pub fn undo(&self) -> Thrown<()> {
        Ok(self.0.borrow_mut().undo()?)
    }

    #[wasm_bindgen(unchecked_return_type = "import('./types.js').Action")]
    pub fn advice(&self, bot: JsValue) -> Thrown<JsValue> {
        let bot = field(bot, "bot", ErrorCode::BadArgument).named()?;
        Ok(plain(&self.0.borrow().advice(bot)?))
    }

    #[cfg(feature = "analysis")]
    #[wasm_bindgen(unchecked_return_type = "import('./types.js').Odds")]
    pub fn odds(&self) -> Thrown<JsValue> {
        Ok(plain(&self.0.borrow().odds()))
    }
}

#[wasm_bindgen(unchecked_return_type = "import('./types.js').Limits")]
pub fn limits() -> Thrown<JsValue> {
    Ok(plain(&LIMITS))
}

#[wasm_bindgen(unchecked_return_type = "import('./types.js').Mode[]")]
pub fn modes() -> Thrown<JsValue> {
    Ok(plain(&Mode::ALL))
}

#[wasm_bindgen(js_name = modeFacts, unchecked_return_type = "import('./types.js').ModeFacts")]
pub fn mode_facts(mode: JsValue) -> Thrown<JsValue> {
    Ok(plain(&field(mode, "mode", ErrorCode::BadArgument).named::<Mode>()?.facts()))
}

#[cfg(feature = "analysis")]
#[wasm_bindgen(unchecked_return_type = "import('./types.js').Simulation")]
pub fn simulate(setup: JsValue, games: JsValue) -> Thrown<JsValue> {
    let setup = setup_of(setup)?;
    Ok(plain(&analysis::simulate(setup, field(games, "games", ErrorCode::BadArgument).whole()?)?))
}
