//! `/privacy`: a player's own data as JSON, and the question before it is deleted.

use serde_json::{Value, json};
use serenity::all::CreateAttachment;

use super::components;
use super::page::{Page, Secret};
use super::shots::{hull_text, shot_text};
use crate::discord::control::Control;
use crate::game::{Ending, Sea};
use crate::model::{PlayerId, PlayerView, Preferences, PublicGame, Realm};
use crate::phrases::{Language, say};
use crate::store::PersonalData;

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
                "best_rating": standing.best, "best_streak": standing.best_streak,
            })
        });
        let title = |&(realm, season)| json!({ "server": server(realm), "season": season });
        let about = json!({
            "id": player.0.to_string(),
            "preferences": preferences,
            "names": names.collect::<Value>(),
            "standings": standings.collect::<Value>(),
            "championships": data.championships.iter().map(title).collect::<Value>(),
            "banned_in": data.bans.iter().copied().map(server).collect::<Value>(),
            "tournaments": data.tournaments.iter().map(ToString::to_string).collect::<Value>(),
        });
        let json = format!("{{\"player\": {about:#},\n\"games\": [");
        Self { json, games: data.games.len(), added: 0 }
    }

    pub fn has_room(&self) -> bool {
        self.json.len() < MOST_BYTES
    }

    /// Adds the player's own view of a game. The opponent is not named: that is their data.
    pub fn add(&mut self, game: &PublicGame, PlayerView { side, own, last_act, .. }: PlayerView) {
        let turns = game.view.turns().iter().map(|turn| {
            let shots: Vec<_> =
                turn.shots.iter().map(|&shot| shot_text(Language::english(), shot)).collect();
            let shooter = if turn.shooter == side { "you" } else { "opponent" };
            format!("{shooter} {}", shots.join("; "))
        });
        let result = game.ending.map(|ending| match Ending::winner(ending) {
            Some(winner) if winner == side => "won",
            Some(_) => "lost",
            None => "called off",
        });
        let entry = json!({
            "id": game.id.to_string(),
            "server": server(game.place.realm),
            "channel": game.place.channel.0.to_string(),
            "created_at_ms": game.created_at,
            "stage": game.stage,
            "rules": game.view.rules(),
            "computer": game.computer,
            "your_locale": game.locales[side],
            "your_last_act": last_act.map(|act| json!({ "at_ms": act.at, "in": act.chat })),
            "result": result,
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

fn server(realm: Realm) -> Option<String> {
    if let Realm::Server(id) = realm { Some(id.to_string()) } else { None }
}

fn fleet(sea: &Sea) -> Vec<String> {
    sea.hulls().iter().map(|hull| hull_text(Language::english(), hull)).collect()
}

pub fn delete_data(language: Language) -> Page {
    let question = say!(language, "privacy-question");
    components::confirmation(question, &Control::DeleteData, say!(language, "button-delete"))
}
