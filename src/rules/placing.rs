//! Where the player may stand a piece.

use super::{Border, Edge, Facing, Kind, Piece, Placement, Pos, Power, Puzzle, Refusal, Tile};

impl Puzzle {
    /// Whether `pos` is the kind of cell that takes a heater or a cooler.
    pub fn check_cell(&self, pos: Pos) -> Result<(), Refusal> {
        match self.check_tile(pos)? {
            _ if let Some(fixed) = self.fixed_on(pos) => Err(taken_by(fixed)),
            Tile::Reserved => Err(Refusal::Reserved),
            Tile::Floor if self.has_sockets() => Err(Refusal::NotSocket),
            _ => Ok(()),
        }
    }

    /// The tile at `pos`, if it is floor, a socket or floor that takes no piece.
    fn check_tile(&self, pos: Pos) -> Result<Tile, Refusal> {
        match self.board().tile(pos) {
            _ if !self.board().size().contains(pos) => Err(Refusal::OffBoard),
            tile @ (Tile::Floor | Tile::Socket | Tile::Reserved) => Ok(tile),
            Tile::Solid => Err(Refusal::Solid),
            Tile::Fixed(_) => Err(Refusal::Fixed),
            Tile::Goal(_) => Err(Refusal::OnGoal),
            Tile::Thermostat(_) => Err(Refusal::OnThermostat),
        }
    }

    /// The heater or cooler that is built in at `pos`.
    pub fn fixed_on(&self, pos: Pos) -> Option<Piece> {
        let fixed = self.fixed().pieces();
        let index = fixed.binary_search_by_key(&pos, |piece| piece.place().0);
        index.ok().map(|index| fixed[index])
    }

    /// Whether a heater or a cooler on `pos`, fixed or placed, may face that way in the bare room.
    pub fn check_facing(&self, pos: Pos, facing: Facing) -> Result<(), Refusal> {
        let openings = self.openings();
        match openings.size().step(pos, facing) {
            None => Err(Refusal::FacesEdge),
            Some(front) if openings.is_solid(front) => Err(Refusal::FacesSolid),
            Some(_) if openings.through(pos, facing).is_none() => Err(Refusal::FacesWall),
            Some(_) => match self.board().border(Edge::beside(pos, facing)) {
                Some(Border::Door(_)) => Err(Refusal::FacesDoor),
                Some(Border::Wall | Border::Rail) | None => Ok(()),
            },
        }
    }

    /// Whether `edge` takes a screen in the bare room.
    pub fn check_edge(&self, edge: Edge) -> Result<(), Refusal> {
        let size = self.board().size();
        let mut fixed = edge
            .cells()
            .into_iter()
            .filter_map(|pos| self.fixed_on(pos));
        match self.board().border(edge) {
            _ if !edge.cells().iter().any(|&pos| size.contains(pos)) => Err(Refusal::OffBoard),
            _ if !size.has_edge(edge) => Err(Refusal::OnFrame),
            Some(Border::Wall) => Err(Refusal::OnWall),
            Some(Border::Door(_)) => Err(Refusal::OnDoor),
            _ if !self.openings().is_open(edge) => Err(Refusal::BesideSolid),
            None if self.has_rails() => Err(Refusal::NotRail),
            _ if fixed.any(|piece| piece.edge() == edge) => Err(Refusal::Faced),
            Some(Border::Rail) | None => Ok(()),
        }
    }

    /// Whether `piece` may stand among those already `placed`, be it on offer or not.
    pub fn check_place(&self, placed: &[Piece], piece: Piece) -> Result<(), Refusal> {
        let clash = placed.iter().find_map(|&other| clash(piece, other));
        match piece {
            Piece::Heater(fan) | Piece::Cooler(fan) => {
                self.check_cell(fan.pos)?;
                if let Some(taken @ (Refusal::Occupied | Refusal::OnCooler)) = clash {
                    return Err(taken);
                }
                self.check_facing(fan.pos, fan.facing)?;
            }
            Piece::Screen(edge) => self.check_edge(edge)?,
        }
        clash.map_or(Ok(()), Err)
    }

