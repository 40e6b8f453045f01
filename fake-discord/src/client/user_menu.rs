//! The commands under "Apps" in the menu on a person.

use serde_json::json;

use super::{Client, Impossible, resolved::Resolved};
use crate::{
    check::USER_COMMAND,
    world::{Act, ActKind},
};

impl Client<'_> {
    /// Using a user command on `target`, which is a mention or an id.
    pub fn use_on(&self, name: &str, target: &str) -> Result<Act, Impossible> {
        let command = (self.registered(USER_COMMAND, name))
            .ok_or_else(|| format!("there is no user command {name:?}"))?;
        let owners = self.check_offered(command)?;
        let mut resolved = Resolved::default();
        let target = resolved.user(self, target)?;
        let mut data =
            json!({ "id": command["id"], "name": name, "type": USER_COMMAND, "target_id": target });
        resolved.add_to(&mut data);
        Ok(self.act(ActKind::Command, name.to_owned(), data, owners, None))
    }
}
