//! Reading and changing a server's settings, which only its admins may do.

use super::Request;
use crate::discord::caller::Caller;
use crate::model::Settings;
use crate::referee::Error;

pub async fn settings(caller: &Caller) -> Result<&Settings, Error> {
    caller.actor.check_admin()?;
    Ok(&caller.profile().await?.settings)
}

pub async fn change(
    request: &Request,
    change: impl FnOnce(&mut Settings),
) -> Result<Settings, Error> {
    let change = |settings: &mut Settings| {
        change(settings);
        Ok(())
    };
    request.app.referee.configure(&request.caller.actor, change).await
}
