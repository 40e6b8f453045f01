//! Which game a command or a button means. A `game` option holds an id if a suggestion was picked,
//! and otherwise whatever was typed, such as the game's name or the opponent's.

use std::time::Duration;

use super::{Request, question};
use crate::discord::audience::Audience;
use crate::discord::caller::Caller;
use crate::discord::control::{GameAction, GameCommand};
use crate::discord::pages;
use crate::game::{Illegal, Side, notation};
use crate::model::{Game, GameId, PlayerId, Stage};
use crate::referee::{Error, Referee, Refusal};

/// How many of a player's latest finished games a name is looked for in.
const SEARCHED: u32 = 100;
/// As many as one menu holds.
const MOST_OFFERED: usize = 25;
/// For this long after a game has ended, a command may still be meant for it.
const JUST_ENDED: Duration = Duration::from_secs(60);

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
    let (Request { app, caller, .. }, named) = (request, named.as_deref());
    if let Some(game) = by_id(request, named).await? {
        return Ok(Some(game));
    }
    let mut open = app.store.open_games(caller.player()).await?;
    let ended = app.store.ended_since(caller.player(), app.clock.now() - JUST_ENDED).await?;
    // A game that ends between the two queries is in both.
    open.retain(|game| ended.iter().all(|ended| ended.id != game.id));
    let called = by_name(caller, named, [open, ended].concat())?;
    let (open, ended): (Vec<_>, Vec<_>) = called.into_iter().partition(Game::is_open);
    if named.is_some() && open.is_empty() {
        return Err(Illegal::Over.into());
    }
    let mut games = narrow(caller, open, named.is_some(), command)?;
    let just_ended =
        ended.into_iter().find(|ended| could_as_well_mean(caller, ended, &games, named.is_some()));
    if games.len() == 1 && just_ended.is_none() {
        return Ok(games.pop());
    }
    ask(request, &games, just_ended.as_ref(), GameAction::Choose(command), typed).await;
    Ok(None)
}

/// Each open game that a command could mean, or the one whose id was given.
pub async fn all_open(
    request: &Request,
    named: Option<&str>,
    command: GameCommand,
) -> Result<Vec<Game>, Error> {
    let Request { app, caller, .. } = request;
    if let Some(game) = by_id(request, named).await? {
        return Ok(vec![game]);
    }
    let open = by_name(caller, named, app.store.open_games(caller.player()).await?)?;
    Ok(narrow(caller, open, named.is_some(), command)?)
}

/// Those of a player's open games that a command can act on. Unless it names one, games here come
/// before games elsewhere.
fn narrow(
    caller: &Caller,
    open: Vec<Game>,
    is_named: bool,
    command: GameCommand,
) -> Result<Vec<Game>, Refusal> {
    let (mut games, challenges): (Vec<_>, Vec<_>) =
        open.into_iter().partition(|game| is_for(command, game, caller.player()));
    if !is_named && games.iter().any(|game| is_here(caller, game)) {
        games.retain(|game| is_here(caller, game));
    }
    match (games.is_empty(), challenges.is_empty()) {
        (true, true) => Err(Refusal::NoGame),
        (true, false) => Err(Refusal::NotAccepted),
        (false, _) => Ok(games),
    }
}

/// Whether a command can act on an open game. Only `/resign` acts on a challenge, and only on one's own.
pub fn is_for(command: GameCommand, game: &Game, player: PlayerId) -> bool {
    game.record.stage == Stage::Accepted || (command == GameCommand::Resign && game.host == player)
}

/// Whether a game is shown where the caller is. Their DMs have a board for each of their games.
fn is_here(caller: &Caller, game: &Game) -> bool {
    let channel = caller.actor.place.channel;
    caller.channel_audience == Audience::OwnDm
        || game.place.channel == channel
        || game.parent_channel() == Some(channel)
}

/// Whether a command could as well be meant for a game that has just ended as for the `open` ones. It
/// could not once the player has acted in one of those.
fn could_as_well_mean(caller: &Caller, ended: &Game, open: &[Game], is_named: bool) -> bool {
    let at = ended.record.ended_at.unwrap_or_default();
    let has_moved_on = open.iter().any(|game| game.has_acted_since(caller.player(), at));
    let is_as_near = is_here(caller, ended) || !open.iter().any(|game| is_here(caller, game));
    !has_moved_on && (is_named || is_as_near)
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
    let most = if named.is_some() || caller.is_outside() { SEARCHED } else { 1 };
    let mut games = app.store.finished_games(caller.player(), caller.scope(), 0, most).await?;
    // A game from another place is shown to a chat only if the caller names it.
    if named.is_none() && caller.is_outside() {
        games.retain(|game| game.place.channel == caller.actor.place.channel);
        games.truncate(1);
    }
    let mut games = by_name(caller, named, games)?;
    games.truncate(MOST_OFFERED);
    if games.len() < 2 {
        return Ok(Some(games.pop().ok_or(Refusal::NoFinishedGame)?));
    }
    ask(request, &games, None, action, "").await;
    Ok(None)
}

/// The finished game that a button names.
pub async fn finished_by_id(request: &Request, id: GameId) -> Result<Game, Error> {
    Ok(check_finished(&request.caller, request.app.referee.game(id).await?)?)
}

/// A replay or a review is only of a game that is over, so that it helps nobody cheat. A server sees
/// its own games, and a chat those played in it. A player sees all of theirs, except in a server those
/// of another.
fn check_finished(caller: &Caller, game: Game) -> Result<Game, Refusal> {
    let own = game.side_of(caller.player()).is_some();
    let is_shown_here = match game.is_outside() {
        true => own || game.place.channel == caller.actor.place.channel,
        false => caller.server().map_or(own, |server| server == game.place.realm),
    };
    match is_shown_here {
        false => Err(Refusal::NoSuchGame),
        true if game.is_open() => Err(Refusal::NotOver),
        true if game.turn() == 0 => Err(Refusal::NoShots),
        true => Ok(game),
    }
}

async fn ask(
    request: &Request,
    games: &[Game],
    just_ended: Option<&Game>,
    action: GameAction,
    typed: &str,
) {
    let games: Vec<_> = games.iter().map(Game::to_public).collect();
    let (asking, player) = (question::asking(request), request.caller.player());
    let just_ended = just_ended.map(Game::to_public);
    let page = pages::which_game(asking, player, &games, just_ended.as_ref(), &action, typed);
    request.reply.privately(page).await;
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
