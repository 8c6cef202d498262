//! Checks a score as a server would: `cargo run --example verify < link.txt`.

use std::io::{read_to_string, stdin};
use std::process::ExitCode;

use leptos_snake::{Setup, verify};

fn check() -> Result<String, Box<dyn std::error::Error>> {
    let game = verify(&read_to_string(stdin())?)?;
    let rules = Setup::new(game.rules).to_query();
    Ok(format!("score {} in {} moves, assisted: {}, rules: {rules}", game.score, game.moves, game.assists.any()))
}

fn main() -> ExitCode {
    match check() {
        Ok(result) => println!("{result}"),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
