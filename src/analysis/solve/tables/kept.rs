//! The one table that outlives a call. It serves every game on its course, and makes way for the next that is
//! needed, which bounds memory however many games are alive.

use std::any::Any;
use std::cell::RefCell;

use crate::modes::arena::Arena;

struct Kept {
    finish: usize,
    hurdles: Vec<usize>,
    table: Box<dyn Any>,
}

thread_local! {
    static KEPT: RefCell<Option<Kept>> = const { RefCell::new(None) };
}

/// Asks the kept table, if it is of this kind and for this course.
pub(crate) fn ask<Table: Any, T>(arena: &Arena, question: impl FnOnce(&Table) -> Option<T>) -> Option<T> {
    KEPT.with_borrow(|kept| {
        let kept =
            kept.as_ref().filter(|kept| kept.finish == arena.finish && kept.hurdles == arena.hurdles)?;
        question(kept.table.downcast_ref()?)
    })
}

/// Frees the kept table before it makes the next.
pub(crate) fn replace<Table: Any>(arena: &Arena, make: impl FnOnce() -> Table) {
    KEPT.set(None);
    KEPT.set(Some(Kept { finish: arena.finish, hurdles: arena.hurdles.clone(), table: Box::new(make()) }));
}
