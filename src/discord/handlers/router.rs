//! Which handler each button, menu and form goes to.

use super::input::Input;
use super::{
    Handled, Request, board, challenge, daily, firing, history, home, leaderboard, placing,
    privacy, question, replay, resign, review, rulings, seasons, setup, setup_league, share,
    stale_button, tournament,
};
use crate::app::Cost;
use crate::discord::control::{
    Control, DailyAction, Feature, Focus, GameAction, GameCommand, KeyPress,
};
use crate::discord::pages;
use crate::game::Side;
use crate::model::{GameId, Recap, Timestamp, TournamentAction};
use crate::referee::{Arrange, Error, Move, Refusal};

/// There is no wildcard arm, so a control without a handler does not compile.
#[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
pub async fn route(request: &Request, input: Input<'_>) -> Handled {
    let Request { app, caller, .. } = request;
    let control = Control::parse(input.id).ok_or(Refusal::UnknownButton)?;
    let (control, asked) = question::read_answer(request, control);
    caller.check_presence()?;
    // A shot needs no preferences, so it saves that read.
    if !matches!(&control, Control::Game(_, GameAction::Key(key)) if !matches!(key, KeyPress::Type(_)))
    {
        caller.profile().await?;
    }
    if asked.is_some_and(|asked| question::has_lapsed(request, asked)) {
        return question::close_lapsed(request).await;
    }
    let _place_in_queue = app.queues.admit(caller.player(), cost(&control)).await?;
    match control {
        Control::Game(id, action) => {
            match route_game(request, id, &action, input.typed, asked).await {
                Err(Error::Refused(why)) => stale_button::recover(request, id, &action, why).await,
                outcome @ (Ok(()) | Err(Error::Fault(_))) => outcome,
            }
        }
        // A sign-up has this button on its card.
        Control::Tournament(id, action @ TournamentAction::Cancel) if asked.is_none() => {
            tournament::ask(request, id, action).await
        }
        Control::Standings(id) => tournament::standings(request, id).await,
        Control::Ruling(ruling) if asked.is_some() => rulings::make(request, ruling).await,
        Control::Ruling(ruling) => rulings::ask(request, ruling).await,
        Control::Rulings(page) => rulings::turn_to(request, page).await,
        Control::Tournament(id, action) => tournament::act(request, id, action).await,
        Control::Home(action) => home::tap(request, action, &input, asked).await,
        Control::Daily(day, action) => daily::tap(request, day, action).await,
        Control::Confirm(id, action) => tournament::ask(request, id, action).await,
        Control::Leaderboard { table, page } => leaderboard::turn_to(request, table, page).await,
        Control::History { player, page } => history::turn_to(request, player, page).await,
        Control::Channels | Control::AnyChannel => {
            setup::set_channels(request, input.channels).await
        }
        Control::DailyChannel | Control::TurnOff(Feature::DailyPost) => {
            setup::set_daily_channel(request, input.channels.first().copied()).await
        }
        Control::AnnouncementChannel | Control::TurnOff(Feature::Announcements) => {
            setup_league::set_announcements(request, input.channels.first().copied()).await
        }
        Control::TurnOff(Feature::Referees) => setup_league::set_referees(request, None).await,
        Control::TurnOff(Feature::ChampionRole) => {
            setup_league::set_champion_role(request, None).await
        }
        Control::ResetDefaults => setup::reset_defaults(request).await,
        Control::EndSeason(season) => seasons::end(request, season).await,
        Control::DeleteData => privacy::erase(request).await,
        Control::NeverMind => question::never_mind(request).await,
        Control::Menu(_) | Control::Label | Control::Disabled(_) | Control::Answer(..) => {
            Err(Refusal::UnknownButton.into())
        }
    }
}

