//! How the tables lie in memory.

use crate::model::limits::MAX_HURDLES;
use crate::modes::rules::Position;

/// The bits of a rail's level in a code.
pub(super) const LEVEL_BITS: usize = 2;
/// Entries. Few allocations are quick, and equal ones leave no gaps when one table makes way for another.
const PAGE: usize = 1 << 18;

/// All the rails' levels in one number. The first hurdle is highest, so that the settings of the rails beyond a
/// pony's reach lie side by side.
pub(crate) fn rails_code<M>(position: &Position<M>) -> usize {
    position.rails.iter().fold(0, |code, level| code << LEVEL_BITS | level.saturating_sub(1))
}

/// The rails from `first` up to but without `end`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub(crate) first: usize,
    pub(crate) end: usize,
}

impl Span {
    /// How many settings these rails have.
    pub(crate) fn settings(self) -> usize {
        1 << (LEVEL_BITS * (self.end - self.first))
    }

    /// The number of their setting in `code`.
    pub(crate) fn setting(self, code: usize) -> usize {
        code >> self.shift() & (self.settings() - 1)
    }

    /// `code`, with these rails changed to `setting`.
    pub(super) fn with_setting(self, code: usize, setting: usize) -> usize {
        code ^ (self.setting(code) ^ setting) << self.shift()
    }

    /// Those of these rails that are in `other`; if there are none, at its start.
    pub(super) fn within(self, other: Self) -> Self {
        let (first, end) = (self.first.max(other.first), self.end.min(other.end));
        if first < end { Self { first, end } } else { Self { end: other.first, ..other } }
    }

    /// The rails after these.
    pub(super) fn beyond(self) -> Self {
        Self { first: self.end, end: MAX_HURDLES }
    }

    fn shift(self) -> usize {
        LEVEL_BITS * (MAX_HURDLES - self.end)
    }
}

/// A value for each setting of some rails.
#[derive(Clone, Copy)]
pub(super) struct Block<'a> {
    pub(super) span: Span,
    pub(super) values: &'a [f32],
}

impl Block<'_> {
    pub(super) fn value(self, code: usize) -> f32 {
        self.values[self.span.setting(code)]
    }
}

/// Where a block is. It is small, since a table can have half a million.
#[derive(Clone, Copy)]
struct Place {
    first: u8,
    end: u8,
    page: u16,
    start: u32,
}

/// Blocks by number.
pub(super) struct Blocks {
    places: Vec<Option<Place>>,
    pages: Vec<Vec<f32>>,
}

impl Blocks {
    pub(super) fn new(count: usize) -> Self {
        Self { places: vec![None; count], pages: Vec::new() }
    }

    pub(super) fn get(&self, number: usize) -> Option<Block<'_>> {
        let place = (*self.places.get(number)?)?;
        let span = Span { first: place.first.into(), end: place.end.into() };
        let page = &self.pages[usize::from(place.page)];
        Some(Block { span, values: &page[place.start as usize..][..span.settings()] })
    }

    /// `values` has one for each setting of `span`.
    pub(super) fn insert(&mut self, number: usize, span: Span, values: impl Iterator<Item = f32>) {
        if self.pages.last().is_none_or(|page| page.len() + span.settings() > PAGE) {
            self.pages.push(Vec::with_capacity(span.settings().max(PAGE)));
        }
        let page = self.pages.len() - 1;
        let start = self.pages[page].len() as u32;
        self.pages[page].extend(values);
        self.places[number] =
            Some(Place { first: span.first as u8, end: span.end as u8, page: page as u16, start });
    }
}
