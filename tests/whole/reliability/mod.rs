//! The real binary, with many games at once. `docs/reliability.md` has the commands and figures.

mod chaos;
mod cluster;
mod load;
mod reading;
mod unnoted;

/// A size from the environment.
fn setting(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}