/// `asked` is when the question was asked that the button is under, if it is under one.
#[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
async fn route_game(
    request: &Request,
    id: GameId,
    action: &GameAction,
    typed: Option<&str>,
    asked: Option<Timestamp>,
) -> Handled {
    if asked.is_some() && matches!(action, GameAction::Replay | GameAction::Review(_)) {
        question::close_with_choice(request, id).await;
    }
    let arrange = |change, focus| placing::arrange(request, id, change, focus);
    let resign = |only_unplayed| resign::answer(request, id, Move::Resign { only_unplayed });
    match *action {
        GameAction::Accept => challenge::accept(request, id).await,
        GameAction::Decline => challenge::decline(request, id).await,
        GameAction::Withdraw => resign::withdraw_challenge(request, id).await,
        GameAction::Rematch => challenge::rematch(request, id).await,
        GameAction::Select(ship) => placing::look(request, id, Focus::Ship(ship)).await,
        GameAction::Sending(ship, row) => {
            placing::look(request, id, Focus::Sending(ship, row)).await
        }
        GameAction::Shuffle => arrange(Arrange::Shuffle, Focus::None).await,
        GameAction::Nudge(ship, way) => arrange(Arrange::Nudge(ship, way), Focus::Ship(ship)).await,
        GameAction::Rotate(ship) => arrange(Arrange::Rotate(ship), Focus::Ship(ship)).await,
        GameAction::RotateWhileSending(ship) => {
            arrange(Arrange::Rotate(ship), Focus::Sending(ship, None)).await
        }
        GameAction::Send(ship, cell) => {
            arrange(Arrange::Send(ship, cell), Focus::Sending(ship, None)).await
        }
        GameAction::TypeFleet => placing::form(request, id, typed).await,
        GameAction::Ready { draft } => placing::ready(request, id, draft).await,
        GameAction::Key(ref key) => firing::press(request, id, key, typed).await,
        GameAction::MyFleet => board::show(request, id).await,
        GameAction::NextGame => board::next_game(request, id).await,
        GameAction::Peek(owner) => board::switch_sea(request, id, owner).await,
        GameAction::AskToResign => resign::ask_from_board(request, id).await,
        GameAction::Resign => resign(false).await,
        GameAction::ResignUnplayed => resign(true).await,
        GameAction::OfferCallOff => resign::answer(request, id, Move::OfferCallOff).await,
        GameAction::AgreeCallOff if asked.is_some() => {
            resign::answer(request, id, Move::AgreeCallOff).await
        }
        GameAction::AgreeCallOff => resign::agree(request, id).await,
        GameAction::WithdrawCallOff if asked.is_some() => {
            resign::answer(request, id, Move::WithdrawCallOff).await
        }
        GameAction::WithdrawCallOff => {
            resign::answer_offer(request, id, Move::WithdrawCallOff).await
        }
        GameAction::ShareReplay => share::share(request, id, Recap::Replay, Side::Host).await,
        GameAction::ShareReview(side) => share::share(request, id, Recap::Review, side).await,
        GameAction::Replay => replay::tap(request, id).await,
        GameAction::Review(shooter) => review::tap(request, id, shooter).await,
        GameAction::Choose(command) => {
            question::check_unspent(request, asked.unwrap_or_default()).await?;
            let question = request.caller.tapped.as_ref().map_or("", |question| &question.text);
            let (game, typed) = (request.app.referee.game(id).await?, pages::typed_in(question));
            match command {
                GameCommand::Place => placing::place_in(request, game, &typed).await,
                GameCommand::Fire => firing::fire_in(request, game, &typed).await,
                GameCommand::Fleet => board::fleet_in(request, game).await,
                GameCommand::Resign => resign::ask(request, game).await,
            }
        }
    }
}

fn cost(control: &Control) -> Cost {
    match control {
        Control::Game(_, GameAction::Replay | GameAction::Review(_))
        | Control::Game(_, GameAction::ShareReplay | GameAction::ShareReview(_))
        | Control::DeleteData => Cost::Heavy,
        // One person's answers run in turn, so that the second finds the question spent.
        Control::Game(_, GameAction::Choose(_) | GameAction::Accept | GameAction::Rematch)
        | Control::Game(_, GameAction::Shuffle | GameAction::Send(..))
        | Control::Tournament(_, TournamentAction::Start)
        | Control::Home(_)
        | Control::Ruling(_)
        | Control::Rulings(_)
        | Control::EndSeason(_)
        | Control::Standings(_)
        | Control::Daily(_, DailyAction::Open | DailyAction::Share)
        | Control::Leaderboard { .. }
        | Control::History { .. } => Cost::Queued,
        _ => Cost::Light,
    }
}
