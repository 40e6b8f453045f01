//! Which game a command or a button means. A `game` option holds an id if a suggestion was picked,
//! and otherwise whatever was typed, such as the opponent's name.

use super::Request;
use crate::discord::caller::Caller;
use crate::discord::control::{GameAction, GameCommand};
use crate::discord::pages;
use crate::game::{Side, notation};
use crate::model::{Game, GameId, Stage};
use crate::referee::{Error, Referee, Refusal};

/// How many of a player's latest finished games a name is looked for in.
const SEARCHED: u32 = 100;
/// As many as one menu holds.
const MOST_OFFERED: usize = 25;

/// The game with this id, and the caller's side in it. A bystander is refused.
pub async fn own(request: &Request, id: GameId) -> Result<(Game, Side), Error> {
    let game = request.app.referee.game(id).await?;
    Ok(Referee::player_side(&game, request.caller.player()).map(|side| (game, side))?)
}

/// The game in play that a command means. If several could be, this asks which, and gives `None`.
pub async fn open(
    request: &Request,
    named: Option<String>,
    command: GameCommand,
    typed: &str,
) -> Result<Option<Game>, Error> {
    if typed.chars().count() > notation::LIMIT {
        return Err(notation::Unreadable::TooLong.into());
    }
    let games = all_open(request, named.as_deref()).await?;
    Ok(one_or_ask(request, games, GameAction::Choose(command), typed).await)
}

/// Each game in play that a command could mean, or the one whose id was given.
pub async fn all_open(request: &Request, named: Option<&str>) -> Result<Vec<Game>, Error> {
    let Request { app, caller, .. } = request;
    if let Some(game) = by_id(request, named).await? {
        return Ok(vec![game]);
    }
    let open = by_name(caller, named, app.store.open_games(caller.player()).await?)?;
    let (mut games, challenges): (Vec<_>, Vec<_>) =
        open.into_iter().partition(|game| game.record.stage == Stage::Accepted);
    let channel = caller.actor.place.channel;
    let here =
        |game: &Game| game.place.channel == channel || game.parent_channel() == Some(channel);
    if named.is_none() && games.iter().any(here) {
        games.retain(here);
    }
    match (games.is_empty(), challenges.is_empty()) {
        (true, true) => Err(Refusal::NoGame.into()),
        (true, false) => Err(Refusal::NotAccepted.into()),
        (false, _) => Ok(games),
    }
}

/// The finished game that a command means, by default the caller's last. If several could be, this
/// asks with a button for each that does `action`, and gives `None`.
pub async fn finished(
    request: &Request,
    named: Option<&str>,
    action: GameAction,
) -> Result<Option<Game>, Error> {
    let Request { app, caller, .. } = request;
    if let Some(game) = by_id(request, named).await? {
        return Ok(Some(check_finished(caller, game)?));
    }
    let most = named.map_or(1, |_| SEARCHED);
    let games = app.store.finished_games(caller.player(), caller.server(), 0, most).await?;
    let mut games = by_name(caller, named, games)?;
    games.truncate(MOST_OFFERED);
    if games.is_empty() {
        return Err(Refusal::NoFinishedGame.into());
    }
    Ok(one_or_ask(request, games, action, "").await)
}

/// The finished game that a button names.
pub async fn finished_by_id(request: &Request, id: GameId) -> Result<Game, Error> {
    Ok(check_finished(&request.caller, request.app.referee.game(id).await?)?)
}

/// A replay or a review is only of a game that is over, so that it helps nobody cheat. A server sees
/// its own games, and a player in their DMs sees all of theirs.
fn check_finished(caller: &Caller, game: Game) -> Result<Game, Refusal> {
    let own = game.side_of(caller.player()).is_some();
    match caller.server().map_or(own, |server| server == game.place.realm) {
        false => Err(Refusal::NoSuchGame),
        true if game.is_open() => Err(Refusal::NotOver),
        true if game.turn() == 0 => Err(Refusal::NoShots),
        true => Ok(game),
    }
}

async fn one_or_ask(
    request: &Request,
    mut games: Vec<Game>,
    action: GameAction,
    typed: &str,
) -> Option<Game> {
    if games.len() == 1 {
        return games.pop();
    }
    let Request { caller, reply, .. } = request;
    let games: Vec<_> = games.iter().map(Game::to_public).collect();
    reply
        .privately(pages::which_game(caller.language(), caller.player(), &games, &action, typed))
        .await;
    None
}

/// A name of nine letters looks like an id, so an id that no game has is not an error yet.
async fn by_id(request: &Request, named: Option<&str>) -> Result<Option<Game>, Error> {
    let Some(id) = named.and_then(pages::game_id) else { return Ok(None) };
    Ok(request.app.store.game(id).await?)
}

fn by_name(
    caller: &Caller,
    named: Option<&str>,
    mut games: Vec<Game>,
) -> Result<Vec<Game>, Refusal> {
    let Some(named) = named else { return Ok(games) };
    let public = games.iter().map(Game::to_public).collect();
    let called = pages::games_called(caller.language(), caller.player(), named, public);
    games.retain(|game| called.contains(&game.id));
    if games.is_empty() { Err(Refusal::NoSuchGame) } else { Ok(games) }
}
