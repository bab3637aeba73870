//! The Online menu: every way into a room, and the player's name and server.

use oraksil_engine::{Cabinet, Canvas, Contest, Key, Playable, Point, Problem, Stroke, Text, text};
use oraksil_net::protocol::{Board, Name, Period, RoomCode, RoomLink, RoomRules, ServerAddress};

use super::{BACK, all_contests, full_title, shown_name};
use crate::context::Context;
use crate::online::{Destination, Entrance};
use crate::route::{Route, Transition};
use crate::screen::Screen;
use crate::touch::TouchBar;
use crate::widgets::form::{Asked, Form, Row};
use crate::widgets::{Answer, KeyBar, MenuInput, TextPrompt};

pub(crate) struct OnlineMenu {
    form: Form<Action>,
    contests: Vec<Contest>,
    contest: usize,
    /// With the action that it was opened for.
    prompt: Option<(Action, TextPrompt)>,
    next: Option<Route>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Rejoin,
    Host,
    QuickMatch,
    NewRoom,
    Join,
    Game,
    PublicRooms,
    Leaderboards,
    Name,
    Server,
}

impl Action {
    fn needs_a_lobby(self) -> bool {
        !matches!(self, Self::Rejoin | Self::Join | Self::Name)
    }
}

impl OnlineMenu {
    pub(crate) fn new(context: &Context) -> Self {
        let contests = all_contests(&context.cabinets);
        Self { form: Form::default(), contests, contest: 0, prompt: None, next: None }
    }

    fn rows(&self, Context { online, .. }: &Context) -> Vec<Row<Action>> {
        let (Some(network), Some(contest)) = (&online.network, self.contests.get(self.contest))
        else {
            return Vec::new();
        };
        let row = |action, english, korean| Row::new(action, Text::new(english, korean));
        let host = row(Action::Host, "Host", "방 열기").hint(Text::new(
            "Opens a room on this computer. Friends join by a link, a QR code or ssh. No server is needed.",
            "이 컴퓨터에 방을 엽니다. 친구는 링크, QR 코드, ssh로 들어옵니다. 서버가 없어도 됩니다.",
        ));
        let mut rows = Vec::from_iter(network.can_host().then_some(host));
        rows.extend([
            row(Action::QuickMatch, "Quick match", "빠른 대전").hint(Text::new(
                "Joins whoever is waiting on the server, or waits for the next to come.",
                "서버에서 기다리는 사람과 바로 붙거나, 다음 사람을 기다립니다.",
            )),
            row(Action::NewRoom, "New room", "서버에 방 만들기").hint(Text::new(
                "Makes a private room on the server, with a link to send to friends.",
                "서버에 비공개 방을 만들고, 친구에게 보낼 링크를 받습니다.",
            )),
            row(Action::Join, "Join", "방에 들어가기").hint(Text::new(
                "Joins a room by its link or its code.",
                "링크나 코드로 방에 들어갑니다.",
            )),
        ]);
        rows.extend(online.profile.last_room().map(|link| {
            let code = &link.code;
            Row::new(Action::Rejoin, text!("Back to room {code}", "{code} 방으로 돌아가기")).hint(
                Text::new(
                    "A seat is held for 30 seconds after its connection is lost.",
                    "연결이 끊긴 뒤 30초 동안 자리가 남아 있습니다.",
                ),
            )
        }));
        rows.extend([
            row(Action::Game, "Game", "게임")
                .stepping(full_title(&contest.mode))
                .hint(contest.mode.blurb().clone()),
            row(Action::PublicRooms, "Public rooms", "공개 방 목록").hint(Text::new(
                "The rooms on the server that anyone can join or watch.",
                "누구나 들어가거나 관전할 수 있는 서버의 방입니다.",
            )),
            row(Action::Leaderboards, "Leaderboards", "순위표").hint(Text::new(
                "The server's best games of all time and of today. You can watch each one.",
                "서버의 역대 기록과 오늘의 기록입니다. 모두 다시 볼 수 있습니다.",
            )),
            row(Action::Name, "Name", "이름").showing(shown_name(online.name()).into()).hint(
                Text::new(
                    "What the others see. There are no accounts.",
                    "다른 사람에게 보이는 이름입니다. 계정은 없습니다.",
                ),
            ),
        ]);
        let server = online
            .server()
            .map_or(Text::new("none", "없음"), |it| it.authority().to_owned().into());
        rows.extend((!network.is_confined()).then(|| {
            row(Action::Server, "Server", "서버").showing(server).hint(Text::new(
                "There is no central server. Anyone can run one, with: oraksil serve",
                "중앙 서버는 없습니다. oraksil serve로 누구나 서버를 열 수 있습니다.",
            ))
        }));
        rows.retain(|row| network.reaches_a_lobby() || !row.action.needs_a_lobby());
        rows
    }

    fn act(&mut self, action: Action, step: MenuInput, context: &mut Context) {
        let mode = &self.contests[self.contest].mode;
        let (rules, enter) = (RoomRules::of(mode), |it: Destination| Entrance::from(it).into());
        let is_of_the_game = |it: &&Playable| it.about().name == mode.about().name;
        let ranked = context.cabinets.iter().flat_map(Cabinet::ranked_modes).find(is_of_the_game);
        let board = Board::of(ranked.unwrap_or(mode), Period::AllTime);
        self.next = match (action, context.online.server()) {
            (Action::Game, _) => {
                return self.contest = step.along(self.contest, self.contests.len());
            }
            (Action::Host, _) => Some(enter(Destination::Hosted(rules))),
            (Action::Rejoin, _) => {
                context.online.profile.last_room().cloned().map(Destination::Room).map(enter)
            }
            (Action::QuickMatch, Some(server)) => {
                Some(enter(Destination::QuickMatch(server, rules)))
            }
            (Action::NewRoom, Some(server)) => Some(enter(Destination::New(server, rules))),
            (Action::PublicRooms, Some(server)) => Some(Route::PublicRooms(server)),
            (Action::Leaderboards, Some(server)) => Some(Route::Leaderboards(server, board)),
            (Action::Join | Action::Name | Action::Server, _) | (_, None) => {
                return self.ask(action, context);
            }
        };
    }

