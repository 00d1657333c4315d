//! Puts the plugins together and opens the window, or says in one line why it cannot be opened.

use std::path::PathBuf;

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::input_focus::InputDispatchPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;

use super::core::Home;
use super::platform::graphics::Graphics;
use super::platform::{GameName, window};
use super::screens::play::Origin;
use super::screens::{editor, menus, play};
use super::shared::open_pack::{OpenPack, OwnPack, Provenance, show_pack};
use super::{board, core, input, platform, screens, shared, ui};
use crate::level::Level;
use crate::pack::Pack;
use crate::store::Store;

/// Warnings, but not the drivers', which tell of everything that they try and give up on.
/// `RUST_LOG` overrides this.
const LOGGED: [&str; 4] = [
    "warn,bevy_diagnostic=info",
    "wgpu=off,wgpu_hal=off,pulseaudio=off",
    "bevy_render=error,winit=error,bevy_winit=error",
    "arboard=error,sctk_adwaita=off",
];

/// What the game opens on.
pub enum Start {
    /// The title, or the first level for a new player.
    Game,
    /// This level, which follows its file if it has one.
    Level(Box<Level>, Option<PathBuf>),
    /// The map of this pack, which follows its folder if it has one.
    Pack(Box<Pack>, Option<PathBuf>),
    /// The title of a game that has this pack in place of the campaign.
    Exported(Box<Pack>),
    /// The editor, on this draft or else on an empty room.
    Editor(Option<Box<editor::Source>>),
}

/// Why there is no game.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum LaunchError {
    /// There is nowhere to open a window.
    #[error(
        "cannot open a window: no display was found, or its libraries are missing (`warmfront run` needs none)"
    )]
    NoDisplay,
    /// There is nothing to draw with.
    #[error(
        "cannot draw the game: no graphics adapter was found (install a Vulkan or OpenGL driver, such as Mesa's)"
    )]
    NoAdapter,
    /// The game ended on an error that it has logged.
    #[error("the game stopped because of the error above")]
    Stopped,
}

/// Plays the game until its window is closed.
#[cfg(not(target_arch = "wasm32"))]
pub fn launch(start: Start) -> Result<(), LaunchError> {
    use std::panic::{self, AssertUnwindSafe};

    // Bevy and the libraries beneath it report a missing display or adapter only by panicking.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if panic.payload_as_str().and_then(diagnose).is_none() {
            usual_hook(panic);
        }
    }));
    let exit = panic::catch_unwind(AssertUnwindSafe(|| on_desktop(start).run()));
    match exit {
        Ok(exit) if exit.is_success() => Ok(()),
        Ok(_) => Err(LaunchError::Stopped),
        Err(payload) => {
            let message = payload
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(payload.downcast_ref::<&str>().copied());
            Err(message
                .and_then(diagnose)
                .unwrap_or_else(|| panic::resume_unwind(payload)))
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn diagnose(message: &str) -> Option<LaunchError> {
    let says = |clues: &[&str]| clues.iter().any(|clue| message.contains(clue));
    if says(&["Failed to build event loop", "could not be loaded"]) {
        Some(LaunchError::NoDisplay)
    } else {
        let clues = [
            "Unable to find a GPU",
            "Failed to create wgpu surface",
            // An adapter whose driver fails as it starts.
            "RequestDeviceError",
            // An adapter that can draw, but not in a window.
            "Fallback system failed to choose present mode",
            "No supported formats for surface",
        ];
        says(&clues).then_some(LaunchError::NoAdapter)
    }
}

/// The whole game in a window of its own.
#[cfg(not(target_arch = "wasm32"))]
fn on_desktop(start: Start) -> App {
    /// Whoever sends a signal wants the game gone within a second.
    const PATIENCE: std::time::Duration = std::time::Duration::from_millis(500);

    let engine = engine(WgpuSettings::default()).disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    let mut app = assemble(engine, Store::open(), start);
    app.add_plugins(platform::window_place::plugin);
    let errands = std::sync::Arc::clone(app.world().resource::<core::Outbox>());
    if let Err(error) = platform::terminal::on_signal(move || errands.leave(PATIENCE)) {
        warn!("Ctrl-C will not wait for a save: {error}");
    }
    #[cfg(windows)]
    platform::terminal::close_own_console();
    app
}

/// Bevy's own plugins, drawing with `graphics`.
pub(super) fn engine(graphics: WgpuSettings) -> PluginGroupBuilder {
    let primary_window = Some(window::primary());
    let filter = LOGGED.join(",");
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window,
            ..default()
        })
        .set(LogPlugin {
            filter,
            ..default()
        })
        .disable::<RenderPlugin>()
        .add_after::<RenderPlugin>(Graphics(graphics))
        // Keys reach a text field through our queue, in their turn.
        .disable::<InputDispatchPlugin>();
    // Pipelining shows every input a frame late, and a board game has no use for the throughput.
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    plugins
}

