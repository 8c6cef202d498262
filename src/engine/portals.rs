//! Where the pair of portals stands. Replays rely on it, so the choice never changes.

use super::{Board, Cell, Maze};

/// The spots nearest to two opposite quarters of the board, off the snake's starting row.
///
/// Each has open cells all round, so a portal never closes a passage or leads into a wall. They
/// share no row or column, so no move can lead back to the cell that it left.
pub(super) fn place(board: Board, maze: Maze, start_row: u8) -> Option<[Cell; 2]> {
    let (width, height) = (board.width, board.height);
    let is_clearing = |cell: Cell| {
        (1..width - 1).contains(&cell.column)
            && (1..height - 1).contains(&cell.row)
            && cell.row != start_row
            && (0..9).all(|n| !maze.is_wall(width, height, Cell::new(cell.column + n % 3 - 1, cell.row + n / 3 - 1)))
    };
    let nearest = |target: Cell, allowed: &dyn Fn(Cell) -> bool| {
        board.cells().filter(|&cell| allowed(cell) && is_clearing(cell)).min_by_key(|cell| cell.distance(target))
    };
    let first = nearest(Cell::new(width / 5, height / 5), &|_| true)?;
    let apart = |cell: Cell| cell.column.abs_diff(first.column) > 1 && cell.row.abs_diff(first.row) > 1;
    let second = nearest(Cell::new(width - 1 - width / 5, height - 1 - height / 5), &apart)?;
    Some([first, second])
}
