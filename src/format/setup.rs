//! Reads the shape of a setup. Its mode judges the values.

use alloc::string::String;

use super::field::{Field, Source};
use crate::model::course::Course;
use crate::model::error::Result;
use crate::model::limits::{LIMITS, MAX_HURDLES, MAX_RIDERS};
use crate::model::setup::{Rider, Setup, Team};

const KEYS: &[&str] =
    &["mode", "riders", "course", "first", "seed", "rails", "resetRails", "team", "tiebreak", "dice"];

pub(crate) fn read_setup<S: Source>(field: &Field<S>) -> Result<Setup> {
    field.only_keys(KEYS)?;
    Ok(Setup {
        mode: field.optional("mode", Field::named)?.unwrap_or_default(),
        tiebreak: field.optional("tiebreak", Field::named)?,
        riders: field.required("riders")?.list(MAX_RIDERS, read_rider)?,
        course: field.optional("course", read_course)?,
        first: field.optional("first", Field::whole)?,
        seed: field.optional("seed", |seed| seed.text(LIMITS.seed))?,
        rails: field.optional("rails", |rails| rails.list(MAX_HURDLES, Field::whole))?,
        reset_rails: field.optional("resetRails", Field::flag)?,
        team: field.optional("team", read_team)?,
        dice: field.optional("dice", Field::whole)?,
    })
}

fn read_course<S: Source>(field: &Field<S>) -> Result<Course> {
    field.only_keys(&["name", "finish", "hurdles"])?;
    Ok(Course {
        name: field.optional("name", |name| name.text(LIMITS.course_name))?,
        finish: field.required("finish")?.whole()?,
        hurdles: field.required("hurdles")?.list(MAX_HURDLES, Field::whole)?,
    })
}

fn read_name<S: Source>(field: &Field<S>) -> Result<String> {
    field.text(LIMITS.name)
}

fn read_rider<S: Source>(field: &Field<S>) -> Result<Rider> {
    field.only_keys(&["name", "bot", "pony"])?;
    Ok(Rider {
        name: field.optional("name", read_name)?,
        bot: field.optional("bot", Field::named)?,
        pony: field.optional("pony", Field::whole)?,
    })
}

fn read_team<S: Source>(field: &Field<S>) -> Result<Team> {
    field.only_keys(&["name", "banner", "people"])?;
    Ok(Team {
        name: field.optional("name", read_name)?,
        banner: field.optional("banner", read_name)?,
        people: field.optional("people", |people| people.list(MAX_RIDERS, read_name))?,
    })
}
