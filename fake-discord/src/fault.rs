//! Bad days: faults that a test asks for, one by one or at random.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng};

/// The longest hang or `retry_after` that chaos draws.
const LONGEST_RANDOM_WAIT_MS: u64 = 1_000;

/// Something that goes wrong with one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A 429 out of the blue. The route, or every counted route if `global`, goes on refusing until
    /// `retry_after` has passed.
    RateLimited { global: bool, retry_after: Duration },
    /// A 500, and the call has no effect.
    ServerError,
    /// The call takes effect only after this long, and not at all if the caller hangs up first.
    Hang(Duration),
    /// The call takes effect, but the caller gets a 502.
    LostAnswer,
}

/// The calls that a fault may strike. Those that a bot makes to start up are always spared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Any,
    /// Acknowledging an interaction.
    Callback,
    /// Posting through an interaction's token.
    FollowUp,
    /// Editing through an interaction's token.
    TokenEdit,
    /// Posting to a channel.
    Post,
    /// Editing by channel and message id.
    Edit,
    /// Deleting a message, either way.
    Delete,
    /// Reading a message, either way.
    Read,
    OpenDm,
    OpenThread,
}

struct Planned {
    fault: Fault,
    filter: Route,
    times: u32,
}

/// The faults still to come.
#[derive(Default)]
pub(crate) struct Faults {
    planned: Vec<Planned>,
    chaos: Option<(StdRng, f64)>,
}

impl Faults {
    pub fn plan(&mut self, fault: Fault, filter: Route, times: u32) {
        if times > 0 {
            self.planned.push(Planned { fault, filter, times });
        }
    }

    pub fn start_chaos(&mut self, seed: u64, probability: f64) {
        self.chaos = Some((StdRng::seed_from_u64(seed), probability));
    }

    /// The fault that strikes the next call on `route`, if any.
    pub fn draw(&mut self, route: Route) -> Option<Fault> {
        self.next_planned(route).or_else(|| self.next_random())
    }

    fn next_planned(&mut self, route: Route) -> Option<Fault> {
        let plan =
            self.planned.iter_mut().find(|plan| [Route::Any, route].contains(&plan.filter))?;
        let fault = plan.fault;
        plan.times -= 1;
        self.planned.retain(|plan| plan.times > 0);
        Some(fault)
    }

    fn next_random(&mut self) -> Option<Fault> {
        let (rng, probability) = self.chaos.as_mut()?;
        if !rng.random_bool(*probability) {
            return None;
        }
        let wait = Duration::from_millis(rng.random_range(1..=LONGEST_RANDOM_WAIT_MS));
        Some(match rng.random_range(0..4) {
            0 => Fault::RateLimited { global: rng.random_ratio(1, 8), retry_after: wait },
            1 => Fault::ServerError,
            2 => Fault::Hang(wait),
            _ => Fault::LostAnswer,
        })
    }
}
