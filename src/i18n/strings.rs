//! The table of strings, with its English text.

/// Declares each field beside its English text, which is also its documentation.
macro_rules! table {
    ($($field:ident: $kind:ty = $english:expr,)*) => {
        /// One language's words. A table that misses a field does not compile.
        ///
        /// `{0}`, `{1}` and `{2}` stand for values, in any order, and `{0|move|moves}` is the word
        /// that agrees with a number. [`fill`](crate::fill) puts them in. Arrays follow the order of
        /// the matching enum's `ALL`.
        ///
        /// ```
        /// use leptos_snake::Strings;
        ///
        /// static FRENCH: Strings = Strings { tag: "fr", play: "Jouer", best: "Record {0}", ..Strings::ENGLISH };
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Strings {
            $(#[doc = concat!("`", stringify!($english), "`")] pub $field: $kind,)*
        }

        impl Strings {
            /// The English table.
            pub const ENGLISH: Self = Self { $($field: $english,)* };
        }
    };
}

table! {
    tag: &'static str = "en",
    language_name: &'static str = "English",
    title: &'static str = "Snake",
    description: &'static str = "Play Snake in your browser: six modes, mazes, replays and a daily game.",

    score: &'static str = "Score",
    length: &'static str = "Length",
    level: &'static str = "Level",
    speed: &'static str = "Speed",
    moves_a_second: &'static str = "{0}/s",
    best: &'static str = "Best {0}",
    target: &'static str = "Target {0}",
    bonus_left: &'static str = "◆ {0} {0|move|moves}",
    level_up: &'static str = "Level {0} · faster!",
    level_up_at_top: &'static str = "Level {0} · top speed",

    play: &'static str = "Play",
    pause: &'static str = "Pause",
    resume: &'static str = "Resume",
    new_game: &'static str = "New game",
    play_again: &'static str = "Play again",
    keep_going: &'static str = "Keep going",
    see_board: &'static str = "See the board",
    mute: &'static str = "Mute",
    close: &'static str = "Close",
    directions: [&'static str; 4] = ["Up", "Right", "Down", "Left"],
    turn_left: &'static str = "Turn left",
    turn_right: &'static str = "Turn right",

    start_by_key: &'static str = "Press an arrow key or Space",
    resume_by_key: &'static str = "Press Space or an arrow key",
    again_by_key: &'static str = "Space plays again · Esc shows the board",
    keep_going_by_key: &'static str = "Space keeps going · R starts anew",
    click_to_play: &'static str = "Click to play",
    tap_to_play: &'static str = "Tap to play, swipe to steer",
    paused: &'static str = "Paused",
    game_over: &'static str = "Game over",
    won: &'static str = "You win!",
    hit_edge: &'static str = "You hit the edge.",
    hit_wall: &'static str = "You hit a wall.",
    hit_body: &'static str = "You ran into yourself.",
    trapped: &'static str = "No move is left.",
    reached_goal: &'static str = "You reached length {0}.",
    filled_board: &'static str = "The board is full.",
    new_best: &'static str = "New best!",
    target_beaten: &'static str = "Target beaten!",
    assisted: &'static str = "Assisted",

    instructions: &'static str = "Arrow keys steer, Space pauses and R starts a new game. To move one step a key, with each step described, turn on Step mode.",
    step_mode: &'static str = "Step mode",
    leave_step_mode: &'static str = "Leave step mode",
    say_score: &'static str = "Score {0}.",
    say_food: &'static str = "Food {0}.",
    say_bonus: &'static str = "Bonus {0}, for {1} {1|move|moves}.",
    say_offsets: [&'static str; 4] = ["{0} up", "{0} right", "{0} down", "{0} left"],
    say_neighbour: &'static str = "{0}: {1}.",
    say_heading: [&'static str; 4] = ["Heading up.", "Heading right.", "Heading down.", "Heading left."],
    say_edge: &'static str = "edge",
    say_wall: &'static str = "wall",
    say_body: &'static str = "body",
    say_portal: &'static str = "portal",
    say_wrap: &'static str = "wraps round",
    list_separator: &'static str = ", ",

    settings: &'static str = "Settings",
    mode: &'static str = "Mode",
    modes: [&'static str; 6] = ["Classic", "Marathon", "Pocket", "Relaxed", "Retro", "Arcade"],
    speeds: [&'static str; 3] = ["Slow", "Normal", "Fast"],
    difficulties: [&'static str; 3] = ["Easy", "Medium", "Hard"],
    theme: &'static str = "Theme",
    themes: [&'static str; 6] = ["System", "Light", "Dark", "Contrast", "LCD", "Original"],
    skin: &'static str = "Skin",
    skins: [&'static str; 4] = ["Grass", "Coral", "Ocean", "Tiger"],
    food_kind: &'static str = "Favourite food",
    food_kinds: [&'static str; 4] = ["Apple", "Orange", "Grapes", "Doughnut"],
    language: &'static str = "Language",
    board_and_speed: &'static str = "Board and speed",
    width: &'static str = "Width",
    height: &'static str = "Height",
    interval: &'static str = "Starting interval (ms)",
    milliseconds: &'static str = "{0} ms",
    more_rules: &'static str = "More rules",
    wrap: &'static str = "Wrap round the edges",
    maze: &'static str = "Maze",
    mazes: [&'static str; 6] = ["None", "Box", "Pillars", "Slalom", "Rooms", "Fort"],
    foods: &'static str = "Foods at once",
    bonus: &'static str = "Bonus food",
    portals: &'static str = "Portals",
    peaceful: &'static str = "Peaceful",
    reset_rules: &'static str = "Reset the rules",
    custom_rules: &'static str = "Custom rules",
    colours: &'static str = "Colours",
    coloured_parts: [&'static str; 3] = ["Snake", "Food", "Board"],
    reset_colours: &'static str = "Use the theme’s colours",
    controls: &'static str = "Controls and motion",
    two_keys: &'static str = "Two-key steering",
    pad: &'static str = "On-screen pad",
    smooth: &'static str = "Glide between cells",
    copy_link: &'static str = "Copy link",
    copied: &'static str = "Link copied",
    copy_by_hand: &'static str = "Copy this link",
    end_this_game: &'static str = "End this game?",
    new_rules_need_new_game: &'static str = "New rules start a new game.",
    keep_this_game: &'static str = "Keep this game",

    help: &'static str = "How to play",
    help_goal: &'static str = "Eat to grow. Keep clear of walls and your own body.",
    help_steer: &'static str = "Steer, or swipe, or use a gamepad",
    space_key: &'static str = "Space",
    mode_summaries: [&'static str; 6] = ["Faster every 10 segments. Length 70 wins.", "A wide field, a little faster with every bite.", "A small board at three speeds.", "Slow and calm.", "A steady, old-school pace.", "Quick, with a moment’s grace before a crash."],

    scores: &'static str = "Scores",
    unfinished_games: &'static str = "Unfinished games",
    bests: &'static str = "Best scores",
    recent_games: &'static str = "Recent games",
    no_games: &'static str = "Finish a game and it will show here.",
    watch: &'static str = "Watch",
    save_backup: &'static str = "Save to a file",
    restore_backup: &'static str = "Restore a file",
    restored: &'static str = "Restored, and merged with what was here.",
    erase: &'static str = "Erase everything stored",
    erase_warning: &'static str = "Scores, replays, saved games and settings will be gone for good.",
    cancel: &'static str = "Cancel",
    share: &'static str = "Share",
    daily: &'static str = "Daily game",
    own_game: &'static str = "My own game",
    replay: &'static str = "Replay",
    opening_replay: &'static str = "Opening the replay…",
    step_back: &'static str = "Step back",
    step_forward: &'static str = "Step forward",
    beat_this: &'static str = "Beat this",
    autopilot: &'static str = "Autopilot",
    fast_forward: &'static str = "Fast-forward",

    bad_value: &'static str = "“{0}” cannot be “{1}”. It accepts {2}.",
    whole_numbers: &'static str = "whole numbers from {0} to {1}",
    dates: &'static str = "a date such as 2027-01-31",
    colour_lists: &'static str = "up to three colours, such as 2f9e5b,e5484d,eef3e6",
    rules_unreadable: &'static str = "The rules in this link are cut off, damaged or from a newer version.",
    no_speed_choice: &'static str = "“speed” works in pocket and arcade. Use “interval” here.",
    maze_too_large: &'static str = "The maze “{0}” needs a width and height of at least {1}.",
    no_room_for_portals: &'static str = "“portals” needs two clear 3×3 patches. Use a larger board or a more open maze.",
    bad_position: &'static str = "The start position does not fit: {0}.",
    replay_cut_off: &'static str = "This replay link is cut off. Ask for the whole link.",
    replay_damaged: &'static str = "This replay link is damaged.",
    replay_too_new: &'static str = "This replay comes from a newer version of the game.",
    replay_too_long: &'static str = "A replay holds at most 5,000,000 moves and 2 MB of text.",
    cannot_save: &'static str = "Storage is blocked or full, so progress is not being saved.",
    cannot_read: &'static str = "Some saved data is damaged or from a newer version. It was left untouched.",
    too_long_to_save: &'static str = "This game is now too long to save or share. Play on!",
    not_a_backup: &'static str = "This file is not a Snake backup.",
    backup_cut_off: &'static str = "This backup is cut off. Copy the whole file again.",
    backup_damaged: &'static str = "This backup is damaged.",
    backup_too_new: &'static str = "This backup comes from a newer version of the game.",
    backup_too_large: &'static str = "A backup is at most 10 MB, and this is larger.",
}
