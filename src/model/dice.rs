use alloc::string::String;

use rand_pcg::{Pcg32, rand_core::Rng};
use serde::{Serialize, Serializer};

use super::error::{Error, ErrorCode, Result};

/// One face of a die. In JSON it is a number or `"horseshoe"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// That many pips.
    Number(usize),
    /// What the Derby Days die has in place of a 5.
    Horseshoe,
}

use Face::{Horseshoe, Number};

/// The six faces of a die. The order is part of what a seed means.
pub(crate) type Die = [Face; 6];

pub(crate) const HORSESHOE_DIE: Die = [Number(1), Number(2), Number(3), Number(4), Horseshoe, Number(6)];
pub(crate) const ORDINARY_DIE: Die = [Number(1), Number(2), Number(3), Number(4), Number(5), Number(6)];

impl Face {
    /// The opposite face of the Derby Days die, where the horseshoe stands for the 5.
    pub(crate) fn underside(self) -> Self {
        HORSESHOE_DIE[6 - self.pips()]
    }

    pub(crate) fn pips(self) -> usize {
        match self {
            Number(pips) => pips,
            Horseshoe => 5,
        }
    }
}

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, serializer: S) -> core::result::Result<S::Ok, S::Error> {
        match *self {
            Number(pips) => pips.serialize(serializer),
            Horseshoe => serializer.serialize_str("horseshoe"),
        }
    }
}

/// A seeded stream of fair throws. Saved games depend on every detail of it, so none may change.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Pcg32);

impl Dice {
    pub(crate) fn from_seed(seed: &str) -> Self {
        Self::from_number(seed.bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte))))
    }

    pub(crate) fn from_number(number: u64) -> Self {
        let state = mix(number);
        Self(Pcg32::new(state, mix(state)))
    }

    /// A side from 0 to 5. The four words that would favour some sides are drawn again.
    #[inline]
    pub(crate) fn side(&mut self) -> usize {
        loop {
            let scaled = u64::from(self.0.next_u32()) * 6;
            if scaled as u32 >= 4 {
                return (scaled >> 32) as usize;
            }
        }
    }
}

/// One round of SplitMix64, so that similar seeds give unrelated streams.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

pub(crate) fn random_seed() -> Result<String> {
    let mut bytes = [0; 13];
    getrandom::fill(&mut bytes).map_err(|_| {
        Error::new(ErrorCode::NoRandomness, "there is no random source here: give setup.seed")
    })?;
    Ok(bytes
        .iter()
        .map(|&byte| char::from(b"0123456789abcdefghjkmnpqrstvwxyz"[usize::from(byte) % 32]))
        .collect())
}
