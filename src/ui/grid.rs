//! The cells: rendered once for each size of board, then kept in step with the snake's signal.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, NodeList};

use super::SnakeContext;
use super::look::{Look, Painter};
use super::markup::{ElementRef, Markup, div, group};
use crate::browser::effect::effect;
use crate::engine::{Board, Cell};
use crate::session::Session;

/// Faster than this a glide would not last two frames.
const SHORTEST_GLIDE_MS: u32 = 32;

pub(super) fn glides(cx: SnakeContext) -> bool {
    let options = cx.options();
    options.preferences.smooth != Some(false)
        && !options.less_motion
        && cx.game.readout().move_lasts >= SHORTEST_GLIDE_MS
}

/// The rows that go in `parent`. One effect sets every class, which costs far less to build and to
/// wake than an effect for each cell.
pub(super) fn grid(cx: SnakeContext, parent: ElementRef) -> Markup {
    let board = cx.game.now().rules.board();
    effect(move |cells: Option<Option<Cells>>| {
        let mut cells = cells.flatten().or_else(|| Cells::find(parent.get()?.as_ref(), board))?;
        cx.game.with_session(|session| cells.repaint(session, &painter(cx, session)));
        Some(cells)
    });
    let rows = cx.game.peek(|session| {
        let painter = painter(cx, session);
        let cell = |column, row| view! { <span class=painter.look(Cell { column, row }).class()></span> };
        let cells = |row| (0..board.width()).map(|column| cell(column, row)).collect_view().into_any();
        group().children((0..board.height()).map(|row| div("snake-row").view(cells(row))))
    });
    rows.unwrap_or_else(group)
}

fn painter(cx: SnakeContext, session: &Session) -> Painter<'_> {
    Painter::new(session.game().scene(), session.gaze(), glides(cx))
}

/// The elements, and what they show.
struct Cells {
    board: Board,
    elements: NodeList,
    /// Unknown at first, since hydration keeps whatever classes the server wrote.
    looks: Vec<Option<Look>>,
    /// The session's swaps and ticks at the last repaint.
    painted_at: Option<(u32, u32)>,
    active: Vec<Cell>,
}

impl Cells {
    fn find(parent: &Element, board: Board) -> Option<Self> {
        let elements = parent.query_selector_all(".snake-cell").ok()?;
        Some(Self {
            board,
            looks: vec![None; elements.length() as usize],
            elements,
            painted_at: None,
            active: Vec::new(),
        })
    }

    /// A single step can only have changed the active cells, old and new. Anything more, such as a
    /// restart, a seek or fast-forward, compares every cell.
    fn repaint(&mut self, session: &Session, painter: &Painter<'_>) {
        let Self { board, elements, looks, painted_at, active } = self;
        let (game, current) = (session.game(), session.game().scene().board());
        // A board of another size gets cells of its own.
        if (current.width(), current.height()) != (board.width(), board.height()) {
            return;
        }
        let paint = |cell: Cell| {
            let (index, look) = (board.index(cell), painter.look(cell));
            if looks.get_mut(index).is_some_and(|shown| shown.replace(look) != Some(look))
                && let Some(element) = elements.item(index as u32)
            {
                element.unchecked_ref::<Element>().set_class_name(&look.class());
            }
        };
        let were_active = active.len();
        active.extend(painter.active_cells());
        match painted_at.replace((session.swaps(), game.ticks())) {
            Some((swaps, ticks)) if swaps == session.swaps() && game.ticks() - ticks <= 1 => {
                active.iter().copied().for_each(paint);
            }
            _ => board.cells().for_each(paint),
        }
        active.drain(..were_active);
    }
}
