//! Runs every command, and presses every kind of button that turns up, on both bots at once.

use std::collections::{BTreeMap, BTreeSet};

use fake_discord::{Answer, MenuKind, Message};
use futures_util::future::join;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::twin::Twin;

const MOST_STEPS: usize = 400;
const SUBCOMMAND: u64 = 1;
const ON_A_PERSON: u64 = 2;
const OF_ONE_GAME: [&str; 4] = ["place", "fire", "fleet", "resign"];

/// A kind of button, as far as it makes a difference where it is pressed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Press {
    kind: String,
    is_for_the_game: bool,
    /// Who presses a public button. One press is enough for a private one.
    public_by: Option<usize>,
}

/// Who can make a press, on which message, and with which label.
type Spot = (usize, Message, String);

struct Command {
    name: String,
    person: usize,
    in_dms: bool,
    names_the_game: bool,
}

pub struct Explorer {
    pub twins: [Twin; 2],
    /// The kinds of button so far, with those that the twins press to set a game up.
    pub pressed: BTreeSet<String>,
    rng: StdRng,
}

impl Explorer {
    pub fn new(twins: [Twin; 2], rng: StdRng) -> Self {
        Self {
            twins,
            pressed: ["accept", "ready", "resign", "withdraw", "unplayed"].map(String::from).into(),
            rng,
        }
    }

    pub async fn each(&mut self, act: impl AsyncFn(&mut Twin)) {
        let [one, other] = &mut self.twins;
        join(act(one), act(other)).await;
        join(one.rest(), other.rest()).await;
    }

    /// Buttons come before the next command, and the newest first, so that no question lapses.
    pub async fn explore(&mut self) {
        let (mut commands, mut done) = (self.commands(), BTreeSet::new());
        // A message may have changed since, as it can under a slow finger.
        let [mut one, mut other] = [BTreeMap::new(), BTreeMap::new()];
        for _ in 0..MOST_STEPS {
            one.extend(spots(&self.twins[0]));
            other.extend(spots(&self.twins[1]));
            let mut open: Vec<_> = one.iter().filter(|it| other.contains_key(it.0)).collect();
            open.retain(|(press, _)| !done.contains(*press));
            let newest =
                open.iter().filter(|it| it.0.public_by.is_none()).map(|it| it.1.1.id).max();
            open.retain(|(_, (_, message, _))| newest.is_none_or(|newest| message.id == newest));
            if let Some(&(press, _)) = open.choose(&mut self.rng) {
                let [a, b] = &self.twins;
                join(tap(a, &one[press]), tap(b, &other[press])).await;
                self.pressed.insert(press.kind.clone());
                done.insert(press.clone());
                self.each(async |_| ()).await;
            } else if let Some(command) = commands.pop() {
                self.each(async |twin| run(twin, &command).await).await;
            } else {
                return;
            }
        }
        panic!("there is no end to the buttons: {done:?}");
    }

    /// Each command that is offered here. Those that act on one game are also run with it named, here
    /// and from DMs.
    fn commands(&mut self) -> Vec<Command> {
        let (twin, mut all) = (&self.twins[0], Vec::new());
        let offered = twin.people[0].commands_in(&twin.channel);
        for registered in twin.commands() {
            let name = registered["name"].as_str().unwrap().to_owned();
            let options = registered["options"].as_array().into_iter().flatten();
            let subcommands = options.filter(|it| it["type"] == SUBCOMMAND);
            let mut names: Vec<_> =
                subcommands.map(|it| format!("{name} {}", it["name"].as_str().unwrap())).collect();
            names.extend(names.is_empty().then(|| name.clone()));
            assert_eq!(registered["type"] == ON_A_PERSON, name == "Play Battleship");
            for name in names.into_iter().filter(|_| offered.contains(&name)) {
                let command = |person, in_dms, names_the_game| Command {
                    name: name.clone(),
                    person,
                    in_dms,
                    names_the_game,
                };
                // Erasing a player would end the game.
                all.push(command(
                    if name == "privacy delete" { twin.people.len() - 1 } else { 0 },
                    false,
                    false,
                ));
                if OF_ONE_GAME.contains(&name.as_str()) {
                    all.extend([command(1, false, true), command(0, true, true)]);
                }
            }
        }
        all.shuffle(&mut self.rng);
        all
    }
}

