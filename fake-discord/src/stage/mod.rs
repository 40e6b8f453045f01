//! The handles through which a test plays the people and their places.

mod acting;
mod channel;
mod guild;
mod seeing;
mod user;

use std::time::Duration;

pub use channel::Channel;
pub use guild::Guild;
pub use user::User;

use crate::world::Shared;

/// How long a person waits for something that should appear.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);

/// Fails the test, naming the breaches so far, since one of them is the likeliest cause.
pub(crate) fn fail(shared: &Shared, what: String) -> ! {
    let breaches = shared.lock().breaches.join("\n");
    if breaches.is_empty() {
        panic!("{what}")
    } else {
        panic!("{what}\nbreaches so far:\n{breaches}")
    }
}

/// Gives a handle its constructor and id, and makes it compare and print by that id.
macro_rules! handle {
    ($name:ident) => {
        impl $name {
            pub(crate) fn new(shared: &crate::world::Shared, id: u64) -> Self {
                Self { shared: shared.clone(), id }
            }

            pub fn id(&self) -> u64 {
                self.id
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.id == other.id
            }
        }

        impl Eq for $name {}

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_tuple(stringify!($name)).field(&self.id).finish()
            }
        }
    };
}
use handle;
