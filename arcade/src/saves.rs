//! The Continue screen: the saved games, the newest first.

use oraksil_engine::{
    Cabinet, Canvas, Color, Cue, Key, Pace, Point, Session, Size, Stroke, Text, text, wrap,
};

use crate::errands::Pending;
use crate::hall::Hall;
use crate::play::Play;
use crate::screen::{Exit, Screen, is_press};
use crate::store::{Origin, Run, SaveCard, Stamp, grouped, titles};
use crate::widgets::page::{Column, Page, Spot};
use crate::widgets::{KeyBar, Menu, Nudge, cut, dialog};

const CONTINUE: Text = Text::new("Continue", "이어하기");
const DELETE: Text = Text::new("Delete", "지우기");
static BUTTONS: [Text; 2] = [Text::new("Play", "시작"), DELETE];
const DELETE_BUTTON: usize = 1;

pub(crate) struct Saves {
    cards: Vec<SaveCard>,
    page: Page,
    phase: Phase,
    /// Why the last thing asked for was not done.
    refusal: Option<Text>,
}

enum Phase {
    /// With whether the player has chosen already, and so wants the game under the cursor.
    Listing(Pending<Vec<SaveCard>>, bool),
    Choosing,
    Asking(Menu<Answer>),
    Deleting(Pending<Result<(), Text>>),
    Loading(Pending<Result<(Run, Session), Text>>),
}

#[derive(Clone, Copy)]
enum Answer {
    Keep,
    Delete,
}

impl Saves {
    pub(crate) fn new(hall: &Hall) -> Self {
        let phase = Phase::Listing(hall.store.saves(), false);
        Self { cards: Vec::new(), page: Page::new(0, &BUTTONS), phase, refusal: None }
    }

    fn chosen(&self) -> Option<&SaveCard> {
        self.cards.get(self.page.cursor)
    }

    fn press(&mut self, button: usize, hall: &mut Hall) {
        let Some(card) = self.chosen() else { return };
        self.phase = if button == DELETE_BUTTON {
            let keep = Text::new("Keep", "남겨 두기");
            Phase::Asking(Menu::row(vec![(Answer::Keep, keep), (Answer::Delete, DELETE)]))
        } else {
            Phase::Loading(hall.store.load(card, &hall.cabinets))
        };
        self.refusal = None;
        hall.sound.play(Cue::Confirm);
    }

    fn answer(&mut self, answer: Answer, hall: &Hall) {
        self.phase = match (answer, self.chosen()) {
            (Answer::Delete, Some(card)) => Phase::Deleting(hall.store.delete(card)),
            _ => Phase::Choosing,
        };
    }

    fn list_again(&mut self, refusal: Option<Text>, hall: &Hall) {
        (self.phase, self.refusal) = (Phase::Listing(hall.store.saves(), false), refusal);
    }

    fn draw_cards(&mut self, canvas: &mut Canvas, hall: &Hall) {
        let (area, now) = (canvas.area(), Stamp::now());
        let spare = area.width - 76;
        let columns = [
            Column::words(Text::new("Game", "게임"), 3, 28 + spare / 2),
            Column::words(Text::new("Progress", "진행"), 30 + spare / 2, 49 + spare * 3 / 4),
            Column::figures(Text::new("Saved", "저장"), 61 + spare),
        ];
        let (cards, chosen) = (&self.cards, &self.cards[self.page.cursor]);
        let color = manner(chosen, hall).0;
        self.page.draw_table(canvas, area.height - 4, color, &columns, |index| {
            let card = &cards[index];
            vec![
                (name_of(card, hall), manner(card, hall).0),
                (progress(card, hall), Color::TEXT),
                (card.saved.age(now), Color::DIM),
            ]
        });
        if self.refusal.is_none() {
            let (name, when) = (name_of(chosen, hall), chosen.saved.local());
            let caption = format!("{}, {when}", name.get(canvas.lang()));
            canvas.print_centered(area.height - 2, cut(&caption, area.width), Color::DIM);
        }
    }
}

fn manner(card: &SaveCard, hall: &Hall) -> (Color, Pace) {
    let about = hall.cabinets.iter().map(Cabinet::about).find(|about| about.name == card.game);
    about.map_or((Color::GREY, Pace::RealTime), |about| (about.color, about.pace))
}

fn name_of(card: &SaveCard, hall: &Hall) -> Text {
    let (game, mode) = titles(&card.game, &card.mode, &hall.cabinets);
    let origin = match card.origin {
        Origin::Daily => Text::new(" (daily)", " (오늘의 도전)"),
        Origin::Practice => Text::new(" (practice)", " (연습)"),
        Origin::Fresh | Origin::Seeded => Text::new("", ""),
    };
    Text::each(|lang| format!("{}, {}{}", game.get(lang), mode.get(lang), origin.get(lang)))
}

fn progress(card: &SaveCard, hall: &Hall) -> Text {
    let (score, clock) = (grouped(card.score), card.clock().clock());
    match (manner(card, hall).1, card.steps) {
        (Pace::TurnBased, Some(turn)) => text!("turn {turn}, {score} pts", "{turn}턴, {score}점"),
        _ => text!("{clock}, {score} pts", "{clock}, {score}점"),
    }
}

