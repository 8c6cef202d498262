//! A game in play. Only a step and an entry change it.

use std::collections::VecDeque;

use super::free_cells::FreeCells;
use super::{
    Assist, Assists, Best, Bonus, Cell, Chance, Dealing, Direction, Ending, Entry, Field, LevelUp, Obstacle, Pilot,
    Position, Rules, Scene, Scoring, Setup, Speed, Step, Stream, Tile,
};

const FOODS_PER_BONUS: u32 = 5;
/// A bonus taken at once is worth this many foods.
const BONUS_IN_FOODS: u32 = 10;

/// A deterministic game: the same setup and entries give the same result on every platform.
///
/// ```
/// use leptos_snake::{Cell, Direction, Entry, Game, Mode, Setup};
///
/// let mut game = Game::new(Setup::new(Mode::Arcade).seed(7));
/// game.apply(Entry::Turn(Direction::Up));
/// game.step();
/// assert_eq!(game.scene().head(), Cell::new(4, 7));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    scene: Scene,
    free: FreeCells,
    dealing: Dealing,
    food_chance: Chance,
    bonus_chance: Chance,
    ticks: u32,
    holding: bool,
    slowest: Option<Speed>,
    assists: Assists,
    /// For each speed, the highest score that counted under it while the game had no help.
    bests: [Option<Best>; 3],
}

impl Game {
    /// A game before its first step.
    pub fn new(setup: impl Into<Setup>) -> Self {
        let Setup { rules, seed, position, dealing } = setup.into();
        let (board, seed) = (rules.board(), seed.unwrap_or(0));
        let assists = Assists { position: position.is_some(), ..Assists::default() };
        let position = position.unwrap_or_else(|| Position::opening(&rules, seed));
        let scene = Scene {
            rules,
            board,
            tiles: vec![Tile::Wall; board.area()],
            // Full capacity now, so that no step allocates.
            snake: VecDeque::with_capacity(board.area()),
            foods: Vec::with_capacity(*Field::Foods.range().end() as usize),
            bonus: None,
            heading: position.way_out(&rules, 1).unwrap_or(position.heading),
            aim: position.heading,
            vacated: None,
            eaten: 0,
            bonus_points: 0,
            moves: 0,
            ending: None,
        };
        let mut game = Self {
            scene,
            free: FreeCells::none(board.area()),
            dealing,
            food_chance: Chance::new(seed, Stream::Food),
            bonus_chance: Chance::new(seed, Stream::Bonus),
            ticks: 0,
            holding: false,
            slowest: None,
            assists,
            bests: [None; 3],
        };
        game.lay_out(&position);
        game
    }

    /// What a player sees.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Steps taken, whether the snake moved, held or crashed.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The help that the player has had.
    pub fn assists(&self) -> Assists {
        self.assists
    }

    /// The rules that the score counts under: the slowest speed at which a step was taken.
    pub fn scored_rules(&self) -> Rules {
        self.slowest.map_or(self.scene.rules, |speed| self.scene.rules.with_speed(speed))
    }

    pub(crate) fn is_holding(&self) -> bool {
        self.holding
    }

    pub(super) fn bests(&self) -> [Option<Best>; 3] {
        self.bests
    }

    /// The highest score that counts under [`scored_rules`](Self::scored_rules), or 0.
    pub(crate) fn best_score(&self) -> u32 {
        self.bests[self.slowest.unwrap_or(Speed::Slow) as usize].map_or(0, |best| best.score)
    }

    /// Applies a decision. Returns false if it is not allowed or changes nothing.
    pub fn apply(&mut self, entry: Entry) -> bool {
        let scene = &mut self.scene;
        match (entry, scene.ending) {
            (Entry::KeepGoing, Some(Ending::ReachedGoal)) => scene.ending = None,
            (Entry::Turn(way), None) if way != scene.aim && scene.can_turn(way) => scene.aim = way,
            (Entry::Speed(speed), None | Some(Ending::ReachedGoal))
                if scene.rules.speed().is_some_and(|current| current != speed) =>
            {
                scene.rules = scene.rules.with_speed(speed);
            }
            (Entry::Assisted(Assist::Autopilot), None) if !self.assists.autopilot => self.assists.autopilot = true,
            (Entry::Assisted(Assist::StepMode), None) if !self.assists.step_mode => self.assists.step_mode = true,
            _ => return false,
        }
        true
    }

    /// Plays one tick. It costs the same at any length and allocates nothing.
    pub fn step(&mut self) -> Step {
        if self.scene.ending.is_some() {
            return Step::Stopped;
        }
        self.ticks = self.ticks.saturating_add(1);
        let speed = self.scene.rules.speed();
        self.slowest = self.slowest.or(speed).min(speed);
        let step = match self.scene.landing(self.scene.aim) {
            Ok(cell) => self.advance(cell),
            Err(obstacle) => self.meet(obstacle),
        };
        self.note_best();
        step
    }

    /// Plays one tick with `pilot` steering. It keeps going past a winning length, so the game
    /// ends only in a loss or a full board.
    pub fn step_with(&mut self, pilot: &mut dyn Pilot) -> Step {
        self.step_with_and_report(pilot, |_, _| {})
    }

    /// [`step_with`](Self::step_with), which also reports each entry that took effect and its tick.
    pub(super) fn step_with_and_report(&mut self, pilot: &mut dyn Pilot, mut report: impl FnMut(u32, Entry)) -> Step {
        let mut apply = |game: &mut Self, entry| {
            if game.apply(entry) {
                report(game.ticks, entry);
            }
        };
        apply(self, Entry::Assisted(Assist::Autopilot));
        apply(self, Entry::Turn(pilot.steer(&self.scene)));
        let step = self.step();
        apply(self, Entry::KeepGoing);
        step
    }

