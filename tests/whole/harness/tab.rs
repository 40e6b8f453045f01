//! A browser tab, worked with a real mouse and keyboard over the DevTools protocol.

use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use super::Chromium;

const PATIENCE: Duration = Duration::from_secs(60);

/// The middle of `node`, if a click there would reach it. The page may be redrawn before the click
/// comes, so one that strays is swallowed, and `landed` tells.
const AIM: &str = "
    if (node.disabled) return null;
    node.scrollIntoView({ block: 'nearest' });
    const box = node.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    window.landed = false;
    window.guard ??= (event) => {
        window.landed = event.target.closest(window.wanted) !== null;
        if (!window.landed) event.stopPropagation();
    };
    window.wanted = selector;
    addEventListener('click', window.guard, { capture: true, once: true });
    return node.contains(document.elementFromPoint(x, y)) ? { x, y } : null;";

pub struct Tab {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    session: Option<Value>,
    calls: u64,
}

impl Tab {
    pub async fn open(browser: &mut Chromium, url: &str) -> Self {
        let (socket, _) = connect_async(browser.socket().await).await.unwrap();
        let mut tab = Self { socket, session: None, calls: 0 };
        let made = tab.call("Target.createTarget", json!({ "url": "about:blank" })).await;
        let target = json!({ "targetId": made["targetId"], "flatten": true });
        tab.session = Some(tab.call("Target.attachToTarget", target).await["sessionId"].take());
        tab.call("Page.navigate", json!({ "url": url })).await;
        tab
    }

    /// Gives the page the screen of a phone that is this many pixels wide.
    pub async fn become_phone(&mut self, width: u32) {
        let screen =
            json!({ "width": width, "height": 780, "deviceScaleFactor": 1, "mobile": true });
        self.call("Emulation.setDeviceMetricsOverride", screen).await;
        self.wait("html", &format!("return node.clientWidth === {width} || null;")).await;
    }

    pub async fn click(&mut self, selector: &str) {
        for _ in 0..10 {
            let at = self.wait(selector, AIM).await;
            for kind in ["mousePressed", "mouseReleased"] {
                let event = json!({
                    "type": kind, "x": at["x"], "y": at["y"], "button": "left", "clickCount": 1,
                });
                self.call("Input.dispatchMouseEvent", event).await;
            }
            if self.evaluate("window.landed").await == true {
                return;
            }
        }
        panic!("{selector} would not keep still to be clicked");
    }

    /// Types a line key by key, and then Enter.
    pub async fn enter(&mut self, selector: &str, line: &str) {
        self.click(selector).await;
        for key in line.chars().map(String::from).chain(["Enter".into()]) {
            let text = if key == "Enter" { "\r" } else { &key };
            for kind in ["keyDown", "keyUp"] {
                let event = json!({ "type": kind, "key": key, "text": text });
                self.call("Input.dispatchKeyEvent", event).await;
            }
        }
    }

    /// The visible text of an element, once it has all these phrases.
    pub async fn read(&mut self, selector: &str, phrases: &[&str]) -> String {
        let phrases = json!(phrases);
        let body = format!(
            "const text = node.innerText;
             return {phrases}.every((phrase) => text.includes(phrase)) ? text : null;"
        );
        self.wait(selector, &body).await.as_str().unwrap().to_owned()
    }

    /// The width in pixels of a picture, once the browser has fetched and decoded it.
    pub async fn picture_width(&mut self, selector: &str) -> u64 {
        let body = "return node.decode().then(() => node.naturalWidth, () => null);";
        self.wait(selector, body).await.as_u64().unwrap()
    }

    /// The text of an element's children as they are laid out, a line of the screen at a time.
    /// Children that are not wholly within the screen's width are left out.
    pub async fn lines(&mut self, selector: &str) -> Vec<String> {
        let body = "
            const lines = new Map();
            for (const child of node.children) {
                const { top, left, right } = child.getBoundingClientRect();
                if (left < 0 || right > document.documentElement.clientWidth) continue;
                lines.set(top, [...(lines.get(top) ?? []), child.innerText]);
            }
            return [...lines.values()].map((line) => line.join(' '));";
        serde_json::from_value(self.wait(selector, body).await).unwrap()
    }

    /// Runs `body` on the `node` that `selector` finds, until it returns something.
    async fn wait(&mut self, selector: &str, body: &str) -> Value {
        let script = format!(
            "((selector, node = document.querySelector(selector)) => {{
                if (node) {{ {body} }}
            }})({})",
            json!(selector)
        );
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            match self.evaluate(&script).await {
                Value::Null => tokio::time::sleep(Duration::from_millis(20)).await,
                found => return found,
            }
        }
        let page = self.evaluate("document.body.innerText").await;
        panic!("waited in vain on {selector} for:\n{body}\n\n{}", page.as_str().unwrap_or(""));
    }

    async fn evaluate(&mut self, script: &str) -> Value {
        let request = json!({ "expression": script, "returnByValue": true, "awaitPromise": true });
        let mut answer = self.call("Runtime.evaluate", request).await;
        assert!(answer["exceptionDetails"].is_null(), "{script} threw: {answer}");
        answer["result"]["value"].take()
    }

    async fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut request = json!({ "id": self.calls, "method": method, "params": params });
        if let Some(session) = &self.session {
            request["sessionId"] = session.clone();
        }
        self.socket.send(request.to_string().into()).await.unwrap();
        let answer = async {
            loop {
                let frame = self.socket.next().await.expect("the browser has gone").unwrap();
                let message: Value = serde_json::from_slice(&frame.into_data()).unwrap();
                if message["id"] == self.calls {
                    return message;
                }
            }
        };
        let mut answer = tokio::time::timeout(PATIENCE, answer).await.expect(method);
        assert!(answer["error"].is_null(), "{method} failed: {answer}");
        answer["result"].take()
    }
}
