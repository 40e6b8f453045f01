//! Bad days: faults that a test asks for, one by one or at random.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::StdRng};

/// The longest hang, lateness or `retry_after` that chaos draws.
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
    /// The call takes effect after this long, even if the caller has given up or died.
    Late(Duration),
    /// A 403 or a 429 from the proxy in front of Discord: HTML with a `Retry-After`, and no effect.
    Cloudflare { status: u16, retry_after: Duration },
    /// Any of Discord's JSON errors, and no effect.
    Refused { status: u16, code: u32 },
    /// A 50035 whose only detail is at `errors.components.0.components.1.custom_id`, and no effect.
    InvalidForm,
}

/// The calls that a fault may strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    /// Every route but [`StartUp`](Self::StartUp).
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
    /// Archiving, changing or deleting a thread.
    CloseThread,
    /// Reading a server or a channel.
    Lookup,
    /// Giving a member a role, or taking it away.
    Role,
    /// Asking for the gateway, the bot's user or its application, and reading or registering commands.
    /// Only a fault that names this route strikes it.
    StartUp,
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
        if route == Route::StartUp {
            return self.next_planned(&[route]);
        }
        self.next_planned(&[Route::Any, route]).or_else(|| self.next_random())
    }

    fn next_planned(&mut self, filters: &[Route]) -> Option<Fault> {
        let plan = self.planned.iter_mut().find(|plan| filters.contains(&plan.filter))?;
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
        Some(match rng.random_range(0..5) {
            0 => Fault::RateLimited { global: rng.random_ratio(1, 8), retry_after: wait },
            1 => Fault::ServerError,
            2 => Fault::Hang(wait),
            3 => Fault::Late(wait),
            _ => Fault::LostAnswer,
        })
    }
}
