//! Every command and option, with its help in the reader's language.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};
use oraksil_arcade::Settings;
use oraksil_engine::{Cabinet, Flag, Lang, Playable, Text, text};

use super::Words;
use crate::language;
use crate::tbp::{self, Occasion};

const ARGUMENTS: Text = Text::new("Arguments", "인자");

pub(super) fn oraksil(cabinets: &[Cabinet], lang: Lang) -> Command {
    let words = Words(lang);
    let about = Text::new(
        "An arcade for the terminal. With no command, it opens the menu.",
        "터미널에서 즐기는 오락실. 명령 없이 실행하면 메뉴가 열립니다.",
    );
    let games = |occasion: Occasion| {
        cabinets.iter().map(move |cabinet| {
            words.game(cabinet).args(occasion.args(cabinet.about().name, words))
        })
    };
    words
        .command("oraksil", &about)
        .bin_name("oraksil")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .args_override_self(true)
        .args(words.stage())
        .args(words.everywhere())
        .arg(
            words
                .switch("version", &Text::new("Show the version", "버전을 보여 줍니다"))
                .short('V')
                .action(ArgAction::Version),
        )
        .subcommands(games(Occasion::Play).map(|game| game.args(words.stage())))
        .subcommand(words.replay().args(words.stage()))
        .subcommand(
            words
                .sim()
                .subcommands(games(Occasion::Simulation).map(|game| game.args(words.batch()))),
        )
        .subcommand(crate::scores::command(words))
        .subcommand(tbp::serve::command(words))
        .subcommand(words.perft())
        .subcommand(words.command(
            "doctor",
            &Text::new(
                "Show what this terminal can do and where files are, and test keys",
                "터미널의 기능과 파일 위치를 보여 주고 키를 시험합니다",
            ),
        ))
}

/// The flags of all of a game's modes, each once.
pub(super) fn flags_of(cabinet: &Cabinet) -> impl Iterator<Item = &Flag> {
    let all = || cabinet.modes().iter().flat_map(Playable::flags);
    all().enumerate().filter_map(move |(index, flag)| {
        all().take(index).all(|earlier| earlier.name != flag.name).then_some(flag)
    })
}

pub(super) fn modes_taking(cabinet: &Cabinet, flag: &str) -> Vec<&'static str> {
    let takes_it = |mode: &&Playable| mode.flag(flag).is_some();
    cabinet.modes().iter().filter(takes_it).map(Playable::name).collect()
}

impl Words {
    fn everywhere(self) -> [Arg; 2] {
        let lang = Text::new("The language (default: the system's)", "언어 (기본: 시스템 언어)");
        let lang = self
            .option("lang", "ko|en", &lang)
            .value_parser(language::CODES.map(|(code, _)| code))
            .ignore_case(true)
            .hide_possible_values(true);
        let help = self.switch("help", &Text::new("Show this help", "도움말을 보여 줍니다"));
        [lang, help.short('h').action(ArgAction::Help)]
            .map(|arg| arg.global(true).display_order(usize::MAX))
    }

    fn stage(self) -> Vec<Arg> {
        let window = Text::new("Play in a window, with sound", "창 모드로 실행합니다 (소리 포함)");
        let sound = Text::new("Play sound in the terminal too", "터미널에서도 소리를 냅니다");
        let mute = Text::new("Play no sound", "소리를 내지 않습니다");
        let switches = [
            self.switch("window", &window),
            self.switch("sound", &sound),
            self.switch("mute", &mute).overrides_with("sound"),
        ];
        let looks = Settings::flags().into_iter();
        let looks = looks.map(|flag| self.option(flag.name, flag.placeholder, &flag.help));
        switches.into_iter().chain(looks).collect()
    }