    /// An action that needs a server asks for one first.
    fn ask(&mut self, action: Action, context: &mut Context) {
        let (title, advice) = match action {
            Action::Join => (
                Text::new("Join", "방에 들어가기"),
                Text::new(
                    "Paste the room's link, or type its code.",
                    "방 링크를 붙여 넣거나 코드를 입력하세요.",
                ),
            ),
            Action::Name => (
                Text::new("Name", "이름"),
                Text::new(
                    "Your name, in up to 16 letters.",
                    "이름을 한글 8자, 영문 16자 안으로 입력하세요.",
                ),
            ),
            _ => (
                Text::new("Server", "서버"),
                Text::new(
                    "The address of an oraksil server, such as https://example.org or 192.168.0.7:7878.",
                    "https://example.org나 192.168.0.7:7878 같은 oraksil 서버의 주소를 입력하세요.",
                ),
            ),
        };
        self.prompt = Some((action, TextPrompt::new(title, advice, context)));
    }

    fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        if let Some((action, mut prompt)) = self.prompt.take()
            && let Answer::Given(typed) = answer
            && let Err(problem) = self.take_text(action, typed.trim(), context)
        {
            prompt.refuse(problem.cause().clone());
            self.prompt = Some((action, prompt));
        }
        self.update(context);
    }

    fn take_text(
        &mut self,
        action: Action,
        typed: &str,
        context: &mut Context,
    ) -> Result<(), Problem> {
        let Context { online, store, .. } = context;
        match action {
            Action::Server if typed.is_empty() => {
                online.change_profile(store, |it| it.server = None);
            }
            _ if typed.is_empty() => {}
            Action::Name => {
                let name = Name::new(typed)?.to_string();
                online.change_profile(store, move |profile| profile.name = Some(name.clone()));
            }
            Action::Join => {
                let link = RoomLink::find(typed).unwrap_or_else(|| {
                    let code = RoomCode::parse(typed)?;
                    Ok(RoomLink { code, server: online.server().ok_or_else(needs_a_link)? })
                })?;
                self.next = Some(Entrance::to(link).into());
            }
            _ => {
                let in_a_link = RoomLink::find(typed).map(|link| link.map(|link| link.server));
                let server = in_a_link.unwrap_or_else(|| ServerAddress::parse(typed))?;
                online.change_profile(store, move |profile| profile.server = Some(server.clone()));
                if action != Action::Server {
                    self.act(action, MenuInput::Choose, context);
                }
            }
        }
        Ok(())
    }

    fn answer(&mut self, asked: Asked<Action>, context: &mut Context) -> Option<Transition> {
        match asked {
            Asked::Back => return Some(Transition::BackOr(Route::Title)),
            Asked::Quit => return Some(Transition::Quit),
            Asked::Row(action, step) => self.act(action, step, context),
        }
        self.update(context);
        None
    }
}

fn needs_a_link() -> Problem {
    Problem::new(Text::new(
        "A code alone does not say where the room is. Give its whole link.",
        "코드만으로는 방이 어디 있는지 알 수 없습니다. 링크 전체를 입력하세요.",
    ))
}

impl Screen for OnlineMenu {
    fn update(&mut self, context: &mut Context) {
        context.online.load_profile(&context.store);
        self.form.set_rows(self.rows(context));
    }

    fn next_screen(&mut self, _: &mut Context) -> Option<Transition> {
        self.next.take().map(Transition::Over)
    }

    fn key(&mut self, key: Key, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        if let Some((_, prompt)) = &mut self.prompt {
            let answer = prompt.key(key, stroke, context)?;
            self.take_answer(answer, context);
            return None;
        }
        let asked = self.form.key(key, stroke, context)?;
        self.answer(asked, context)
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> bool {
        let Some((_, prompt)) = &mut self.prompt else { return false };
        prompt.paste(text).into_iter().for_each(|answer| self.take_answer(answer, context));
        true
    }

    fn point(&mut self, cell: Point, _: &mut Context) {
        if self.prompt.is_none() {
            self.form.point(cell);
        }
    }

    fn click(&mut self, cell: Point, context: &mut Context) -> Option<Transition> {
        if let Some((_, prompt)) = &self.prompt {
            prompt.request_keyboard(context);
            return None;
        }
        let asked = self.form.click(cell, context)?;
        self.answer(asked, context)
    }

    fn draw(&mut self, mut canvas: Canvas, _: &Context) {
        let hint = self.form.hint();
        self.form.draw_screen(
            &mut canvas,
            [&Text::new("Online", "온라인"), &Text::new("", "")],
            hint,
        );
        if let Some((_, prompt)) = &self.prompt {
            prompt.draw(&mut canvas);
        }
    }

    fn key_bar(&self, _: &Context) -> KeyBar {
        if self.prompt.is_some() { TextPrompt::key_bar() } else { self.form.key_bar(BACK) }
    }

    fn touch_bar(&self, context: &Context) -> TouchBar {
        let bar = TouchBar::of(self.key_bar(context));
        if self.prompt.is_some() { bar } else { bar.without_cursor_keys() }
    }

    fn wants_text(&self) -> bool {
        self.prompt.is_some()
    }
}
