//! A game in words.

use super::{Strings, fill};
use crate::engine::{Cell, Direction, Ending, Obstacle, Scene, Tile};

impl Strings {
    /// The title of a result: a win, or game over.
    pub fn verdict(&self, ending: Ending) -> &'static str {
        if ending.is_win() { self.won } else { self.game_over }
    }

    /// Why a game ended, with a snake of this `length`.
    pub fn cause(&self, ending: Ending, length: u32) -> String {
        let template = match ending {
            Ending::Crashed(Obstacle::Edge) => self.hit_edge,
            Ending::Crashed(Obstacle::Wall) => self.hit_wall,
            Ending::Crashed(Obstacle::Body) => self.hit_body,
            Ending::Trapped => self.trapped,
            Ending::ReachedGoal => self.reached_goal,
            Ending::FilledBoard => self.filled_board,
        };
        fill(template, &[&length])
    }
}

/// What a player needs to choose the next step: dangers first, since speech is often cut short.
pub(crate) fn surroundings(scene: &Scene, strings: &Strings) -> String {
    let head = scene.head();
    let mut sentences = Vec::new();
    for direction in Direction::ALL.into_iter().filter(|&direction| scene.can_turn(direction)) {
        if let Some(thing) = beside(scene, direction, strings) {
            sentences.push(fill(strings.say_neighbour, &[&strings.directions[direction as usize], &thing]));
        }
    }
    if let Some(&food) = scene.foods().iter().min_by_key(|food| food.distance(head)) {
        sentences.push(fill(strings.say_food, &[&offset(head, food, strings)]));
    }
    if let Some(bonus) = scene.bonus() {
        sentences.push(fill(strings.say_bonus, &[&offset(head, bonus.cell, strings), &bonus.moves_left]));
    }
    sentences.push(strings.say_heading[scene.heading() as usize].into());
    sentences.join(" ")
}

fn beside(scene: &Scene, direction: Direction, strings: &Strings) -> Option<&'static str> {
    match scene.landing(direction) {
        Err(Obstacle::Edge) => Some(strings.say_edge),
        Err(Obstacle::Wall) => Some(strings.say_wall),
        Err(Obstacle::Body) => Some(strings.say_body),
        Ok(cell) if cell.distance(scene.head()) == 1 => None,
        Ok(_) => match scene.tile(scene.board().adjacent(scene.head(), direction)?) {
            Tile::Portal => Some(strings.say_portal),
            _ => Some(strings.say_wrap),
        },
    }
}

fn offset(from: Cell, to: Cell, strings: &Strings) -> String {
    // In the order of `Direction::ALL`.
    let distances = [
        from.row.saturating_sub(to.row),
        to.column.saturating_sub(from.column),
        to.row.saturating_sub(from.row),
        from.column.saturating_sub(to.column),
    ];
    let legs = distances.iter().zip(strings.say_offsets).filter(|(distance, _)| **distance > 0);
    legs.map(|(distance, template)| fill(template, &[distance])).collect::<Vec<_>>().join(strings.list_separator)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Edges, Game, Mode, Position, Rules, Setup};

    fn said(rules: Rules, position: Position) -> String {
        surroundings(Game::new(Setup::new(rules).position(position).unwrap()).scene(), &Strings::ENGLISH)
    }

    #[test]
    fn dangers_come_before_the_food() {
        let position = Position::new([(1, 0), (2, 0), (2, 1), (1, 1), (0, 1)], Direction::Left).food((4, 3));
        assert_eq!(said(Mode::Retro.rules(), position), "Up: edge. Down: body. Food 3 right, 3 down. Heading left.");
    }

    #[test]
    fn portals_and_wrapping_edges_are_named() {
        let rules = Mode::Retro.builder().portals(true).edges(Edges::Wrap).build().unwrap();
        assert_eq!(rules.board().portals().unwrap()[0], Cell::new(4, 4));
        let at = |head: (u8, u8)| said(rules, Position::new([head], Direction::Right).food((9, 4)));
        assert_eq!(at((3, 4)), "Right: portal. Food 6 right. Heading right.");
        assert_eq!(at((19, 4)), "Right: wraps round. Food 10 left. Heading right.");
    }
}
