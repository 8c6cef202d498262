//! The cells' elements, and what each shows.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::look::{Look, Painter};
use crate::engine::{Board, Cell};
use crate::session::Session;

#[wasm_bindgen]
extern "C" {
    type CellElement;

    /// web-sys takes a `&str`, which it would decode afresh on every move.
    #[wasm_bindgen(method, setter = className)]
    fn set_class(this: &CellElement, class: &JsString);
}

pub(super) struct Cells {
    pub(super) smooth: bool,
    board: Board,
    shown: Vec<(CellElement, Look)>,
    classes: Classes,
    /// The session's swaps and ticks at the last repaint.
    painted_at: Option<(u32, u32)>,
    active: Vec<Cell>,
}

impl Cells {
    pub(super) fn find(parent: &Element, board: Board, smooth: bool) -> Option<Self> {
        let select = |selector| {
            let found = parent.query_selector_all(selector).ok()?;
            Some((0..found.length()).filter_map(move |index| found.item(index)).map(JsCast::unchecked_into))
        };
        let mut classes = Classes::default();
        // Hydration and a change of size both keep old classes, so the slate is wiped first.
        select("[class*=' is-']")?.for_each(|element| classes.show(&element, Look::BLANK));
        let shown = select(".snake-cell")?.map(|element| (element, Look::BLANK)).collect();
        Some(Self { smooth, board, shown, classes, painted_at: None, active: Vec::new() })
    }

    /// A single step can only have changed the active cells, old and new. Anything more, such as a
    /// restart, a seek or fast-forward, compares every cell.
    pub(super) fn repaint(&mut self, session: &Session) {
        let Self { smooth, board, shown, classes, painted_at, active } = self;
        let (painter, ticks) = (Painter::new(session, *smooth), session.game().ticks());
        // A board of another size gets cells of its own.
        if (painter.board().width(), painter.board().height()) != (board.width(), board.height()) {
            return;
        }
        let mut paint = |cell: Cell| {
            let look = painter.look(cell);
            if let Some((element, before)) = shown.get_mut(board.index(cell))
                && std::mem::replace(before, look) != look
            {
                classes.show(element, look);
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

/// The class of each look seen so far. A look holds no place or count, so there are only so many.
#[derive(Default)]
struct Classes(Vec<(Look, JsString)>);

impl Classes {
    fn show(&mut self, element: &CellElement, look: Look) {
        let index = self.0.iter().position(|(known, _)| *known == look).unwrap_or_else(|| {
            self.0.push((look, look.class().into()));
            self.0.len() - 1
        });
        element.set_class(&self.0[index].1);
    }
}
