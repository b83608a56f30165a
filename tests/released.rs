//! A program written against a release still compiles, and prints what it printed then. Such a program has
//! not asked for the later modes.
#![cfg(not(feature = "all-modes"))]

#[path = "samples/v1/program.rs"]
mod v1;

#[test]
fn the_program_of_the_first_release() {
    let (now, then) = (v1::run().unwrap(), include_str!("samples/v1/program-rust.txt"));
    for (index, (now, then)) in now.lines().zip(then.lines()).enumerate() {
        assert_eq!(now, then, "line {}", index + 1);
    }
    assert_eq!(now.lines().count(), then.lines().count());
}
