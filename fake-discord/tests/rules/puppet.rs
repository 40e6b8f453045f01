//! A bot with no mind of its own, in a server with two people.

use std::time::Duration;

use fake_discord::{Channel, FakeDiscord, Guild, Message, Settings, User};
use futures_util::{SinkExt, StreamExt};
use reqwest::{
    RequestBuilder,
    header::HeaderMap,
    multipart::{Form, Part},
};
use serde_json::{Value, json};
use tokio::{net::TcpStream, sync::Mutex, time::timeout};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, tungstenite::Message as Frame};

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn open(discord: &FakeDiscord) -> Self {
        let url = format!("{}/gateway", discord.url().replace("http", "ws"));
        let mut socket = Self(tokio_tungstenite::connect_async(url).await.unwrap().0);
        assert_eq!(socket.next().await["op"], 10);
        socket
    }

    pub async fn identify(discord: &FakeDiscord, shard: [u32; 2]) -> Self {
        let mut socket = Self::open(discord).await;
        socket.send(2, json!({ "token": discord.token(), "intents": 1, "shard": shard })).await;
        socket
    }

    /// Resumes the session of a READY, having seen events up to number `seen`.
    pub async fn resume(discord: &FakeDiscord, ready: &Value, seen: u64) -> Self {
        let mut socket = Self::open(discord).await;
        let session = &ready["session_id"];
        socket
            .send(6, json!({ "token": discord.token(), "session_id": session, "seq": seen }))
            .await;
        socket
    }

    pub async fn send(&mut self, op: u8, data: Value) {
        self.0.send(Frame::text(json!({ "op": op, "d": data }).to_string())).await.unwrap();
    }

    /// The next payload, or `{"closed": code}`.
    pub async fn next(&mut self) -> Value {
        match timeout(Duration::from_secs(10), self.0.next()).await.unwrap().unwrap().unwrap() {
            Frame::Close(frame) => json!({ "closed": u16::from(frame.unwrap().code) }),
            frame => serde_json::from_slice(&frame.into_data()).unwrap(),
        }
    }

    /// The data of the next event of this name.
    pub async fn event(&mut self, name: &str) -> Value {
        for _ in 0..20 {
            let mut payload = self.next().await;
            if payload["t"] == name {
                return payload["d"].take();
            }
        }
        panic!("no {name} came");
    }
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Value,
}

impl Reply {
    pub fn error(&self) -> (u16, u64) {
        (self.status, self.body["code"].as_u64().unwrap_or_default())
    }

    pub fn id(&self) -> u64 {
        self.body["id"]
            .as_str()
            .unwrap_or_else(|| panic!("no id in {}", self.body))
            .parse()
            .unwrap()
    }
}

pub struct Puppet {
    pub discord: FakeDiscord,
    pub guild: Guild,
    pub general: Channel,
    pub ana: User,
    pub bo: User,
    pub socket: Mutex<Socket>,
    pub http: reqwest::Client,
}

impl Puppet {
    pub async fn start() -> Self {
        Self::with(Settings::unlimited()).await
    }

    pub async fn with(settings: Settings) -> Self {
        let discord = FakeDiscord::start(settings).await;
        let guild = discord.guild("Harbour");
        let puppet = Self {
            general: guild.channel("general"),
            ana: guild.member("Ana"),
            bo: guild.member("Bo"),
            socket: Socket::identify(&discord, [0, 1]).await.into(),
            http: reqwest::Client::builder().no_proxy().build().unwrap(),
            guild,
            discord,
        };
        puppet.register(command(json!([]))).await;
        puppet.discord.ready().await;
        puppet
    }

    /// A puppet whose `/poll` works everywhere, and whose app Ana has installed.
    pub async fn installed() -> Self {
        let puppet = Self::start().await;
        puppet.register(everywhere(command(json!([])))).await;
        puppet.ana.install();
        puppet
    }

    /// A server without the bot that Ana and Bo are in, and its channel.
    pub fn cove(&self) -> (Guild, Channel) {
        let cove = self.discord.guild_without_bot("Cove");
        cove.add(&self.ana);
        cove.add(&self.bo);
        let deck = cove.channel("deck");
        (cove, deck)
    }

    /// The DM of Ana and Bo.
    pub fn chat(&self) -> Channel {
        self.discord.chat(&[&self.ana, &self.bo])
    }

    pub async fn call(&self, method: &str, path: &str, body: Value) -> Reply {
        let request = self.request(method, path).header("content-type", "application/json");
        send(request.body(body.to_string())).await
    }

    /// A call with one file, as `files[0]`.
    pub async fn upload(&self, method: &str, path: &str, body: Value, filename: &str) -> Reply {
        let file = Part::bytes(b"pixels").file_name(filename.to_owned());
        let form = Form::new().part("files[0]", file).text("payload_json", body.to_string());
        send(self.request(method, path).multipart(form)).await
    }

    pub async fn get(&self, path: &str) -> Reply {
        send(self.request("GET", path)).await
    }