    fn note_best(&mut self) {
        let score = self.scene.score();
        if score > self.best_score() && !self.assists.any() {
            let best = Best { rules: self.scored_rules(), score, tick: self.ticks };
            self.bests[self.slowest.unwrap_or(Speed::Slow) as usize] = Some(best);
        }
    }

    fn lay_out(&mut self, position: &Position) {
        let rules = self.scene.rules;
        for cell in rules.board().cells() {
            self.put(cell, rules.terrain(cell));
        }
        for (segment, &cell) in position.snake.iter().enumerate() {
            let left = position.way_out(&rules, segment);
            let entered = position.way_out(&rules, segment + 1).or(left).unwrap_or(position.heading);
            self.put(cell, Tile::Snake { entered, left });
            self.scene.snake.push_back(cell);
        }
        for &cell in &position.foods {
            self.put(cell, Tile::Food);
            self.scene.foods.push(cell);
        }
        self.restock();
    }

    fn meet(&mut self, obstacle: Obstacle) -> Step {
        let spec = self.scene.rules.spec;
        let (waits, ending) = if spec.peaceful {
            (Direction::ALL.into_iter().any(|way| self.scene.is_safe(way)), Ending::Trapped)
        } else {
            (spec.grace && !self.holding, Ending::Crashed(obstacle))
        };
        self.holding = waits;
        self.scene.ending = (!waits).then_some(ending);
        if waits { Step::Held } else { Step::Stopped }
    }

    fn advance(&mut self, cell: Cell) -> Step {
        let found = self.scene.tile(cell);
        let (level, interval) = (self.scene.level(), self.scene.interval());
        let bonus_points = self.age_bonus(cell);
        self.slither(cell, found == Tile::Food);
        if found != Tile::Food {
            self.restock();
            return bonus_points.map_or(Step::Moved, Step::TookBonus);
        }
        self.scene.foods.retain(|&food| food != cell);
        self.scene.eaten += 1;
        if self.scene.rules.goal() == Some(self.scene.length()) {
            self.scene.ending = Some(Ending::ReachedGoal);
        }
        self.restock();
        if self.scene.rules.has_bonus() && self.scene.eaten.is_multiple_of(FOODS_PER_BONUS) {
            self.offer_bonus();
        }
        let scene = &self.scene;
        let level_up =
            LevelUp { level: scene.level(), interval: scene.interval(), faster: scene.interval() < interval };
        Step::Ate((level_up.level > level && scene.ending.is_none()).then_some(level_up))
    }

    fn slither(&mut self, to: Cell, grows: bool) {
        let (neck, way) = (self.scene.head(), self.scene.aim);
        if let Tile::Snake { entered, .. } = self.scene.tile(neck) {
            self.put(neck, Tile::Snake { entered, left: Some(way) });
        }
        self.scene.vacated = if grows { None } else { self.scene.snake.pop_back() };
        if let Some(vacated) = self.scene.vacated {
            self.put(vacated, Tile::Empty);
        }
        self.put(to, Tile::Snake { entered: way, left: None });
        self.scene.snake.push_front(to);
        self.scene.heading = way;
        self.scene.moves = self.scene.moves.saturating_add(1);
        self.holding = false;
    }

    /// Tops up the food. With none left and no room for any, the board is full.
    fn restock(&mut self) {
        while self.scene.foods.len() < self.scene.rules.foods() as usize
            && let Some(cell) = self.draw(Stream::Food)
        {
            self.put(cell, Tile::Food);
            self.scene.foods.push(cell);
        }
        if self.scene.foods.is_empty() && self.scene.bonus.is_none() {
            self.scene.ending = Some(Ending::FilledBoard);
        }
    }

    fn offer_bonus(&mut self) {
        if let Some(cell) = self.draw(Stream::Bonus) {
            if let Some(old) = self.scene.bonus.replace(Bonus { cell, moves_left: self.bonus_lifetime() }) {
                self.put(old.cell, Tile::Empty);
            }
            self.put(cell, Tile::Bonus);
        }
    }

    /// Counts the bonus down for a move to `head`, and returns the points if that move takes it.
    fn age_bonus(&mut self, head: Cell) -> Option<u32> {
        let Bonus { cell, moves_left } = self.scene.bonus.take()?;
        if cell == head {
            let per_food = if self.scene.rules.spec.scoring == Scoring::TenTimesLength { 10 } else { 1 };
            let points = (BONUS_IN_FOODS * per_food * moves_left).div_ceil(self.bonus_lifetime());
            self.scene.bonus_points += points;
            return Some(points);
        }
        if moves_left > 1 {
            self.scene.bonus = Some(Bonus { cell, moves_left: moves_left - 1 });
        } else {
            self.put(cell, Tile::Empty);
        }
        None
    }

    /// Long enough to cross an open board from corner to corner.
    fn bonus_lifetime(&self) -> u32 {
        u32::from(self.scene.board.width) + u32::from(self.scene.board.height)
    }

    /// A uniformly chosen empty cell, if there is one.
    fn draw(&mut self, stream: Stream) -> Option<Cell> {
        let chance = if matches!(stream, Stream::Bonus) { &mut self.bonus_chance } else { &mut self.food_chance };
        self.dealing.deal(chance, &self.free, self.scene.board.area()).map(|index| self.scene.board.cell(index))
    }

    fn put(&mut self, cell: Cell, tile: Tile) {
        let index = self.scene.board.index(cell);
        self.scene.tiles[index] = tile;
        self.free.set(index, tile == Tile::Empty);
    }
}
