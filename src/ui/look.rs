//! What one cell shows, and the classes that say so.

use crate::engine::{Board, Cell, Direction, Ending, Scene, Tile};
use crate::session::Session;

const SIDES: [&str; 4] = ["up", "right", "down", "left"];
/// Indexed by quarter turns clockwise.
const TURNS: [&str; 4] = ["ahead", "right", "back", "left"];

/// It holds no place along the snake, so a move changes only the cells at the two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Look {
    tile: Tile,
    is_tail: bool,
    /// The snake's length, where it is too short to have a body between its ends.
    stub: Option<u8>,
    /// Quarter turns from the heading to where the eyes look.
    gaze: Option<u8>,
    fed: bool,
    /// Just behind a gliding head, which draws it.
    is_neck: bool,
    hit: bool,
    struck: Option<Direction>,
    fore: Option<Glide>,
    aft: Option<Glide>,
}

/// One end of the snake on its way between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Glide {
    way: Direction,
    /// Quarter turns that the snake makes in the inner of the two cells.
    bend: u8,
    is_inner: bool,
    /// The cell that it is entering draws all of it, which halves the animations. Otherwise each
    /// cell draws its own share, as they must across an edge or a portal.
    is_whole: bool,
}

/// A scene, with what is worked out once for all its cells.
pub(super) struct Painter<'scene> {
    scene: &'scene Scene,
    gaze: u8,
    neck: Option<Cell>,
    hit: Option<Cell>,
    fore: Option<Glide>,
    aft: Option<Glide>,
}

impl<'scene> Painter<'scene> {
    pub(super) fn new(session: &'scene Session, smooth: bool) -> Self {
        let scene = session.game().scene();
        let glides = smooth && scene.moves() > 0 && scene.ending().is_none();
        let neck = scene.snake().nth(1).or(scene.vacated);
        let bend_at = |cell: Cell| match scene.tile(cell) {
            Tile::Snake { entered, left: Some(left) } => Some((entered, quarter_turns(entered, left))),
            _ => None,
        };
        // Food being swallowed and the ends of a stub need the room that a whole end would take.
        let has_room = scene.length() > 2 && scene.vacated.is_some();
        let glide = |from: Cell, to: Cell, way, bend| {
            let is_whole = has_room && from.distance(to) == 1 && scene.board().adjacent(from, way) == Some(to);
            Glide { way, bend, is_inner: false, is_whole }
        };
        let fore =
            neck.map(|neck| glide(neck, scene.head(), scene.heading(), bend_at(neck).map_or(0, |(_, bend)| bend)));
        let aft =
            scene.vacated.zip(bend_at(scene.tail())).map(|(from, (way, bend))| glide(from, scene.tail(), way, bend));
        let crashed = matches!(scene.ending(), Some(Ending::Crashed(_)));
        Self {
            scene,
            gaze: quarter_turns(scene.heading(), session.gaze()),
            neck,
            hit: scene.board().neighbour(scene.head(), scene.aim()).filter(|_| crashed),
            fore: fore.filter(|_| glides),
            aft: aft.filter(|_| glides),
        }
    }

    pub(super) fn board(&self) -> &Board {
        self.scene.board()
    }

    /// Adds the only cells that can look different one step earlier or later.
    pub(super) fn add_active_cells(&self, cells: &mut Vec<Cell>) {
        let (scene, bonus) = (self.scene, self.scene.bonus().map(|bonus| bonus.cell));
        for cell in [Some(scene.head()), Some(scene.tail()), self.neck, scene.vacated, self.hit, bonus] {
            cells.extend(cell);
        }
        cells.extend_from_slice(scene.foods());
    }

    pub(super) fn look(&self, cell: Cell) -> Look {
        let scene = self.scene;
        let (is_head, is_last) = (cell == scene.head(), cell == scene.tail());
        let is_neck = Some(cell) == self.neck;
        let share = |glide: Option<Glide>, is_inner: bool, is_entered: bool, is_left: bool| {
            glide.filter(|glide| is_entered || (is_left && !glide.is_whole)).map(|glide| Glide { is_inner, ..glide })
        };
        let fore = share(self.fore, is_neck, is_head, is_neck);
        let aft = share(self.aft, is_last, is_last, Some(cell) == scene.vacated);
        let is_an_end = is_head || fore.is_some() || aft.is_some();
        let lost = scene.ending().is_some_and(|ending| !ending.is_win());
        Look {
            tile: scene.tile(cell),
            is_tail: is_last && !is_head,
            stub: (is_an_end && scene.length() <= 2).then_some(scene.length() as u8),
            gaze: (is_head || fore.is_some()).then_some(self.gaze),
            fed: is_head && fore.is_some() && scene.vacated.is_none(),
            is_neck: is_neck && !is_last && self.fore.is_some(),
            hit: Some(cell) == self.hit,
            struck: (is_head && lost).then_some(scene.aim()),
            fore,
            aft,
        }
    }
}

impl Look {
    pub(super) const BLANK: Self = Self {
        tile: Tile::Empty,
        is_tail: false,
        stub: None,
        gaze: None,
        fed: false,
        is_neck: false,
        hit: false,
        struck: None,
        fore: None,
        aft: None,
    };

    pub(super) fn class(self) -> String {
        let mut class = String::from("snake-cell");
        let mut add = |name: &str, detail: &str| class.extend([" is-", name, detail]);
        match self.tile {
            Tile::Empty => {}
            Tile::Wall => add("wall", ""),
            Tile::Portal => add("portal", ""),
            Tile::Food => add("food", ""),
            Tile::Bonus => add("bonus", ""),
            Tile::Snake { entered, left: None } => {
                add("snake", " is-head");
                add("facing-", SIDES[entered as usize]);
            }
            Tile::Snake { left: Some(left), .. } if self.is_tail => {
                add("snake", " is-tail");
                add("facing-", SIDES[left as usize]);
            }
            Tile::Snake { entered, left: Some(left) } => {
                add("snake", "");
                add("joined-", SIDES[entered.opposite() as usize]);
                add("joined-", SIDES[left as usize]);
            }
        }
        let draws_the_neck = |glide: &Glide| (glide.is_inner || glide.is_whole) && self.stub.is_none();
        let details = [
            ("", self.stub.map(|length| if length == 1 { "lone" } else { "short" })),
            ("looking-", self.gaze.map(|turns| TURNS[usize::from(turns)])),
            ("struck-", self.struck.map(|side| SIDES[side as usize])),
            ("", self.struck.map(|_| "dazed")),
            ("", self.is_neck.then_some("neck")),
            ("", self.fore.filter(draws_the_neck).map(|glide| if glide.bend == 0 { "towing" } else { "swinging" })),
            ("", self.fed.then_some("fed")),
            ("", self.hit.then_some("hit")),
        ];
        for (name, detail) in details {
            if let Some(detail) = detail {
                add(name, detail);
            }
        }
        for (end, glide) in [("fore-", self.fore), ("aft-", self.aft)] {
            if let Some(Glide { way, bend, is_inner, is_whole }) = glide {
                if is_whole {
                    add("entered-", SIDES[way as usize]);
                }
                add(end, if is_inner { "inner" } else { "outer" });
                add(end, SIDES[way as usize]);
                add(end, ["straight", "clockwise", "straight", "anticlockwise"][usize::from(bend)]);
            }
        }
        class
    }
}

fn quarter_turns(from: Direction, to: Direction) -> u8 {
    (4 + to as u8 - from as u8) % 4
}
