//! Carries out a call that has been let in. Bodies are checked before the world is locked.

use serde_json::{Value, json};

use super::{body::Body, call::Call};
use crate::{
    Message,
    check::{self, Callback, Draft, ThreadDraft},
    gateway,
    refusal::{Refusal, require},
    world::{Shared, World},
};

const DEFAULT_PAGE: usize = 50;
const MAX_PAGE: usize = 100;

/// The body of a 200, or `None` for a 204.
type Outcome = Result<Option<Value>, Refusal>;

pub(super) fn perform(shared: &Shared, call: Call, query: &str, body: Body) -> Outcome {
    match call {
        Call::Gateway => Ok(Some(json!({ "url": gateway::url(&shared.lock()) }))),
        Call::GatewayBot => Ok(Some(gateway_bot(&mut shared.lock()))),
        Call::CurrentUser => {
            let world = shared.lock();
            Ok(Some(world.user_json(world.bot_id)))
        }
        Call::CurrentApplication => Ok(Some(application(&shared.lock()))),
        Call::GetCommands => Ok(Some(shared.lock().commands.clone().into())),
        Call::PutCommands => {
            let commands = check::commands(&body.json)?;
            let mut world = shared.lock();
            check::unset_scopes(&commands).into_iter().for_each(|lapse| world.breach(lapse));
            world.register(commands).map(Some)
        }
        Call::Callback(token) => {
            let callback = Callback::parse(&body.json, body.uploads)?;
            let mut world = shared.lock();
            callback.draft().inspect(|draft| note_open_mentions(&mut world, draft));
            let receipt = world.acknowledge(token, callback)?;
            let wanted = world.settings.callback_bodies
                || matches!(parameter(query, "with_response"), Some("true" | "True" | "1"));
            Ok(wanted.then(|| world.receipt_json(&receipt)))
        }
        Call::FollowUp(token) => write(shared, body, |world, draft| world.follow_up(token, draft)),
        Call::TokenEdit(token, target) => {
            write(shared, body, |world, draft| world.token_edit(token, target, draft))
        }
        Call::Post { channel } => write(shared, body, |world, draft| world.post(channel, draft)),
        Call::Edit { channel, message } => {
            write(shared, body, |world, draft| world.edit(channel, message, draft))
        }
        Call::TokenDelete(token, target) => {
            shared.lock().token_delete(token, target).map(|()| None)
        }
        Call::Delete { channel, message } => shared.lock().delete(channel, message).map(|()| None),
        Call::TokenRead(token, target) => {
            let world = shared.lock();
            world.token_read(token, target).map(|message| Some(world.message_json(&message)))
        }
        Call::Read { channel, message } => {
            let world = shared.lock();
            world.read(channel, message).map(|message| Some(world.message_json(&message)))
        }
        Call::List { channel } => {
            let count =
                parameter(query, "limit").map_or(DEFAULT_PAGE, |limit| limit.parse().unwrap_or(0));
            require(
                (1..=MAX_PAGE).contains(&count),
                "limit",
                format_args!("must be 1 to {MAX_PAGE}"),
            )?;
            let after = parameter(query, "after").map(str::parse).transpose();
            let after = after.map_err(|_| Refusal::invalid("after", "is not a snowflake"))?;
            let world = shared.lock();
            let messages = world.list(channel, after, count)?;
            Ok(Some(messages.iter().map(|message| world.message_json(message)).collect()))
        }
        Call::OpenThread { channel } => {
            let draft = ThreadDraft::parse(&body.json)?;
            let mut world = shared.lock();
            let thread = world.open_thread(channel, draft)?;
            Ok(Some(world.channel_json(thread)))
        }
        Call::OpenThreadOn { channel, message } => {
            let draft = ThreadDraft::parse(&body.json)?;
            let mut world = shared.lock();
            let thread = world.open_thread_on(channel, message, draft)?;
            Ok(Some(world.channel_json(thread)))
        }
        Call::ChangeThread { channel } => {
            let draft = ThreadDraft::parse(&body.json)?;
            let mut world = shared.lock();
            world.change_thread(channel, draft).map(|()| Some(world.channel_json(channel)))
        }
        Call::DeleteThread { channel } => {
            let mut world = shared.lock();
            world.delete_thread(channel).map(|()| Some(world.channel_json(channel)))
        }
        Call::GetChannel { channel } => {
            let world = shared.lock();
            world.visible_room(channel).map(|_| Some(world.channel_json(channel)))
        }
        Call::GetGuild { server } => {
            let world = shared.lock();
            world.check_bot_is_in(server).map(|()| Some(world.guild_json(server)))
        }
        Call::GetChannels { server } => {
            let world = shared.lock();
            world.check_bot_is_in(server).map(|()| Some(world.channels_json(server)))
        }
        Call::GetMember { server, user } => {
            let world = shared.lock();
            world.check_bot_is_in(server)?;
            world.full_member_json(server, user, None).map(Some).ok_or(Refusal::UNKNOWN_MEMBER)
        }
        Call::SetRole { server, user, role, is_held } => {
            shared.lock().set_role(server, user, role, is_held).map(|()| None)
        }
        Call::OpenDm => {
            let user = check::id(&body.json["recipient_id"])
                .ok_or_else(|| Refusal::invalid("recipient_id", "is not a snowflake"))?;
            let mut world = shared.lock();
            let channel = world.open_dm(user)?;
            Ok(Some(world.channel_json(channel)))
        }
    }
}

fn write(
    shared: &Shared,
    body: Body,
    apply: impl FnOnce(&mut World, Draft) -> Result<std::sync::Arc<Message>, Refusal>,
) -> Outcome {
    let draft = Draft::parse(&body.json, body.uploads)?;
    let mut world = shared.lock();
    note_open_mentions(&mut world, &draft);
    let message = apply(&mut world, draft)?;
    Ok(Some(world.message_json(&message)))
}

/// Discord accepts such a message, and pings whoever it happens to name.
fn note_open_mentions(world: &mut World, draft: &Draft) {
    if draft.allowed_mentions.is_none() {
        let content = draft.content.as_deref().unwrap_or_default();
        world.breach(format!("a message or an edit has no allowed_mentions: {content:?}"));
    }
}

fn parameter<'a>(query: &'a str, name: &str) -> Option<&'a str> {
    query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

fn gateway_bot(world: &mut World) -> Value {
    json!({
        "url": gateway::url(world),
        "shards": world.settings.shards,
        "session_start_limit": world.identifies.report(),
    })
}

fn application(world: &World) -> Value {
    let mut installs = json!({ "0": {} });
    if world.settings.user_installs {
        let params = json!({ "scopes": ["applications.commands"], "permissions": "0" });
        installs["1"] = json!({ "oauth2_install_params": params });
    }
    json!({
        "id": world.bot_id.to_string(),
        "name": world.people[&world.bot_id].name,
        "icon": null,
        "description": "",
        "bot": world.user_json(world.bot_id),
        "bot_public": true,
        "bot_require_code_grant": false,
        "verify_key": "0".repeat(64),
        "team": null,
        "flags": 0,
        "integration_types_config": installs,
        "approximate_guild_count": world.servers.values().filter(|server| server.has_bot).count(),
    })
}
