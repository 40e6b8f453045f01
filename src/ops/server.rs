//! `/metrics` and `/healthz`.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use parking_lot::Mutex;
use tokio::net::TcpListener;

use super::metrics;
use crate::app::Bot;
use crate::store::SILENCE;

/// Every latency is kept until the next scrape or upkeep folds it into its bucket.
const UPKEEP_EVERY: Duration = Duration::from_secs(5);

/// A process has one recorder, however many bots it starts.
static RECORDER: Mutex<Option<PrometheusHandle>> = Mutex::new(None);

pub struct Monitor {
    listener: TcpListener,
    recorder: PrometheusHandle,
}

impl Monitor {
    pub async fn bind(address: SocketAddr) -> anyhow::Result<Self> {
        let listener = TcpListener::bind(address).await;
        let listener = listener.with_context(|| format!("cannot listen on {address}"))?;
        tracing::info!("serving /metrics and /healthz at http://{}", listener.local_addr()?);
        Ok(Self { listener, recorder: recorder()? })
    }

    pub async fn serve(self, bot: Arc<Bot>) {
        let Self { listener, recorder } = self;
        let routes = Router::new()
            .route("/metrics", get(scrape))
            .route("/healthz", get(health))
            .with_state((bot, recorder.clone()));
        let upkeep = async {
            loop {
                tokio::time::sleep(UPKEEP_EVERY).await;
                recorder.run_upkeep();
            }
        };
        tokio::select! {
            _ = axum::serve(listener, routes) => {}
            _ = upkeep => {}
        }
    }
}

fn recorder() -> anyhow::Result<PrometheusHandle> {
    let mut installed = RECORDER.lock();
    if let Some(recorder) = &*installed {
        return Ok(recorder.clone());
    }
    let recorder = PrometheusBuilder::new().set_buckets(&metrics::BUCKETS)?.install_recorder()?;
    metrics::describe();
    Ok(installed.insert(recorder).clone())
}

async fn scrape(State((bot, recorder)): State<(Arc<Bot>, PrometheusHandle)>) -> impl IntoResponse {
    metrics::connected_shards(bot.links.count_up());
    ([(CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], recorder.render())
}

/// The cause leaves out the database's own words, which are for the log.
async fn health(State((bot, _)): State<(Arc<Bot>, PrometheusHandle)>) -> (StatusCode, String) {
    let mut causes = String::new();
    if bot.store.ping().await.is_err() {
        causes += "the database does not answer\n";
    }
    if let Some(trouble) = bot.health.storage_trouble() {
        causes += &format!("{trouble}\n");
    }
    if bot.links.count_up() < bot.shards.count() as usize {
        causes += "a shard is not connected\n";
    }
    if bot.sender.contact().unanswered_since.is_some_and(|since| since.elapsed() >= SILENCE) {
        causes += "Discord's API does not answer\n";
    }
    match causes.is_empty() {
        true => (StatusCode::OK, "ok\n".into()),
        false => (StatusCode::SERVICE_UNAVAILABLE, causes),
    }
}
