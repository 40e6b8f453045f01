//! The HTTP server for `/metrics` and `/healthz`.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use parking_lot::Mutex;
use tokio::net::TcpListener;

use super::{Health, metrics};
use crate::store::Store;

/// Every latency is kept until the next scrape or upkeep folds it into its bucket.
const UPKEEP_EVERY: Duration = Duration::from_secs(5);

/// A process has one recorder, however many bots it starts.
static RECORDER: Mutex<Option<PrometheusHandle>> = Mutex::new(None);

pub struct MonitoringServer {
    listener: TcpListener,
    recorder: PrometheusHandle,
}

pub struct ConnectionStatus {
    pub shards_up: usize,
    /// What `/healthz` should report.
    pub problems: Vec<&'static str>,
}

impl MonitoringServer {
    pub async fn bind(address: SocketAddr) -> anyhow::Result<Self> {
        let listener = TcpListener::bind(address).await;
        let listener = listener.with_context(|| format!("cannot listen on {address}"))?;
        tracing::info!("serving /metrics and /healthz at http://{}", listener.local_addr()?);
        Ok(Self { listener, recorder: recorder()? })
    }

    pub async fn serve(
        self,
        store: Store,
        health: Arc<Health>,
        connection: impl Fn() -> ConnectionStatus + Clone + Send + Sync + 'static,
    ) {
        let (recorder, status) = (self.recorder.clone(), connection.clone());
        let scrape = move || async move {
            metrics::connected_shards(status().shards_up);
            ([(CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], recorder.render())
        };
        let check = move || async move { check_health(&store, &health, connection()).await };
        let routes = Router::new().route("/metrics", get(scrape)).route("/healthz", get(check));
        let upkeep = async {
            loop {
                tokio::time::sleep(UPKEEP_EVERY).await;
                self.recorder.run_upkeep();
            }
        };
        tokio::select! {
            _ = axum::serve(self.listener, routes) => {}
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

/// The answer leaves out the database's own words, which are for the log.
async fn check_health(
    store: &Store,
    health: &Health,
    status: ConnectionStatus,
) -> (StatusCode, String) {
    let database = store.ping().await.is_err().then_some("the database does not answer");
    let problems = database.into_iter().chain(health.storage_trouble()).chain(status.problems);
    let lines: String = problems.map(|problem| format!("{problem}\n")).collect();
    if lines.is_empty() {
        (StatusCode::OK, "ok\n".into())
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, lines)
    }
}
