//! The bot under test: inside the test's own process, or as the real binary.

use std::process::{Child, Command};

use battleship_bot::{Clock, Config};
use tempfile::TempDir;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

pub struct Bot {
    pub settings: Vec<(&'static str, String)>,
    kind: Kind,
}

enum Kind {
    Inside { clock: Clock, running: Option<(oneshot::Sender<()>, JoinHandle<anyhow::Result<()>>)> },
    Binary { directory: TempDir, process: Option<Child> },
}

impl Bot {
    pub fn inside(settings: Vec<(&'static str, String)>, clock: Clock) -> Self {
        let mut bot = Self { settings, kind: Kind::Inside { clock, running: None } };
        bot.resume();
        bot
    }

    /// Runs in an empty directory, with no other settings than these.
    pub fn binary(settings: &[(&'static str, String)]) -> Self {
        let kind = Kind::Binary { directory: TempDir::new().unwrap(), process: None };
        let mut bot = Self { settings: settings.to_vec(), kind };
        bot.resume();
        bot
    }

    pub fn resume(&mut self) {
        match &mut self.kind {
            Kind::Inside { clock, running } => {
                let config = Config::from_settings(self.settings.clone()).unwrap();
                let (stop, stopped) = oneshot::channel();
                let bot = battleship_bot::run(config, clock.clone(), async {
                    stopped.await.unwrap_or(())
                });
                *running = Some((stop, tokio::spawn(bot)));
            }
            Kind::Binary { directory, process } => {
                let mut command = Command::new(program());
                command.env_clear().env("RUST_LOG", "warn").envs(self.settings.clone());
                *process = Some(command.current_dir(directory).spawn().unwrap());
            }
        }
    }

    pub async fn stop(&mut self) {
        if let Kind::Inside { running, .. } = &mut self.kind
            && let Some((stop, task)) = running.take()
        {
            drop(stop);
            task.await.unwrap().unwrap();
        }
        self.kill();
    }

    fn kill(&mut self) {
        if let Kind::Binary { process, .. } = &mut self.kind
            && let Some(mut process) = process.take()
        {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The binary that Cargo built, or the installed one that `TEST_BINARY` names.
fn program() -> std::ffi::OsString {
    std::env::var_os("TEST_BINARY").unwrap_or(env!("CARGO_BIN_EXE_battleship-bot").into())
}
