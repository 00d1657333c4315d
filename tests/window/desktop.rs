//! A private X server with the game running on it.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use warmfront::rules::Size;
use warmfront::store::{Settings, Store};

use crate::screenshot::{Grid, Point, Screenshot};

/// How long to wait before calling a wait a failure. Software rendering on a busy machine is slow.
const PATIENCE: Duration = Duration::from_secs(90);

/// A child process that ends with the test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    game: Option<Process>,
    services: Vec<Process>,
    _server: Process,
    display: String,
    scale: usize,
    window: String,
    folder: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_scale_factor(1)
    }

    /// A screen just large enough for the game's window.
    pub fn with_scale_factor(scale: usize) -> Self {
        Self::with_screen(1280 * scale, 720 * scale, scale)
    }

    /// A screen of this many physical pixels, whose data folder asks for reduced motion.
    pub fn with_screen(width: usize, height: usize, scale: usize) -> Self {
        let folder = TempDir::new().unwrap();
        let screen = format!("{width}x{height}x24");
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-nolisten",
                "tcp",
                "-screen",
                "0",
                &screen,
                "-fbdir",
            ])
            .arg(folder.path());
        let mut server = Process(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        let display = format!(":{}", number.trim());
        let desktop = Self {
            game: None,
            services: Vec::new(),
            _server: server,
            display,
            scale,
            window: String::new(),
            folder,
        };
        assert!(desktop.store().save_settings(&Settings {
            reduced_motion: true,
            ..Settings::default()
        }));
        desktop
    }

    /// The same with title bars, and someone to hold windows to their limits.
    pub fn with_window_manager(mut self) -> Self {
        self.serve("openbox --sm-disable");
        self.wait_until("the window manager", |it| it.wmctrl(&["-m"]));
        self
    }

    /// Starts a program that lasts as long as the desktop, given its space-separated words.
    pub fn serve(&mut self, line: &str) {
        let mut words = line.split(' ');
        let mut command = self.command_for(words.next().unwrap());
        command
            .args(words)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let service = command.spawn().expect(line);
        self.services.push(Process(service));
    }

    /// A scratch folder.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The game's data folder.
    pub fn home(&self) -> PathBuf {
        self.folder().join("home")
    }

    pub fn store(&self) -> Store {
        Store::at(self.home())
    }

    /// The game's binary, set up to run on this desktop from the scratch folder.
    pub fn command(&self) -> Command {
        self.command_for(env!("CARGO_BIN_EXE_warmfront"))
    }

    /// The same for any program.
    pub fn command_for(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder())
            .env("WARMFRONT_HOME", self.home())
            .env("XDG_RUNTIME_DIR", self.folder());
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY");
        // No test may reach the real desktop's sound server, bus or settings.
        command
            .env("HOME", self.folder())
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("PULSE_SERVER")
            .env_remove("PULSE_RUNTIME_PATH");
        command.env("WINIT_X11_SCALE_FACTOR", self.scale.to_string());
        command
    }

    /// Starts a program in place of any that is running, and returns its process ID.
    pub fn spawn(&mut self, command: &mut Command) -> u32 {
        self.game = None;
        self.game.insert(Process(command.spawn().unwrap())).0.id()
    }

    /// Starts the game, killing any that is running, and gives its window the keyboard.
    pub fn launch(&mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) {
        self.start(self.command().args(arguments));
        self.move_to(0, 0);
    }

    /// The same for a command that is already set up, whose window stays where it opens.
    pub fn start(&mut self, command: &mut Command) {
        self.spawn(command);
        self.focus("Warmfront");
    }

    /// Waits for a window whose class has `name` in it, and gives it the keyboard.
    pub fn focus(&mut self, name: &str) {
        let search = |desktop: &Self| {
            let found = desktop.xdotool(&format!("search --onlyvisible --class {name}"));
            found.lines().next().map(str::to_owned)
        };
        self.window = self.wait_for("the window", search);
        self.xdotool(&format!("windowfocus --sync {}", self.window));
    }

    pub fn move_to(&self, left: i32, top: i32) {
        self.xdotool(&format!("windowmove {} {left} {top}", self.window));
    }

    /// The window's left, top, width and height, inside its frame.
    pub fn geometry(&self) -> [i32; 4] {
        let output = self
            .command_for("xwininfo")
            .args(["-id", &self.window])
            .output();
        let text = String::from_utf8(output.expect("xwininfo is installed").stdout).unwrap();
        [
            "Absolute upper-left X:",
            "Absolute upper-left Y:",
            "Width:",
            "Height:",
        ]
        .map(|label| {
            let (_, rest) = text.split_once(label).unwrap();
            rest.split_whitespace().next().unwrap().parse().unwrap()
        })
    }

    /// Has the window manager send what its close button sends.
    pub fn click_close_button(&self) {
        assert!(self.wmctrl(&["-i", "-c", &self.window]));
    }

    fn wmctrl(&self, arguments: &[&str]) -> bool {
        let output = self.command_for("wmctrl").args(arguments).output();
        output.expect("wmctrl is installed").status.success()
    }

    /// Sends the game the signal of this name.
    pub fn signal(&self, name: &str) {
        let line = format!("kill -s {name} {}", self.game.as_ref().unwrap().0.id());
        assert!(
            Command::new("sh")
                .args(["-c", &line])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let mut game = self.game.take().unwrap();
        self.wait_for("the game to end", |_| game.0.try_wait().unwrap())
    }

    pub fn resize(&self, width: usize, height: usize) {
        self.xdotool(&format!("windowsize {} {width} {height}", self.window));
    }

    /// Hides or shows the window, as minimising and restoring it do.
    pub fn set_shown(&self, shown: bool) {
        self.xdotool(&format!(
            "{} --sync {}",
            if shown { "windowmap" } else { "windowunmap" },
            self.window
        ));
        if shown {
            self.xdotool(&format!("windowfocus --sync {}", self.window));
        }
    }

    /// Runs xdotool with these space-separated arguments, and returns what it printed.
    pub fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool")
            .env("DISPLAY", &self.display)
            .args(arguments.split(' '))
            .output();
        String::from_utf8_lossy(&output.expect("xdotool is installed").stdout).into_owned()
    }

    /// Presses keys, named as xdotool names them.
    pub fn keys(&self, names: &str) {
        self.xdotool(&format!("key {names}"));
    }

    pub fn point_at(&self, Point { x, y }: Point) {
        self.xdotool(&format!("mousemove {x} {y}"));
    }

    /// Presses the left button at the first point, moves through the rest, and lets go.
    pub fn drag(&self, points: &[Point]) {
        self.point_at(points[0]);
        self.xdotool("mousedown 1");
        points[1..].iter().for_each(|&point| self.point_at(point));
        self.xdotool("mouseup 1");
    }

    pub fn title(&self) -> String {
        self.xdotool(&format!("getwindowname {}", self.window))
    }

    pub fn screenshot(&self) -> Screenshot {
        Screenshot::from_dump(&std::fs::read(self.folder().join("Xvfb_screen0")).unwrap())
    }

    /// Waits until `look` finds what it is looking for.
    pub fn wait_for<T>(&self, what: &str, mut look: impl FnMut(&Self) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = look(self) {
                return found;
            }
            assert!(began.elapsed() < PATIENCE, "waited in vain for {what}");
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    pub fn wait_until(&self, what: &str, mut done: impl FnMut(&Self) -> bool) {
        self.wait_for(what, |desktop| done(desktop).then_some(()));
    }

    /// Waits until a board of `size` is on screen and has stopped moving.
    pub fn board(&self, size: Size) -> Grid {
        let mut seen = [None; 5];
        self.wait_for("the board", |desktop| {
            seen.rotate_left(1);
            seen[0] = desktop.screenshot().board(size);
            seen[0].filter(|_| seen.iter().all(|grid| *grid == seen[0]))
        })
    }
}
