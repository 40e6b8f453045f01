//! One game, as its two players see and play it.

use fake_discord::{Answer, Channel, Message, User};

/// How a turn is fired.
#[derive(Clone, Copy, Debug)]
pub enum Way {
    Card,
    Dm,
    Typed,
}

#[derive(Clone)]
pub struct Table {
    pub channel: Channel,
    pub host: User,
    pub guest: User,
    /// As the `game` option takes it.
    pub id: String,
    /// The card as it was first posted.
    pub first_card: Message,
}

impl Table {
    pub async fn challenge(
        channel: &Channel,
        host: &User,
        guest: &User,
        options: &[(&str, &str)],
    ) -> Self {
        let opponent = guest.mention();
        let options = [&[("opponent", opponent.as_str())], options].concat();
        Self::of(channel, host, guest, host.slash(channel, "challenge", &options).await.message())
    }

    pub fn of(channel: &Channel, host: &User, guest: &User, card: &Message) -> Self {
        let id = game_of(card).unwrap_or_else(|| panic!("not a card: {card}"));
        Self {
            channel: channel.clone(),
            host: host.clone(),
            guest: guest.clone(),
            id,
            first_card: card.clone(),
        }
    }

    /// Such as `Malta 42`, from the last line of a challenge.
    pub fn name(&self) -> String {
        self.first_card.content.rsplit_once("Game ").unwrap().1.to_owned()
    }

    pub async fn accept(self) -> Self {
        assert!(matches!(self.guest.click(&self.first_card, "Accept").await, Answer::Update(_)));
        self
    }

    /// Both tap `Ready` on their DM board.
    pub async fn ready(self) -> Self {
        for player in [&self.host, &self.guest] {
            player
                .click(&self.board(player, |board| board.has_button("Ready")).await, "Ready")
                .await;
        }
        self.card_for_turn(0).await;
        self
    }

    /// Accepts, gets both ready and fires one shot, so that the game counts. Returns the card then.
    pub async fn begin(self) -> (Self, Message) {
        let table = self.accept().await.ready().await;
        let card = table.fire(&table.card_for_turn(0).await, &["A1"], Way::Card).await;
        (table, card)
    }

    /// The newest card of this game that matches.
    pub async fn card(&self, matches: impl Fn(&Message) -> bool) -> Message {
        self.host
            .wait_for(&self.channel, |card| !card.ephemeral && self.owns(card) && matches(card))
            .await
    }

    /// The newest DM board of this game that has buttons and matches.
    pub async fn board(&self, player: &User, matches: impl Fn(&Message) -> bool) -> Message {
        player.wait_for(&player.dms(), |board| self.owns(board) && matches(board)).await
    }

    /// The card once so many turns have been fired, or the last card.
    pub async fn card_for_turn(&self, turn: usize) -> Message {
        self.card(|card| turn_of(card) == Some(turn) || card.has_button("Rematch")).await
    }

    /// The player to move and the other, going by the newest card.
    pub async fn players(&self) -> (User, User) {
        self.players_on(&self.card(|card| turn_of(card).is_some()).await)
    }

    pub fn players_on(&self, card: &Message) -> (User, User) {
        match card.content.contains(&format!("{} to fire", self.host.mention())) {
            true => (self.host.clone(), self.guest.clone()),
            false => (self.guest.clone(), self.host.clone()),
        }
    }

    /// The cells of a player's ships, as `/fleet` shows them.
    pub async fn ships(&self, player: &User) -> Vec<String> {
        cells_listed(player.slash(&self.channel, "fleet", &[("game", &self.id)]).await.text())
    }

    /// Fires the turn that `card` is waiting for, and returns the card after it.
    pub async fn fire(&self, card: &Message, cells: &[&str], way: Way) -> Message {
        let (turn, (shooter, _)) =
            (turn_of(card).expect("a card in battle"), self.players_on(card));
        match way {
            Way::Card => drop(tap_cells(&shooter, card, cells).await),
            Way::Dm => {
                let board = self.board(&shooter, |board| turn_of(board) == Some(turn)).await;
                tap_cells(&shooter, &board, cells).await;
            }
            Way::Typed => {
                let options = [("at", &*cells.join(" ")), ("game", &self.id)];
                let answer = shooter.slash(&self.channel, "fire", &options).await;
                assert!(!answer.is_private(), "{}", answer.text());
            }
        }
        self.card_for_turn(turn + 1).await
    }