impl Screen for Saves {
    fn key(&mut self, key: Key, stroke: Stroke, hall: &mut Hall) -> Option<Exit> {
        match (&mut self.phase, Nudge::of(key, stroke)) {
            (_, Some(Nudge::Quit)) => return Some(Exit::Quit),
            (Phase::Asking(_), Some(Nudge::Back)) => self.answer(Answer::Keep, hall),
            (Phase::Asking(menu), Some(Nudge::Choose)) => {
                let answer = menu.picked();
                self.answer(answer, hall);
            }
            (Phase::Asking(menu), Some(step)) => menu.step(step),
            (_, Some(Nudge::Back)) => return Some(Exit::Back),
            (Phase::Listing(_, is_wanted), Some(Nudge::Choose)) => {
                *is_wanted = self.cards.is_empty();
            }
            (Phase::Choosing, Some(Nudge::Choose)) => self.press(self.page.button, hall),
            (Phase::Choosing, _) if key == Key::Delete && is_press(stroke) => {
                self.press(DELETE_BUTTON, hall);
            }
            (Phase::Choosing, _) if self.page.steer(key, stroke, hall) => self.refusal = None,
            _ => {}
        }
        None
    }

    fn point(&mut self, cell: Point, _: &mut Hall) {
        match &mut self.phase {
            Phase::Asking(menu) => menu.point(cell),
            Phase::Choosing => drop(self.page.point(cell)),
            _ => {}
        }
    }

    fn click(&mut self, cell: Point, hall: &mut Hall) -> Option<Exit> {
        self.point(cell, hall);
        match &self.phase {
            Phase::Asking(menu) => self.answer(menu.picked(), hall),
            Phase::Choosing => match self.page.click(cell)? {
                Spot::Back => return Some(Exit::Back),
                Spot::Row(_) | Spot::Button(_) => self.press(self.page.button, hall),
                Spot::Tab(_) | Spot::Link(_) => {}
            },
            _ => {}
        }
        None
    }

    fn moves_on(&mut self, hall: &mut Hall) -> Option<Exit> {
        match &self.phase {
            &Phase::Listing(ref cards, is_wanted) => {
                self.cards = cards.take()?;
                let cursor = self.page.cursor.min(self.cards.len().saturating_sub(1));
                (self.page, self.phase) = (Page::new(self.cards.len(), &BUTTONS), Phase::Choosing);
                self.page.cursor = cursor;
                if is_wanted {
                    self.press(self.page.button, hall);
                }
            }
            Phase::Deleting(deleted) => self.list_again(deleted.take()?.err(), hall),
            Phase::Loading(loaded) => match loaded.take()? {
                Ok((run, session)) => {
                    return Some(Exit::afresh(Play::continued(run, session, hall)));
                }
                Err(refusal) => self.list_again(Some(refusal), hall),
            },
            Phase::Choosing | Phase::Asking(_) => {}
        }
        None
    }

    fn draw(&mut self, mut canvas: Canvas, hall: &Hall) {
        let lang = canvas.lang();
        let mut page = canvas.within(Page::area(&canvas));
        let area = page.area();
        self.page.draw_title(&mut page, CONTINUE, Color::ACCENT);
        if !self.cards.is_empty() {
            self.draw_cards(&mut page, hall);
        } else if matches!(self.phase, Phase::Choosing) {
            let none = Text::new(
                "No saved games. A game that you leave waits here.",
                "저장된 게임이 없습니다. 하다 만 게임은 여기에서 기다립니다.",
            );
            page.print_centered(area.height / 2 - 1, none, Color::DIM);
        }
        let refusal = self.refusal.iter().flat_map(|refusal| wrap(refusal.get(lang), area.width));
        for (y, line) in (area.height - 3..area.height).zip(refusal) {
            page.print_centered(y, line, Color::WARNING);
        }
        if let (Phase::Asking(menu), Some(card)) = (&self.phase, self.chosen()) {
            const INSIDE: Size = Size::new(44, 5);
            canvas.veil();
            let question = Text::new("Delete this game for good?", "이 게임을 영영 지울까요?");
            let mut inside = dialog(&mut canvas, &question, Color::DANGER, INSIDE);
            for (y, line) in (0..).zip([name_of(card, hall), progress(card, hall)]) {
                inside.print_centered(y, cut(line.get(lang), INSIDE.width), Color::TEXT);
            }
            menu.draw(&mut inside, 3);
        }
    }

    fn key_bar(&self, _: &Hall) -> KeyBar {
        let bar = KeyBar::default();
        let bar = match (&self.phase, self.page.button) {
            (Phase::Asking(_), _) => bar
                .with(&[Key::Left, Key::Right], Text::new("Choose", "고르기"))
                .with(&[Key::Enter], Text::new("Confirm", "확인")),
            _ if self.cards.is_empty() => bar,
            (_, button) => bar
                .with(&[Key::Up, Key::Down], Text::new("Game", "게임"))
                .with(&[Key::Delete], DELETE)
                .with(&[Key::Enter], BUTTONS[button].clone()),
        };
        bar.with(&[Key::Escape], Text::new("Back", "뒤로"))
    }
}