    /// Reads the READY and the GUILD_CREATE that every puppet starts with, and returns the READY.
    pub async fn read_greeting(&self) -> Value {
        let mut socket = self.socket.lock().await;
        let ready = socket.event("READY").await;
        socket.event("GUILD_CREATE").await;
        ready
    }

    pub async fn register(&self, command: Value) -> Reply {
        self.register_all(&[command]).await
    }

    pub async fn register_all(&self, commands: &[Value]) -> Reply {
        let path = format!("applications/{}/commands", self.discord.bot().id());
        self.call("PUT", &path, json!(commands)).await
    }

    pub async fn post(&self, channel: &Channel, body: Value) -> Reply {
        self.call("POST", &messages(channel), body).await
    }

    pub async fn edit(&self, channel: &Channel, id: u64, body: Value) -> Reply {
        self.call("PATCH", &format!("{}/{id}", messages(channel)), body).await
    }

    /// Posts a message with one button, "Go".
    pub async fn post_button(&self) -> Message {
        let posted = self.post(&self.general, with("components", row(&[button("go")]))).await;
        self.general.message(posted.id()).unwrap()
    }

    pub async fn interaction(&self) -> Value {
        self.socket.lock().await.event("INTERACTION_CREATE").await
    }

    pub async fn callback(&self, interaction: &Value, kind: u8, data: Value) -> Reply {
        let [id, token] = ["id", "token"].map(|field| interaction[field].as_str().unwrap());
        let path = format!("interactions/{id}/{token}/callback?with_response=true");
        self.call("POST", &path, json!({ "type": kind, "data": data })).await
    }

    /// Acknowledges the next interaction, and returns it.
    pub async fn answer(&self, kind: u8, data: Value) -> Value {
        let interaction = self.interaction().await;
        assert_eq!(self.callback(&interaction, kind, data).await.status, 200);
        interaction
    }

    pub async fn webhook(
        &self,
        method: &str,
        interaction: &Value,
        tail: &str,
        body: Value,
    ) -> Reply {
        let token = interaction["token"].as_str().unwrap();
        self.call(method, &format!("webhooks/{}/{token}{tail}", self.discord.bot().id()), body)
            .await
    }

    /// Has Ana run `/poll` in a channel, answers with this message, and returns the interaction.
    pub async fn poll(&self, channel: &Channel, answer: Value) -> Value {
        tokio::join!(self.ana.slash(channel, "poll", &[]), self.answer(4, answer)).1
    }

    /// The content of each message that Ana sees in the channel.
    pub fn contents(&self) -> Vec<String> {
        self.ana.sees(&self.general).into_iter().map(|message| message.content).collect()
    }

    /// Checks that there has been exactly one breach, and what it was about.
    #[track_caller]
    pub fn assert_breach(&self, about: &str) {
        let breaches = self.discord.take_breaches();
        assert!(matches!(&breaches[..], [one] if one.contains(about)), "{about:?}: {breaches:?}");
    }

    fn request(&self, method: &str, path: &str) -> RequestBuilder {
        let url = format!("{}/api/v10/{path}", self.discord.url());
        let request = self.http.request(method.parse().unwrap(), url);
        request.header("authorization", format!("Bot {}", self.discord.token()))
    }
}

pub async fn send(request: RequestBuilder) -> Reply {
    let response = request.send().await.unwrap();
    let (status, headers) = (response.status().as_u16(), response.headers().clone());
    let body = serde_json::from_slice(&response.bytes().await.unwrap()).unwrap_or_default();
    Reply { status, headers, body }
}

pub fn messages(channel: &Channel) -> String {
    format!("channels/{}/messages", channel.id())
}

pub fn text(content: &str) -> Value {
    json!({ "content": content, "allowed_mentions": { "parse": [] } })
}

/// A valid message with one field set.
pub fn with(field: &str, value: Value) -> Value {
    let mut body = text("hello");
    body[field] = value;
    body
}

pub fn button(custom_id: &str) -> Value {
    json!({ "type": 2, "style": 1, "label": "Go", "custom_id": custom_id })
}

/// The `components` of a message with one row.
pub fn row(components: &[Value]) -> Value {
    json!([{ "type": 1, "components": components }])
}

/// The command `/poll`, for servers and DMs.
pub fn command(options: Value) -> Value {
    json!({
        "name": "poll", "description": "Ask", "options": options,
        "integration_types": [0], "contexts": [0, 1],
    })
}

/// The command, for both kinds of installation and every kind of place.
pub fn everywhere(mut command: Value) -> Value {
    (command["integration_types"], command["contexts"]) = (json!([0, 1]), json!([0, 1, 2]));
    command
}

/// A command for the menu on a person.
pub fn user_command(name: &str) -> Value {
    everywhere(json!({ "name": name, "type": 2 }))
}

/// Permissions, which Discord sends as a string.
pub fn bits(permissions: &Value) -> u64 {
    permissions.as_str().unwrap().parse().unwrap()
}
