//! The cells' elements, and what each shows.

use wasm_bindgen::JsCast;
use web_sys::{Element, NodeList};

use super::look::{Look, Painter};
use crate::engine::{Board, Cell};
use crate::session::Session;

pub(super) struct Cells {
    board: Board,
    elements: NodeList,
    looks: Vec<Look>,
    /// The session's swaps and ticks at the last repaint.
    painted_at: Option<(u32, u32)>,
    active: Vec<Cell>,
}

impl Cells {
    pub(super) fn find(parent: &Element, board: Board) -> Option<Self> {
        // Hydration and a change of size both keep old classes, so the slate is wiped first.
        let marked = parent.query_selector_all("[class*=' is-']").ok()?;
        for index in 0..marked.length() {
            show(&marked, index as usize, Look::BLANK);
        }
        let elements = parent.query_selector_all(".snake-cell").ok()?;
        let looks = vec![Look::BLANK; elements.length() as usize];
        Some(Self { board, elements, looks, painted_at: None, active: Vec::new() })
    }

    /// A single step can only have changed the active cells, old and new. Anything more, such as a
    /// restart, a seek or fast-forward, compares every cell.
    pub(super) fn repaint(&mut self, session: &Session, smooth: bool) {
        let Self { board, elements, looks, painted_at, active } = self;
        let (painter, ticks) = (Painter::new(session, smooth), session.game().ticks());
        // A board of another size gets cells of its own.
        if (painter.board().width(), painter.board().height()) != (board.width(), board.height()) {
            return;
        }
        let mut paint = |cell: Cell| {
            let (index, look) = (board.index(cell), painter.look(cell));
            if looks.get_mut(index).is_some_and(|shown| std::mem::replace(shown, look) != look) {
                show(elements, index, look);
            }
        };
        let were_active = active.len();
        painter.add_active_cells(active);
        match painted_at.replace((session.swaps(), ticks)) {
            Some((swaps, before)) if swaps == session.swaps() && ticks - before <= 1 => {
                active.iter().for_each(|&cell| paint(cell));
            }
            _ => board.cells().for_each(paint),
        }
        active.drain(..were_active);
    }
}

fn show(elements: &NodeList, index: usize, look: Look) {
    if let Some(element) = elements.item(index as u32) {
        element.unchecked_ref::<Element>().set_class_name(&look.class());
    }
}
