//! What a player or a host can ask for.

use crate::engine::{Direction, Speed};

/// A request to a game. Every command is safe in every status: one that does not apply is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Steer. It also starts a new game, resumes a paused one and takes over from a pilot.
    Turn(Direction),
    /// Steer to the snake's own left.
    TurnLeft,
    /// Steer to the snake's own right.
    TurnRight,
    /// Steer straight on, which in step mode makes a move.
    Ahead,
    /// Start or resume, or start a finished replay over. The first move comes a whole interval later.
    Play,
    /// Start, or resume after counting down from three.
    PlayAfterCountdown,
    /// Pause, or call off a countdown.
    Pause,
    /// Pause a running game or resume a paused one.
    TogglePause,
    /// Enter: play, or take an ended game's first offer once the player has had time to see it.
    Confirm,
    /// Escape: pause, or dismiss a result once the player has had time to see it.
    Cancel,
    /// Drop this game and wait at the start of another. It leaves a replay too.
    NewGame,
    /// Play on after reaching the winning length.
    KeepGoing,
    /// Put the result away to show the board.
    Dismiss,
    /// Change the speed choice, for this game and the next.
    SetSpeed(Speed),
}