    /// Whether `piece` may join those already `placed`.
    pub fn check_piece(&self, placed: &[Piece], piece: Piece) -> Result<(), Refusal> {
        self.check_place(placed, piece)?;
        let kind = piece.kind();
        let is_offered = self.count_left(&[], kind) > 0;
        match kind {
            _ if self.count_left(placed, kind) > 0 => Ok(()),
            Kind::Heater(power) if is_offered => Err(Refusal::NoneLeft(power)),
            Kind::Heater(power) => Err(Refusal::NoSuchPower(power)),
            Kind::Cooler(power) if is_offered => Err(Refusal::NoCoolerLeft(power)),
            Kind::Cooler(power) => Err(Refusal::NoSuchCooler(power)),
            Kind::Screen if is_offered => Err(Refusal::NoScreenLeft),
            Kind::Screen => Err(Refusal::NoScreens),
        }
    }

    /// Whether a whole placement is legal. If not, the index of the first piece at fault, and why.
    pub fn check_pieces(&self, placement: &Placement) -> Result<(), (usize, Refusal)> {
        let pieces = placement.pieces();
        (0..pieces.len()).try_for_each(|index| {
            let checked = self.check_piece(&pieces[..index], pieces[index]);
            checked.map_err(|refusal| (index, refusal))
        })
    }

    /// Whether `piece` may be built into the room, beside the `others` that are.
    pub fn check_fixed(&self, others: &[Piece], piece: Piece) -> Result<(), Refusal> {
        let fan = piece.fan().ok_or(Refusal::FixedScreen)?;
        if self.check_tile(fan.pos)? == Tile::Socket {
            Err(Refusal::FixedOnSocket)
        } else if let Some(&other) = others
            .iter()
            .find(|it| it.fan().is_some_and(|it| it.pos == fan.pos))
        {
            Err(taken_by(other))
        } else {
            self.check_facing(fan.pos, fan.facing)
        }
    }

    /// How many pieces of this kind are still in the box.
    pub fn count_left(&self, placed: &[Piece], kind: Kind) -> usize {
        let among = |powers: &[Power], power| powers.iter().filter(|&&it| it == power).count();
        let offered = match kind {
            Kind::Heater(power) => among(self.stock(), power),
            Kind::Cooler(power) => among(self.coolers(), power),
            Kind::Screen => self.screens(),
        };
        offered.saturating_sub(placed.iter().filter(|piece| piece.kind() == kind).count())
    }

    /// Those of `pieces` that can stand together here, taken in order.
    pub fn legal_part(&self, pieces: impl IntoIterator<Item = Piece>) -> Placement {
        let mut kept = Placement::default();
        for piece in pieces {
            if self.check_piece(kept.pieces(), piece).is_ok() {
                kept.push(piece);
            }
        }
        kept
    }
}

fn taken_by(fixed: Piece) -> Refusal {
    match fixed {
        Piece::Cooler(_) => Refusal::OnFixedCooler,
        Piece::Heater(_) | Piece::Screen(_) => Refusal::Fixed,
    }
}

/// Why `piece` cannot stand where `other` does.
#[inline]
pub(crate) fn clash(piece: Piece, other: Piece) -> Option<Refusal> {
    use Piece::{Cooler, Heater, Screen};
    let (same_cell, same_edge) = (
        piece.place().0 == other.place().0,
        piece.edge() == other.edge(),
    );
    match (piece, other) {
        (Heater(_) | Cooler(_), Heater(_)) => same_cell.then_some(Refusal::Occupied),
        (Heater(_) | Cooler(_), Cooler(_)) => same_cell.then_some(Refusal::OnCooler),
        (Heater(_) | Cooler(_), Screen(_)) => same_edge.then_some(Refusal::FacesScreen),
        (Screen(_), Heater(_) | Cooler(_)) => same_edge.then_some(Refusal::Faced),
        (Screen(_), Screen(_)) => same_edge.then_some(Refusal::OnScreen),
    }
}
