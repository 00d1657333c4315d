//! The date and the time where the player is.

use bevy::prelude::*;
use jiff::Timestamp;
use jiff::civil::DateTime;

use crate::daily::Day;

/// The system's clock, unless a robot has stopped it at this time.
#[derive(Resource, Default)]
pub struct Clock(pub Option<DateTime>);

impl Clock {
    pub fn now(&self) -> DateTime {
        self.0.unwrap_or_else(local_time)
    }

    pub fn today(&self) -> Day {
        self.now().date().into()
    }
}

/// A time that no calendar holds is taken for the start of 1970.
fn local_time() -> DateTime {
    cfg_select! {
        // The browser knows the zone, which spares the page a table of them all.
        target_arch = "wasm32" => {
            let now = js_sys::Date::new_0();
            let local = now.get_time() - 60_000.0 * now.get_timezone_offset();
            let local = Timestamp::from_millisecond(local as i64).unwrap_or_default();
            jiff::tz::Offset::UTC.to_datetime(local)
        }
        _ => {
            let now = Timestamp::try_from(std::time::SystemTime::now()).unwrap_or_default();
            jiff::tz::TimeZone::system().to_datetime(now)
        }
    }
}
