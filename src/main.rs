//! The `oraksil` command: the one place that names every game.

mod cli;
mod doctor;
mod export;
mod failure;
mod files;
mod headless;
mod language;
mod player;
mod recorder;
mod scores;
mod stage;
mod tbp;

use std::process::ExitCode;

use cli::Request;
use failure::{Failure, PROGRAM};
use oraksil_engine::Cabinet;
use player::Player;

fn cabinets() -> Vec<Cabinet> {
    vec![
        Cabinet::of::<oraksil_blocks::Blocks>(),
        Cabinet::of::<oraksil_rogue::Rogue>(),
        Cabinet::of::<oraksil_runner::Runner>(),
    ]
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let cabinets = cabinets();
    let player = Player::find(&arguments, &cabinets);
    let lang = player.lang;
    let outcome =
        cli::parse(arguments, &cabinets, lang).and_then(|request| serve(request, cabinets, player));
    outcome.map_or_else(|failure| failure.report(PROGRAM, lang), |()| ExitCode::SUCCESS)
}

fn serve(request: Request, cabinets: Vec<Cabinet>, player: Player) -> Result<(), Failure> {
    let lang = player.lang;
    match request {
        Request::Print(text) => headless::print(text.trim_end()),
        Request::Menu(stage) => stage.menu(cabinets, player),
        Request::Play(stage, game) => stage.play(cabinets, player, &game),
        Request::Watch(stage, path) => {
            let replay = files::read_replay(&path, &cabinets)?;
            stage.watch(cabinets, player, replay)
        }
        Request::Check(path) => headless::check(&path, &cabinets),
        Request::Export(stage, path, export) => {
            export.run(&path, &cabinets, lang, stage.settings(player.settings?)?.looks())
        }
        Request::Simulate(game, batch) => headless::simulate(&game, &batch, lang),
        Request::Bot(given) => tbp::serve::run(&given, lang),
        Request::Scores(given) => scores::run(&given, &cabinets, lang),
        Request::Perft(queue) => headless::perft(&queue),
        Request::Doctor => doctor::run(lang),
    }
}
