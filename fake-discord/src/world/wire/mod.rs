//! The world's things as Discord's JSON.

mod directory;
mod interactions;
mod messages;

use std::time::SystemTime;

use twilight_model::util::Timestamp;

fn timestamp(time: SystemTime) -> Option<Timestamp> {
    let micros = time.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_micros();
    Timestamp::from_micros(micros.try_into().ok()?).ok()
}
