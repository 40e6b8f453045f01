//! `/referee`. Discord shows it to everyone, so each part checks its caller.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse as Suggestions, User};

use super::{Context, Handled, Request, question};
use crate::discord::ids;
use crate::discord::pages::{self, RULINGS_A_PAGE};
use crate::game::notation;
use crate::model::{Game, GameId, PlayerId, Realm, Ruling, Tournament};
use crate::referee::{Error, Refusal};

/// As many as one menu holds.
const MOST_OFFERED: u32 = 25;

#[poise::command(slash_command, subcommands("void", "kick", "award", "ban", "unban", "log"))]
pub async fn referee(_: Context<'_>) -> Handled {
    Err(Refusal::UnknownCommand.into())
}

/// With both options, the player only helps to find the game.
#[poise::command(slash_command)]
async fn void(
    context: Context<'_>,
    #[autocomplete = "rated_game"] game: Option<String>,
    player: Option<User>,
) -> Handled {
    let (request, player) = (context.data(), player.map(|user| ids::from_user(user.id)));
    let server = check_caller(request).await?;
    let Some(typed) = game else {
        return ask(request, Ruling::VoidPlayer(player.ok_or(Refusal::VoidWhat)?)).await;
    };
    if let Some(id) = pages::game_id(&typed)
        && request.app.store.game(id).await?.is_some()
    {
        return ask(request, Ruling::VoidGame(id)).await;
    }
    let games = rated_games(request, server, &typed, player).await?;
    let choices = games.into_iter().map(|(id, label)| (Ruling::VoidGame(id), label));
    ask_which(request, choices.collect(), Refusal::NoRatedGame).await
}

async fn rated_game(context: Context<'_>, typed: &str) -> Suggestions {
    let games = async {
        rated_games(context.data(), check_caller(context.data()).await?, typed, None).await
    };
    let games = games.await.unwrap_or_default().into_iter();
    Suggestions::new().set_choices(
        games.map(|(id, label)| AutocompleteChoice::new(label, id.to_string())).collect(),
    )
}

/// This season's games with the name that was typed, or else those of the latest whose label holds it.
async fn rated_games(
    request: &Request,
    server: Realm,
    typed: &str,
    player: Option<PlayerId>,
) -> Result<Vec<(GameId, String)>, Error> {
    if typed.chars().count() > notation::LIMIT {
        return Err(notation::Unreadable::TooLong.into());
    }
    let like = pages::game_named(typed);
    let games = request.app.store.rated_games(server, like, player, MOST_OFFERED).await?;
    let label =
        |game: &Game| (game.id, pages::result_label(request.caller.language(), &game.to_public()));
    Ok(games
        .iter()
        .map(label)
        .filter(|(_, label)| like.is_some() || pages::label_matches(label, typed))
        .collect())
}

#[poise::command(slash_command)]
async fn kick(context: Context<'_>, player: User) -> Handled {
    let player = ids::from_user(player.id);
    let kick = |tournament: &Tournament| Some(Ruling::Kick(tournament.id, player));
    in_a_tournament(context.data(), player, kick, Refusal::InNoTournament(player)).await
}

#[poise::command(slash_command)]
async fn award(context: Context<'_>, player: User) -> Handled {
    let player = ids::from_user(player.id);
    let award = |tournament: &Tournament| Some(Ruling::Award(tournament.game_of(player)?, player));
    in_a_tournament(context.data(), player, award, Refusal::InNoTie(player)).await
}

async fn in_a_tournament(
    request: &Request,
    player: PlayerId,
    ruling: impl Fn(&Tournament) -> Option<Ruling>,
    if_none: Refusal,
) -> Handled {
    let server = check_caller(request).await?;
    let mut tournaments = request.app.store.open_tournaments_of(player).await?;
    tournaments.retain(|it| it.place.realm == server && it.has_in_play(player));
    let choices = tournaments.iter().filter_map(|it| Some((ruling(it)?, it.record.name.clone())));
    ask_which(request, choices.collect(), if_none).await
}

#[poise::command(slash_command)]
async fn ban(context: Context<'_>, player: User) -> Handled {
    check_caller(context.data()).await?;
    ask(context.data(), ban_of(&player)?).await
}

pub fn ban_of(user: &User) -> Result<Ruling, Refusal> {
    if user.bot { Err(Refusal::BanningBot) } else { Ok(Ruling::Ban(ids::from_user(user.id))) }
}

#[poise::command(slash_command)]
async fn unban(context: Context<'_>, player: User) -> Handled {
    ask(context.data(), Ruling::Unban(ids::from_user(player.id))).await
}

#[poise::command(slash_command)]
async fn log(context: Context<'_>) -> Handled {
    turn_to(context.data(), 0).await
}

pub async fn turn_to(request: &Request, page: u32) -> Handled {
    let (server, skip) = (check_caller(request).await?, page.saturating_mul(RULINGS_A_PAGE));
    // One more than a page says whether there is a next.
    let rulings = request.app.store.latest_rulings(server, skip, RULINGS_A_PAGE + 1).await?;
    request.reply.turn_to(pages::rulings(request.caller.language(), page, &rulings)).await;
    Ok(())
}

/// Each choice has a label.
async fn ask_which(request: &Request, choices: Vec<(Ruling, String)>, if_none: Refusal) -> Handled {
    match choices[..] {
        [] => return Err(if_none.into()),
        [(ruling, _)] => ask(request, ruling).await?,
        _ => {
            request.reply.privately(pages::which_ruling(question::asking(request), &choices)).await
        }
    }
    Ok(())
}

pub async fn ask(request: &Request, ruling: Ruling) -> Handled {
    let case = request.app.referee.examine(&request.caller.actor, ruling).await?;
    let game = case.game.as_ref().map(Game::to_public);
    let about = (game.as_ref(), case.tournament.as_ref(), case.standing);
    request.reply.turn_to(pages::confirm_ruling(question::asking(request), ruling, about)).await;
    Ok(())
}

pub async fn make(Request { app, caller, reply, .. }: &Request, ruling: Ruling) -> Handled {
    app.referee.rule(&caller.actor, ruling).await?;
    reply.turn_to(pages::ruled(caller.language(), ruling)).await;
    Ok(())
}

/// Returns the server.
async fn check_caller(Request { caller, .. }: &Request) -> Result<Realm, Error> {
    caller.actor.check_referee(caller.profile().await?)?;
    Ok(caller.actor.place.realm)
}