    /// Plays a game that has had no shot to its end, and returns the last card. `winner` fires at
    /// ships and the other at water, each in the `ways` in turn. `size` is the board's.
    pub async fn play_out(&self, winner: &User, size: u8, ways: &[Way]) -> Message {
        let loser = if winner.id() == self.host.id() { &self.guest } else { &self.host };
        let (hits, avoided) = (self.ships(loser).await, self.ships(winner).await);
        let board = || {
            (b'A'..b'A' + size)
                .flat_map(|row| (1..=size).map(move |n| format!("{}{n}", char::from(row))))
        };
        let mut winning =
            hits.clone().into_iter().chain(board().filter(|cell| !hits.contains(cell)));
        let mut losing = board().filter(|cell| !avoided.contains(cell));

        let mut card = self.card_for_turn(0).await;
        for &way in
            ways.iter().flat_map(|way| [way, way]).cycle().take(2 * usize::from(size).pow(2))
        {
            if card.has_button("Rematch") {
                break;
            }
            let plan: &mut (dyn Iterator<Item = String> + Send) =
                if self.players_on(&card).0.id() == winner.id() {
                    &mut winning
                } else {
                    &mut losing
                };
            let cells: Vec<_> = plan.take(shots_due(&card)).collect();
            card =
                self.fire(&card, &cells.iter().map(String::as_str).collect::<Vec<_>>(), way).await;
        }
        card
    }

    /// Has one turn of a classic game fired, so that it counts, and `loser` resign.
    pub async fn resign(&self, loser: &User) -> Message {
        self.fire(&self.card_for_turn(0).await, &["A1"], Way::Card).await;
        self.give_up(loser).await;
        self.card(|card| card.has_button("Rematch")).await
    }

    /// Resigns as the game stands.
    pub async fn give_up(&self, loser: &User) {
        let question = loser.slash(&self.channel, "resign", &[("game", &self.id)]).await;
        loser.click(question.message(), "Resign").await;
    }

    fn owns(&self, message: &Message) -> bool {
        game_of(message).as_ref() == Some(&self.id)
    }
}

/// A row and then the cell, for each cell, on buttons or menus. Then `Fire` where there is one.
pub async fn tap_cells(player: &User, message: &Message, cells: &[&str]) -> Answer {
    let mut answer = Answer::Update(message.clone());
    for label in cells.iter().flat_map(|&cell| [&cell[..1], cell]) {
        answer = match answer.message().menus().is_empty() {
            true => player.click(answer.message(), label).await,
            false => player.choose(answer.message(), label).await,
        };
    }
    if message.has_button("Fire") { player.click(answer.message(), "Fire").await } else { answer }
}

/// The cells of every `A1-A5` or lone `C3` that follows a ship's name in a board's text.
pub fn cells_listed(board: &str) -> Vec<String> {
    let ships = ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer", "Patrol Boat"];
    let entries =
        board.split(['\n', '·']).map(|entry| entry.trim_matches(|c: char| !c.is_alphanumeric()));
    let berths = entries.filter(|entry| ships.iter().any(|ship| entry.starts_with(ship)));
    let parse = |cell: &str| (cell.as_bytes()[0], cell[1..].parse::<u8>().unwrap());
    berths
        .flat_map(|entry| {
            let berth = entry.rsplit(' ').next().unwrap();
            let (first, last) = berth.split_once('-').unwrap_or((berth, berth));
            let ((top, left), (bottom, right)) = (parse(first), parse(last));
            (top..=bottom)
                .flat_map(move |row| (left..=right).map(move |n| format!("{}{n}", char::from(row))))
        })
        .collect()
}

fn ids(message: &Message) -> impl Iterator<Item = String> {
    let options =
        message.menus().into_iter().flat_map(|menu| menu.options).map(|option| option.value);
    message.buttons().into_iter().map(|button| button.custom_id).chain(options)
}

fn game_of(message: &Message) -> Option<String> {
    ids(message).find_map(|id| Some(id.strip_prefix("g:")?.split(':').next()?.to_owned()))
}

/// The turn that a message's row keys were drawn for.
fn turn_of(message: &Message) -> Option<usize> {
    ids(message).find_map(|id| id.split_once(":row:")?.1.split(':').next()?.parse().ok())
}

fn shots_due(card: &Message) -> usize {
    let count =
        card.content.split_once("Pick ").and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
    count.unwrap_or(1)
}