/// The whole game on top of `engine`.
pub(super) fn assemble(engine: PluginGroupBuilder, store: Store, start: Start) -> App {
    let mut app = App::new();
    if let Some(fonts) = platform::system_fonts() {
        app.insert_resource(fonts);
    }
    app.add_plugins(engine).insert_resource(Home(store));
    app.add_plugins((
        core::plugin,
        platform::plugin,
        input::plugin,
        ui::plugin,
        board::plugin,
        shared::plugin,
        screens::plugin,
    ));
    #[cfg(feature = "dev")]
    app.add_plugins(dev_tools);
    // The game's systems take microseconds each, less than it costs to hand them to a thread.
    app.edit_schedule(Update, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
    begin(start, app.world_mut());
    app
}

fn begin(start: Start, world: &mut World) {
    match start {
        Start::Game => menus::begin(world),
        Start::Pack(pack, folder) => {
            let whole = |path| Provenance::Folder(std::path::absolute(&path).unwrap_or(path));
            show_pack(*pack, folder.map_or(Provenance::Sent, whole))(world)
        }
        Start::Exported(pack) => {
            world.insert_resource(GameName(ui::widgets::shortened(&pack.name, 80)));
            let pack = OpenPack::new(*pack, Provenance::Exported, world);
            world.insert_resource(OwnPack(pack.clone()));
            world.insert_resource(pack);
        }
        Start::Editor(source) => editor::open(source.map(|source| *source))(world),
        Start::Level(level, path) => {
            play::open(*level, path.map_or(Origin::Shared, Origin::File))(world)
        }
    }
}

/// Starts the game, or the pack that the page was exported with, on whatever its address holds.
#[cfg(target_arch = "wasm32")]
pub fn launch_in_page() {
    use crate::pack::{Parcel, code};
    use platform::browser::{exported_code, link};

    let own = exported_code().map(|it| code::decode(&it).map(|it| Start::Exported(it.into())));
    let linked = link::code().map(|it| {
        Parcel::of_text(&it, "Linked level").map(|parcel| match parcel {
            Parcel::Level(level) => Start::Level(level, None),
            Parcel::Draft(draft) => Start::Editor(Some(editor::Source::unfiled(*draft).into())),
            Parcel::Pack(pack) => Start::Pack(pack, None),
        })
    });
    let mut complaint = None;
    let starts = [("This page's pack", own), ("The link", linked)].map(|(what, start)| {
        let complain = |error| {
            let cause = shared::open_pack::pack_error(&error);
            complaint = Some(format!("{what} did not open: {cause}."));
        };
        start?.map_err(complain).ok()
    });
    let mut starts = starts.into_iter().flatten();
    let first = starts.next().unwrap_or(Start::Game);
    let mut app = assemble(engine(WgpuSettings::default()), Store::open(), first);
    starts.for_each(|start| begin(start, app.world_mut()));
    if let Some(complaint) = complaint {
        app.world_mut().resource_mut::<ui::Toast>().warn(complaint);
    }
    app.run();
}

/// Logs Bevy's diagnostics each second, and has F12 switch its outlines of the interface.
#[cfg(feature = "dev")]
fn dev_tools(app: &mut App) {
    use bevy::diagnostic::{
        EntityCountDiagnosticsPlugin, FrameTimeDiagnosticsPlugin, LogDiagnosticsPlugin,
    };
    use bevy::input::common_conditions::input_just_pressed;

    app.add_plugins((
        FrameTimeDiagnosticsPlugin::default(),
        EntityCountDiagnosticsPlugin::default(),
        LogDiagnosticsPlugin::default(),
    ));
    let switch = |mut outlines: ResMut<GlobalUiDebugOptions>| outlines.toggle();
    app.add_systems(Update, switch.run_if(input_just_pressed(KeyCode::F12)));
}
