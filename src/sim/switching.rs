//! What comes before a tick's phases: thermostats switch, and doors and heaters follow.

use bevy::prelude::*;

use super::layout::Layout;
use super::trace::Trace;
use super::{Blower, Cut, Door, Sensor, Switch, Temperature, Wall};
use crate::rules::Switches;

/// The digits of those thermostats that are on.
pub(super) fn switches<'a>(
    sensors: impl IntoIterator<Item = (&'a Sensor, &'a Switch)>,
) -> Switches {
    let on = sensors.into_iter().filter(|(_, switch)| switch.on);
    on.map(|(sensor, _)| sensor.0.digit).collect()
}

/// Each thermostat goes on or off by what the last tick left on its cell.
pub fn read_thermostats(
    mut sensors: Query<(&Sensor, &mut Switch)>,
    layout: Res<Layout>,
    temperatures: Query<&Temperature>,
    trace: Option<ResMut<Trace>>,
) {
    let found = switches(sensors.iter());
    for (Sensor(thermostat), mut switch) in &mut sensors {
        let reading = layout.temperature(thermostat.pos, &temperatures);
        let on = thermostat.setting.is_on(switch.on, reading);
        switch.set_if_neq(Switch { on });
    }
    if let Some(mut trace) = trace {
        trace.0.record_switches(found, switches(sensors.iter()));
    }
}

/// A door gains or loses its [`Wall`], and a heater its [`Cut`], as the thermostats say.
pub fn set_doors_and_cuts(
    mut commands: Commands,
    sensors: Query<(&Sensor, &Switch)>,
    doors: Query<(Entity, &Door, Has<Wall>)>,
    blowing: Query<Entity, (With<Blower>, Without<Cut>)>,
    cut: Query<Entity, (With<Blower>, With<Cut>)>,
) {
    let on = switches(sensors);
    let thermostats: Vec<_> = sensors.iter().map(|(sensor, _)| sensor.0).collect();
    for (entity, door, is_shut) in &doors {
        match (is_shut, on.open_door(&thermostats, door.digit)) {
            (true, true) => _ = commands.entity(entity).remove::<Wall>(),
            (false, false) => _ = commands.entity(entity).insert(Wall(door.edge)),
            (true, false) | (false, true) => {}
        }
    }
    if on.cut_heaters(&thermostats) {
        for heater in &blowing {
            commands.entity(heater).insert(Cut);
        }
    } else {
        for heater in &cut {
            commands.entity(heater).remove::<Cut>();
        }
    }
}
