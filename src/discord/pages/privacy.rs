//! `/privacy`: a player's own data as JSON, and the question before it is deleted.

use serde_json::{Value, json};
use serenity::all::CreateAttachment;

use super::Asking;
use super::page::{Page, Secret};
use super::puzzle_sea::date;
use super::shots::{hull_text, shot_text};
use crate::discord::control::Control;
use crate::game::{Ending, Sea, Side};
use crate::model::{
    Attempt, PlayerId, PlayerView, Preferences, PublicGame, Realm, RecordedRuling, Ruling,
    TournamentId,
};
use crate::phrases::{Language, say};
use crate::store::{GameRow, PersonalData};

/// Under the 10 MB that Discord takes. That is some thousands of games, the newest first.
const MOST_BYTES: usize = 8_000_000;

pub struct Export {
    /// The file so far. As text it takes a fraction of the memory that values would.
    json: String,
    games: usize,
    added: usize,
}

impl Export {
    pub fn new(player: PlayerId, preferences: &Preferences, data: &PersonalData) -> Self {
        let names = data.names.iter().map(|(realm, name)| {
            json!({ "server": server(*realm), "name": name.display, "username": name.username })
        });
        let standings = data.standings.iter().map(|(realm, season, standing)| {
            json!({
                "server": server(*realm), "season": season, "wins": standing.wins,
                "losses": standing.losses, "rating": standing.rating.rating,
                "deviation": standing.rating.deviation, "volatility": standing.rating.volatility,
                "best_rating": standing.best, "best_settled_rating": standing.best_settled,
                "streak": standing.streak, "best_streak": standing.best_streak,
                "classic_shots": standing.tally.shots, "classic_hits": standing.tally.hits,
                "played_at_ms": standing.played_at,
            })
        });
        let title = |&(realm, season)| json!({ "server": server(realm), "season": season });
        let entered = data.entered.iter().map(|(id, _)| id);
        let organised_only = data.organised.iter().filter(|id| entered.clone().all(|it| it != *id));
        let entry =
            |(id, locale): &(TournamentId, _)| json!({ "id": id.to_string(), "locale": locale });
        let attempt = |it: &Attempt| {
            json!({
                "day": date(it.day), "shots": it.shots, "misses": it.misses, "streak": it.streak,
                "started_at_ms": it.started_at, "solved_at_ms": it.solved_at,
            })
        };
        let about = json!({
            "id": player.0.to_string(),
            "dm_channel": data.dm_channel.map(|channel| channel.0.to_string()),
            "preferences": preferences,
            "names": names.collect::<Value>(),
            "standings": standings.collect::<Value>(),
            "championships": data.championships.iter().map(title).collect::<Value>(),
            "daily_puzzles": data.attempts.iter().map(attempt).collect::<Value>(),
            "solver_in": data.solver_in.iter().copied().map(server).collect::<Value>(),
            "rulings": data.rulings.iter().map(|it| ruling(player, it)).collect::<Value>(),
            "known_to_have_left": data.has_left.iter().copied().map(server).collect::<Value>(),
            "tournaments_won": data.cups.iter().map(ToString::to_string).collect::<Value>(),
            "banned_in": data.bans.iter().copied().map(server).collect::<Value>(),
            "tournaments": entered.clone().chain(organised_only).map(ToString::to_string).collect::<Value>(),
            "tournaments_entered": data.entered.iter().map(entry).collect::<Value>(),
            "tournaments_organised": data.organised.iter().map(ToString::to_string).collect::<Value>(),
        });
        let json = format!("{{\"player\": {about:#},\n\"games\": [");
        Self { json, games: data.games.len(), added: 0 }
    }

    pub fn has_room(&self) -> bool {
        self.json.len() < MOST_BYTES
    }

