//! Text on its way to the clipboard, and the news of whether it got there.

use bevy::clipboard::ClipboardRead;
use bevy::prelude::*;

use crate::game::core::{Motion, Step};
use crate::game::platform::{Clipboard, IN_BROWSER};
use crate::game::ui::Toast;
use crate::game::ui::widgets::plainly;

pub(super) fn plugin(app: &mut App) {
    let report = report.run_if(resource_exists::<Copying>);
    app.add_systems(Update, report.in_set(Step::Settle));
}

/// What to say once the text is copied: something to tell, or to warn of.
type News = Result<String, String>;

#[derive(Resource)]
struct Copying {
    answer: ClipboardRead<()>,
    what: &'static str,
    news: News,
}

/// Copies `text`, which is a `what`, such as a "code".
pub fn copy_text(
    In((text, what, news)): In<(String, &'static str, News)>,
    mut commands: Commands,
    mut clipboard: Clipboard,
) {
    let answer = clipboard.copy(text);
    commands.insert_resource(Copying { answer, what, news });
}

fn report(
    mut commands: Commands,
    mut copying: ResMut<Copying>,
    mut toast: ResMut<Toast>,
    mut motion: ResMut<Motion>,
) {
    motion.keep_awake();
    let Some(answer) = copying.answer.poll_result() else {
        return;
    };
    commands.remove_resource::<Copying>();
    let what = copying.what;
    match (answer, copying.news.clone()) {
        (Err(_), _) if IN_BROWSER => toast.warn(format!(
            "No {what} was copied: the browser did not allow it."
        )),
        (Err(cause), _) => toast.warn(plainly(format!("No {what} was copied: {cause}."))),
        (Ok(()), Err(warning)) => toast.warn(warning),
        (Ok(()), Ok(news)) => toast.tell(news),
    }
}
