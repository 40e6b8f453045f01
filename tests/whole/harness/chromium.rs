//! Finding and running a headless Chromium that cannot outlive the test.

use std::io::Write;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, io, thread};

use tempfile::TempDir;

const NAMES: [&str; 3] = ["chromium", "chromium-browser", "google-chrome"];
const FLAGS: [&str; 11] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--window-size=1400,1100",
    "--remote-debugging-port=0",
];
const PAUSE: Duration = Duration::from_millis(50);

pub struct Chromium {
    process: Child,
    directory: TempDir,
}

impl Chromium {
    /// With no browser this says that the test is skipped, or fails under `CI=true`.
    pub fn start() -> Option<Self> {
        let Some(program) = find() else {
            let why = "no Chromium on PATH, and CHROMIUM is not set";
            assert!(!env::var("CI").is_ok_and(|ci| ci == "true"), "{why}");
            // `eprintln!` would be captured, and never shown for a test that passes.
            let notice = format!("\nSKIPPED the browser test: {why}\n");
            io::stderr().write_all(notice.as_bytes()).unwrap();
            return None;
        };
        let directory = TempDir::new().unwrap();
        let log = fs::File::create(directory.path().join("log")).unwrap();
        let root = log.metadata().unwrap().uid() == 0;
        // The pipe carries nothing. Chromium quits when it closes, even if the test is killed.
        let process = Command::new("/bin/sh")
            .args(["-c", r#"exec "$@" --remote-debugging-pipe 3<&0 4>/dev/null"#, "sh"])
            .arg(program)
            .args(FLAGS)
            .args(root.then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", directory.path().display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(log)
            .spawn()
            .unwrap();
        Some(Self { process, directory })
    }

    /// The address of the DevTools socket, once there is one.
    pub async fn socket(&mut self) -> String {
        let read = |name| fs::read_to_string(self.directory.path().join(name)).unwrap_or_default();
        for _ in 0..1200 {
            if let Some((port, path)) = read("DevToolsActivePort").split_once('\n') {
                return format!("ws://127.0.0.1:{port}{path}");
            }
            if self.process.try_wait().unwrap().is_some() {
                break;
            }
            tokio::time::sleep(PAUSE).await;
        }
        panic!("Chromium did not start:\n{}", read("log"));
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        // Left to quit by itself, it ends its own children before the profile is removed.
        drop(self.process.stdin.take());
        for _ in 0..100 {
            if let Ok(Some(_)) = self.process.try_wait() {
                return;
            }
            thread::sleep(PAUSE);
        }
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

fn find() -> Option<PathBuf> {
    let on_path = || {
        let path = env::var_os("PATH")?;
        let mut places = env::split_paths(&path).flat_map(|dir| NAMES.map(|name| dir.join(name)));
        places.find(|place| place.is_file())
    };
    env::var_os("CHROMIUM").filter(|set| !set.is_empty()).map(PathBuf::from).or_else(on_path)
}