    /// Adds the player's own view of a game. The opponent is not named: that is their data.
    pub fn add(&mut self, row: &GameRow, game: &PublicGame, player: PlayerView) {
        let PlayerView { side, own, last_act, refused_text, takes_dms, .. } = player;
        let who = |other: Side| if other == side { "you" } else { "opponent" };
        let turns = game.view.turns().iter().map(|turn| {
            let shots: Vec<_> =
                turn.shots.iter().map(|&shot| shot_text(Language::english(), shot)).collect();
            format!("{} {}", who(turn.shooter), shots.join("; "))
        });
        let result = game.ending.map(|ending| match Ending::winner(ending) {
            Some(winner) if winner == side => "won",
            Some(_) => "lost",
            None => "called off",
        });
        let ending = game.ending.map(|ending| match ending {
            Ending::Sunk { .. } => "fleet sunk",
            Ending::Resigned { .. } => "resigned",
            Ending::OutOfTime { .. } => "out of time",
            Ending::CalledOff => "called off",
        });
        let late = Side::BOTH.into_iter().filter(|&side| game.late[side]).map(who);
        let entry = json!({
            "id": game.id.to_string(),
            "name": game.id.name().to_string(),
            "server": game.server.map(|id| id.to_string()),
            "outside_the_bots_servers": game.is_outside,
            "you_take_dms": game.is_outside.then_some(takes_dms),
            "offered_to_whole_server": game.is_for_whole_server,
            "channel": game.place.channel.0.to_string(),
            "created_at_ms": game.created_at,
            "accepted_at_ms": row.accepted_at,
            "declined_at_ms": row.declined_at,
            "ended_at_ms": game.ended_at,
            "deadline_ms": game.is_open.then_some(game.deadline),
            "stage": game.stage,
            "your_side": side,
            "first_to_fire": who(game.first),
            "clock_s": game.terms.clock,
            "bank_s": game.terms.bank,
            "your_bank_left_ms": game.banks[side].as_millis() as u64,
            "style": game.terms.style,
            "shots": game.terms.shots,
            "unrated_because": game.unrated,
            "tournament": game.pairing.map(|pairing| pairing.tournament.to_string()),
            "score_before": game.score.map(|wins| json!({ "you": wins[side], "opponent": wins[side.other()] })),
            "rematch": game.rematch.map(|id| id.to_string()),
            "call_off_offered_by": game.call_off.map(who),
            "your_aim": game.awaits[side].then_some(game.gathered),
            "your_refused_text": refused_text,
            "rules": game.view.rules(),
            "computer": game.computer,
            "your_locale": game.locales[side],
            "your_last_act": last_act.map(|act| json!({ "at_ms": act.at, "in": act.chat })),
            "result": result,
            "ending": ending,
            "out_of_time": late.collect::<Value>(),
            "rating": game.ratings.map(|changes| changes[side]),
            "your_fleet": fleet(&own),
            "opponent_fleet": game.reveal.as_ref().map(|reveal| fleet(&reveal.seas[side.other()])),
            "turns": turns.collect::<Value>(),
        });
        self.json += if self.added == 0 { "\n" } else { ",\n" };
        self.json += &entry.to_string();
        self.added += 1;
    }

    pub fn into_secret(self, language: Language) -> Secret {
        let Self { mut json, games, added, .. } = self;
        json += &format!("\n],\n\"games_left_out\": {}}}\n", games - added);
        let file = CreateAttachment::bytes(json, "battleship-data.json");
        Page::from(say!(language, "privacy-export")).file(file).into()
    }
}

/// The other person is not named: that is their data.
fn ruling(player: PlayerId, recorded: &RecordedRuling) -> Value {
    let (kind, game) = match recorded.ruling {
        Ruling::VoidGame(game) => ("void a game", Some(game)),
        Ruling::VoidPlayer(_) => ("void a player's games", None),
        Ruling::Kick(..) => ("kick", None),
        Ruling::Award(game, _) => ("award", Some(game)),
        Ruling::Ban(_) => ("ban", None),
        Ruling::Unban(_) => ("unban", None),
    };
    json!({
        "server": server(recorded.realm), "kind": kind, "made_at_ms": recorded.made_at,
        "by_you": recorded.referee == player, "about_you": recorded.ruling.player() == Some(player),
        "game": game.map(|id| id.to_string()), "tournament": recorded.tournament,
    })
}

fn server(realm: Realm) -> Option<String> {
    if let Realm::Server(id) = realm { Some(id.to_string()) } else { None }
}

fn fleet(sea: &Sea) -> Vec<String> {
    sea.hulls().iter().map(|hull| hull_text(Language::english(), hull)).collect()
}

pub fn delete_data(asking: Asking) -> Page {
    let question = say!(asking.language, "privacy-question");
    asking.confirmation(question, Control::DeleteData, "button-delete")
}