    fn game(self, cabinet: &Cabinet) -> Command {
        let about = cabinet.about();
        let mode = Text::new(
            "One of the modes below (default: the first)",
            "아래 모드 중 하나 (기본: 첫 번째)",
        );
        let seed =
            Text::new("The same seed gives the same game", "시드가 같으면 같은 게임이 나옵니다");
        let daily = Text::new(
            "Play the seed that everyone gets on this UTC day",
            "오늘(UTC) 모두에게 똑같이 주어지는 시드로 합니다",
        );
        let record = Text::new(
            "Write the last game to this replay file",
            "마지막 게임을 이 리플레이 파일에 씁니다",
        );
        let flags = flags_of(cabinet).map(|flag| {
            let (help, takers) = (flag.help.get(self.0), modes_taking(cabinet, flag.name));
            let is_for_all = takers.len() == cabinet.modes().len();
            let help = if is_for_all {
                help.to_owned()
            } else {
                format!("{help} [{}]", takers.join(", "))
            };
            self.option(flag.name, flag.placeholder, &help.into())
                .value_parser(value_parser!(OsString))
        });
        let modes = cabinet
            .modes()
            .iter()
            .map(|mode| format!("  {:14}{}", mode.name(), mode.blurb().get(self.0)));
        let modes = modes.collect::<Vec<_>>().join("\n");
        self.command(about.name, &about.blurb)
            .aliases(about.aliases)
            .arg(self.option("mode", "MODE", &mode))
            .arg(self.option("seed", "N", &seed))
            .arg(self.switch("daily", &daily).conflicts_with("seed"))
            .arg(self.option("record", "FILE", &record).value_parser(value_parser!(PathBuf)))
            .args(flags)
            .after_help(self.say(&text!("Modes:\n{modes}", "모드:\n{modes}")))
    }

    fn replay(self) -> Command {
        let file = Arg::new("file")
            .value_name("FILE")
            .help_heading(self.say(&ARGUMENTS))
            .required(true)
            .value_parser(value_parser!(PathBuf))
            .help(self.say(&Text::new("The replay", "리플레이 파일")));
        let check = Text::new(
            "Show no screen; print the result, and exit 1 if the recorded one differs",
            "화면 없이 결과만 출력하고, 기록된 결과와 다르면 종료 코드 1로 끝냅니다",
        );
        self.command(
            "replay",
            &Text::new(
                "Watch, check or export a replay",
                "리플레이를 보거나 검사하거나 내보냅니다",
            ),
        )
        .args([file, self.switch("check", &check)])
        .args(crate::export::arguments(self))
    }

    fn perft(self) -> Command {
        let about = Text::new(
            "Count the ways to place a queue of blocks on an empty board",
            "빈 판에 블록들을 차례로 놓는 경우의 수를 셉니다",
        );
        let queue = Text::new("The pieces, such as IOLJS", "블록의 순서 (예: IOLJS)");
        let queue = Arg::new("queue")
            .value_name("QUEUE")
            .help_heading(self.say(&ARGUMENTS))
            .required(true)
            .help(self.say(&queue));
        self.command("perft", &about).arg(queue)
    }

    fn sim(self) -> Command {
        let about = Text::new(
            "Let a game's bot play with no screen, and print each result",
            "게임의 봇이 화면 없이 플레이하고 결과를 한 줄씩 출력합니다",
        );
        self.command("sim", &about)
            .subcommand_required(true)
            .subcommand_value_name("GAME")
            .subcommand_help_heading(self.say(&Text::new("Games", "게임")))
    }

    fn batch(self) -> [Arg; 3] {
        let games = Text::new(
            "Play this many seeds in a row, from --seed or 1 (default: 1)",
            "--seed 또는 1부터 이만큼의 시드를 차례로 합니다 (기본: 1)",
        );
        let seconds = Text::new(
            "Stop each game after this much game time (default: 3600)",
            "게임 시간으로 이만큼 지나면 그 판을 멈춥니다 (기본: 3600)",
        );
        let bot =
            Text::new("Which bot plays, if the game has several", "봇이 여럿일 때 플레이할 봇");
        [
            self.option("games", "K", &games),
            self.option("seconds", "S", &seconds),
            self.option("bot", "NAME", &bot),
        ]
    }
}
