//! How many storeys and bays a wing has, and how large they are.

use bevy::prelude::*;

/// The corner post at each side of a wing.
pub const POST: f32 = 10.0;
/// The wall between the eaves and the top storey, and that under the ground floor.
pub const FRIEZE: f32 = 10.0;
pub const PLINTH: f32 = 14.0;

/// A wing's measures. A bay is the piece of wall round one window.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub storeys: usize,
    pub columns: usize,
    pub bay: Vec2,
    pub roof: f32,
}

impl Plan {
    /// A wing with `windows` and a door, in bays between two sizes. It is never wider than `room`,
    /// and is taller only if the smallest bays make it so.
    pub fn fit(windows: usize, room: Vec2, least: Vec2, most: Vec2) -> Self {
        let (bays, inside) = (windows + 1, (room.x - 2.0 * POST).max(least.x));
        let most_columns = (inside / least.x) as usize;
        let storeys = bays
            .div_ceil(most_columns)
            .max(if bays > 4 { 2 } else { 1 });
        let columns = bays.div_ceil(storeys).max(most_columns.min(3));
        let width = (inside / columns as f32).min(most.x).floor();
        let spare = room.y - FRIEZE - PLINTH;
        let left_over = spare - storeys as f32 * least.y;
        let roof = (0.3 * width * columns as f32)
            .min(0.3 * spare)
            .min(left_over);
        let roof = roof.max(56.0).floor();
        let height = ((spare - roof) / storeys as f32).min(most.y).max(least.y);
        Self {
            storeys,
            columns,
            bay: Vec2::new(width, height.floor()),
            roof,
        }
    }

    pub fn size(&self) -> Vec2 {
        let bays = self.bay * Vec2::new(self.columns as f32, self.storeys as f32);
        bays + Vec2::new(2.0 * POST, self.roof + FRIEZE + PLINTH)
    }

    /// The bay that has the door, counted as one reads: the middle of the ground floor.
    pub fn door(&self) -> usize {
        (self.storeys - 1) * self.columns + (self.columns - 1) / 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wing_holds_any_number_of_windows_within_its_width() {
        let (least, most) = (Vec2::new(96.0, 108.0), Vec2::new(140.0, 170.0));
        for room in [(350.0, 520.0), (500.0, 320.0), (900.0, 520.0)].map(Vec2::from) {
            for windows in 0..=200 {
                let plan = Plan::fit(windows, room, least, most);
                let bays = plan.storeys * plan.columns;
                assert!(windows < bays && plan.door() < bays, "{windows}: {plan:?}");
                assert!(plan.size().x <= room.x, "{windows}: {plan:?}");
                assert!(plan.bay.cmpge(least).all(), "{windows}: {plan:?}");
                assert!(
                    windows > 8 || plan.size().y <= room.y,
                    "{windows}: {plan:?}"
                );
            }
        }
    }
}
