//! What `check` has found of all its levels: as a closing table, and as JSON.

use serde::Serialize;

use super::json::{JsonFairness, JsonNearest};
use super::review::Review;
use super::status::{Failure, Status};
use crate::level::{Report, printable};

/// One level. What is not known is `None`.
#[derive(Debug, Default, Serialize)]
pub struct Entry {
    path: String,
    passed: Option<bool>,
    ticks: Option<u32>,
    stable: Option<bool>,
    key_move: Option<bool>,
    #[serde(flatten)]
    fairness: JsonFairness,
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<JsonNearest>,
    problems: Vec<String>,
    #[serde(skip)]
    is_unreadable: bool,
}

impl Entry {
    pub fn reviewed(path: &str, review: &Review) -> Self {
        Self {
            path: path.to_owned(),
            passed: Some(review.passes()),
            ticks: review.ticks,
            stable: review.qualities.is_stable(),
            key_move: review.qualities.has_key_move(),
            fairness: JsonFairness::new(|test| review.qualities.holds(test)),
            nearest: review.nearest.as_ref().map(JsonNearest::from),
            problems: review.problems().collect(),
            is_unreadable: false,
        }
    }

    /// One that does not load. The report is printed.
    pub fn refused(report: &Report) -> Self {
        super::input::print(report);
        let origin = report.origin();
        let problems = report.diagnostics().iter().map(|it| match it.place {
            Some(place) => format!("{origin}:{}:{}: {}", place.line, place.column, it.message),
            None => it.message.clone(),
        });
        Self::unreadable(origin, problems.collect())
    }

    /// One that could not be got at. The failure is printed.
    pub fn missing(path: &str, failure: Failure) -> Self {
        let cause = match &failure {
            Failure::Message(cause) => cause.clone(),
            Failure::Silent | Failure::PipeClosed => "it cannot be read".to_owned(),
        };
        failure.report();
        Self::unreadable(path, vec![cause])
    }

    fn unreadable(path: &str, problems: Vec<String>) -> Self {
        Self {
            passed: Some(false),
            problems,
            is_unreadable: true,
            ..Self::unchecked(path)
        }
    }

    pub fn unchecked(path: &str) -> Self {
        Self {
            path: path.to_owned(),
            problems: vec!["not checked".to_owned()],
            ..Self::default()
        }
    }

    fn status(&self) -> Status {
        match self.passed {
            _ if self.is_unreadable => Status::Failed,
            Some(true) => Status::Done,
            Some(false) | None => Status::No,
        }
    }

    fn row(&self) -> String {
        let mark = |answer| match answer {
            Some(true) => "yes",
            Some(false) => "NO",
            None => "-",
        };
        let (fair, par) = (self.fairness, self.ticks.map(|it| it.to_string()));
        let cells = [
            mark(self.passed),
            par.as_deref().unwrap_or("-"),
            mark(self.stable),
            mark(self.key_move),
            mark(fair.slack),
            mark(fair.decoy_fails_widely),
            mark(fair.greed_fails),
        ];
        row(cells, &printable(&self.path))
    }
}

const HEADINGS: [&str; 7] = [
    "passes", "  par", "stable", "key move", "slack", "decoy", "greed",
];

/// The path goes last, where its width on a terminal does not matter.
fn row(cells: [&str; HEADINGS.len()], path: &str) -> String {
    let cells = cells.iter().zip(HEADINGS);
    let cells = cells.map(|(cell, heading)| format!("{cell:>0$}  ", heading.len()));
    format!("{}{path}\n", cells.collect::<String>())
}

/// Every level, in order.
#[derive(Debug, Default, Serialize)]
pub struct Roll {
    pub levels: Vec<Entry>,
}

impl Roll {
    pub fn status(&self) -> Status {
        (self.levels.iter().map(Entry::status).max()).unwrap_or(Status::Done)
    }

    /// A row for each level, and a line that counts them.
    pub fn table(&self) -> String {
        let rows: String = self.levels.iter().map(Entry::row).collect();
        format!("\n{}{rows}{}\n", row(HEADINGS, "level"), self.summary())
    }

    fn summary(&self) -> String {
        let checked = || self.levels.iter().filter(|it| it.passed.is_some());
        let count = |status| checked().filter(|it| it.status() == status).count();
        let mut summary = format!("{} ok, {} failed", count(Status::Done), count(Status::No));
        for (count, what) in [
            (count(Status::Failed), "unreadable"),
            (self.levels.len() - checked().count(), "not checked"),
        ] {
            if count > 0 {
                summary += &format!(", {count} {what}");
            }
        }
        summary
    }
}
