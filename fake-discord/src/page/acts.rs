//! What people do on the page. It goes through the same client as a test's acts.

use axum::{
    Json,
    extract::{Path, State},
    http::StatusCode,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{served, served_to};
use crate::{
    Answer, Form, Message, Unanswered, User,
    client::{Client, Impossible, Reply, deliver},
    world::{Act, Shared, World},
};

const MAX_NAME: usize = 32;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Gesture {
    Slash { command: String, options: Vec<(String, String)>, focused: Option<String> },
    Use { command: String, target: String },
    Click { message: String, custom_id: String },
    Choose { message: String, custom_id: String, values: Vec<String> },
    Submit { texts: Vec<String> },
    Dismiss { message: String },
    Archive,
}

pub(super) async fn act(
    State(shared): State<Shared>,
    Path((user, channel)): Path<(u64, u64)>,
    Json(gesture): Json<Gesture>,
) -> Result<Json<Value>, StatusCode> {
    let act = {
        let mut world = shared.lock();
        let form = served_to(&mut world, user)?.forms.get(&user).cloned();
        interpret(&mut world, user, channel, form, &gesture)
    };
    let reply = match act {
        Ok(Some(act)) => deliver(&shared, act).await,
        Ok(None) => return Ok(Json(json!({}))),
        Err(why) => return Ok(Json(json!({ "impossible": why }))),
    };
    Ok(Json(match reply {
        Ok(Reply::Choices(choices)) => json!({ "choices": choices }),
        Ok(Reply::Answer(answer)) => match *answer {
            Answer::Form(form) => {
                let outcome = json!({ "form": form });
                served(&mut shared.lock())?.forms.insert(user, form);
                outcome
            }
            _ => json!({}),
        },
        Err(why @ Unanswered::Archived) => json!({ "impossible": why.to_string() }),
        Err(why) => json!({ "failed": why.to_string() }),
    }))
}

pub(super) async fn add_person(
    State(shared): State<Shared>,
    Json(name): Json<String>,
) -> Result<Json<String>, StatusCode> {
    let name = name.trim();
    if !(1..=MAX_NAME).contains(&name.chars().count()) {
        return Err(StatusCode::UNPROCESSABLE_ENTITY);
    }
    let mut world = shared.lock();
    let server = served(&mut world)?.server;
    let id = world.add_person(name, false);
    served(&mut world)?.people.push(id);
    world.join(server, id);
    Ok(Json(id.to_string()))
}

pub(super) async fn set_dms(
    State(shared): State<Shared>,
    Path(user): Path<u64>,
    Json(open): Json<bool>,
) -> Result<Json<bool>, StatusCode> {
    served_to(&mut shared.lock(), user)?;
    User::new(&shared, user).set_dms_open(open);
    Ok(Json(open))
}

pub(super) async fn set_installed(
    State(shared): State<Shared>,
    Path(user): Path<u64>,
    Json(installed): Json<bool>,
) -> Result<Json<bool>, StatusCode> {
    served_to(&mut shared.lock(), user)?;
    let installed = installed && shared.lock().settings.user_installs;
    User::new(&shared, user).set_installed(installed);
    Ok(Json(installed))
}

/// The act that a gesture amounts to, or `None` if the bot is not to hear of it.
fn interpret(
    world: &mut World,
    user: u64,
    channel: u64,
    form: Option<Form>,
    gesture: &Gesture,
) -> Result<Option<Act>, Impossible> {
    let client = Client::open(world, user, channel)?;
    let find = |id: &str| -> Result<&Message, Impossible> {
        let message = id.parse().ok().and_then(|id| world.rooms[&channel].timeline.get(id));
        Ok(message.filter(|message| message.is_for(user)).ok_or("that message is gone")?)
    };
    let act = match gesture {
        Gesture::Slash { command, options, focused } => {
            let options: Vec<_> = options.iter().map(|(name, text)| (&**name, &**text)).collect();
            client.slash(command, &options, focused.as_deref())
        }
        Gesture::Use { command, target } => client.use_on(command, target),
        Gesture::Click { message, custom_id } => {
            let message = find(message)?;
            let button =
                message.buttons().into_iter().find(|button| button.custom_id == *custom_id);
            client.click(message, &button.ok_or("that button is gone")?)
        }
        Gesture::Choose { message, custom_id, values } => {
            let message = find(message)?;
            let menu = message.menus().into_iter().find(|menu| menu.custom_id == *custom_id);
            client.choose(message, &menu.ok_or("that menu is gone")?, &borrowed(values))
        }
        Gesture::Submit { texts } => {
            let form = form.filter(|form| form.channel_id == channel).ok_or("no form is open")?;
            client.submit(&form, &borrowed(texts))
        }
        Gesture::Dismiss { message } => {
            let message = Some(find(message)?).filter(|message| message.ephemeral);
            let id = message.ok_or("only an ephemeral message can be dismissed")?.id;
            world.room_mut(channel).timeline.remove(id);
            return Ok(None);
        }
        Gesture::Archive if !world.rooms[&channel].is_thread() => {
            return Err("only a thread can be archived".into());
        }
        Gesture::Archive => {
            world.room_mut(channel).archived = true;
            world.anything_changed.send_replace(());
            return Ok(None);
        }
    };
    act.map(Some)
}

fn borrowed(texts: &[String]) -> Vec<&str> {
    texts.iter().map(String::as_str).collect()
}