async fn run(twin: &Twin, Command { name, person, in_dms, names_the_game }: &Command) {
    let (user, last) = (&twin.people[*person], twin.people.last().unwrap());
    let channel = if *in_dms { &user.dms() } else { &twin.channel };
    let nobody = twin.stranger.mention();
    let row = if *in_dms { 'E' } else { 'F' };
    let cells = if twin.is_salvo { format!("{row}5 {row}6 {row}7") } else { format!("{row}7") };
    let mut options = match name.as_str() {
        "Play Battleship" => return drop(user.use_on(channel, name, last).await),
        "place" => vec![("ships", twin.fleet)],
        "fire" => vec![("at", &*cells)],
        "tournament create" => vec![("name", "Cup"), ("round", "7 days")],
        "setup language" => vec![("language", "en")],
        "setup seasons" => vec![("length", "manual")],
        "setup ban" | "setup unban" | "referee ban" | "referee unban" | "referee kick"
        | "referee award" | "referee void" => vec![("player", &*nobody)],
        _ => Vec::new(),
    };
    options.extend(names_the_game.then(|| ("game", twin.game())));
    user.slash(channel, name, &options).await;
}

async fn tap(twin: &Twin, (person, message, label): &Spot) {
    let user = &twin.people[*person];
    let answer = match message.menus().first().map(|menu| menu.kind) {
        _ if message.has_button(label) => user.click(message, label).await,
        Some(MenuKind::Text) => user.choose(message, label).await,
        _ => user.choose_in(message, 0, &[label]).await,
    };
    if let Answer::Form(form) = answer {
        let text = if form.custom_id.contains("fleet") { twin.fleet } else { "G5 G6 G7" };
        user.submit(&form, &[text]).await;
    }
}

/// For each kind of press, the newest message that offers it.
fn spots(twin: &Twin) -> BTreeMap<Press, Spot> {
    let mut spots = BTreeMap::new();
    for (person, user) in twin.people.iter().enumerate() {
        let mut seen: Vec<_> = [&twin.channel, &user.dms()].map(|it| user.sees(it)).concat();
        seen.sort_by_key(|message| message.id);
        for message in seen {
            let is_public = !message.ephemeral && message.channel_id == twin.channel.id();
            for (id, label) in controls(&message, twin) {
                let (kind, is_for_the_game) = (kind_of(&id), id.contains(twin.game()));
                if is_fair(&kind, &label, is_for_the_game, person) {
                    let press =
                        Press { kind, is_for_the_game, public_by: is_public.then_some(person) };
                    spots.insert(press, (person, message.clone(), label));
                }
            }
        }
    }
    spots
}

/// The id and the label of each button and option that can be pressed.
fn controls(message: &Message, twin: &Twin) -> Vec<(String, String)> {
    let buttons = message.buttons().into_iter().filter(|it| !it.disabled);
    let mut controls: Vec<_> = buttons.map(|it| (it.custom_id, it.label)).collect();
    // A label presses the first button that has it.
    controls
        .retain(|(id, label)| message.button(label).is_some_and(|first| first.custom_id == *id));
    for menu in message.menus().into_iter().filter(|menu| !menu.disabled) {
        match menu.kind {
            MenuKind::Text => {
                controls.extend(menu.options.into_iter().map(|it| (it.value, it.label)))
            }
            MenuKind::User => controls.push((menu.custom_id, twin.people[1].mention())),
            MenuKind::Channel => controls.push((menu.custom_id, twin.channel.mention())),
        }
    }
    controls
}

fn kind_of(id: &str) -> String {
    let parts: Vec<_> = id.split(':').collect();
    let parts = if parts[0] == "q" { &parts[2..] } else { &parts };
    match *parts {
        ["g" | "t" | "ask", _, action, ..] => action.into(),
        ["home", action] => format!("home:{action}"),
        _ => parts[0].into(),
    }
}

/// Leaves out what rightly depends on a fleet: ending the game, a shot where the fleets differ, and
/// sailing with a fleet that was dealt at random.
fn is_fair(kind: &str, label: &str, is_for_the_game: bool, person: usize) -> bool {
    match kind {
        "ready" => false,
        "resign" | "unplayed" | "agree" => !is_for_the_game,
        "delete-data" => person == 2,
        "row" | "fire" | "add" | "short" => label.starts_with(['E', 'F', 'G']),
        _ => true,
    }
}
