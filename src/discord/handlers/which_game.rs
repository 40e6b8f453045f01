//! Which games a command could mean. Its `game` option holds an id if a suggestion was picked, and
//! otherwise whatever was typed, such as the opponent's name.

use crate::discord::caller::Exchange;
use crate::discord::pages;
use crate::model::{Game, Stage};
use crate::referee::{Error, Refusal};

/// How many of a player's latest finished games a name is looked for in.
const SEARCHED: u32 = 100;
/// As many as one menu holds.
const MOST_OFFERED: usize = 25;

impl Exchange {
    /// At least one game that is being played, or the one whose id was given.
    pub async fn games_meant(&self, named: Option<&str>) -> Result<Vec<Game>, Error> {
        if let Some(game) = self.game_by_id(named).await? {
            return Ok(vec![game]);
        }
        let mut open = self.bot.store.open_games(self.player()).await?;
        if let Some(named) = named {
            open = self.called(named, open)?;
        }
        let (mut games, challenges): (Vec<_>, Vec<_>) =
            open.into_iter().partition(|game| game.record.stage == Stage::Accepted);
        let here = |game: &Game| game.place.channel == self.actor.place.channel;
        if named.is_none() && games.iter().any(here) {
            games.retain(here);
        }
        match (games.is_empty(), challenges.is_empty()) {
            (true, true) => Err(Refusal::NoGame.into()),
            (true, false) => Err(Refusal::NotAccepted.into()),
            (false, _) => Ok(games),
        }
    }

    /// At least one finished game that may be shown here, by default the caller's last.
    pub async fn finished_games_meant(&self, named: Option<&str>) -> Result<Vec<Game>, Error> {
        if let Some(game) = self.game_by_id(named).await? {
            return Ok(vec![self.check_finished(game)?]);
        }
        let (store, most) = (&self.bot.store, named.map_or(1, |_| SEARCHED));
        let mut games = store.finished_games(self.player(), self.shown_realm(), 0, most).await?;
        if let Some(named) = named {
            games = self.called(named, games)?;
        }
        games.truncate(MOST_OFFERED);
        if games.is_empty() { Err(Refusal::NoFinishedGame.into()) } else { Ok(games) }
    }

    /// A name of nine letters looks like an id, so one that no game has is no mistake yet.
    async fn game_by_id(&self, named: Option<&str>) -> Result<Option<Game>, Error> {
        let Some(id) = named.and_then(pages::game_id) else { return Ok(None) };
        Ok(self.bot.store.game(id).await?)
    }

    fn called(&self, typed: &str, mut games: Vec<Game>) -> Result<Vec<Game>, Refusal> {
        let public = games.iter().map(Game::to_public).collect();
        let called = pages::games_called(self.language(), self.player(), typed, public);
        games.retain(|game| called.contains(&game.id));
        if games.is_empty() { Err(Refusal::NoSuchGame) } else { Ok(games) }
    }
}
