//! Drawing the settings' pages, and noting what can be clicked.

use oraksil_engine::{Canvas, Color, Key, Rect, Size, Style, Text, wrap};

use super::{Page, Row, SettingsScreen, Target, preview};
use crate::hall::Hall;
use crate::settings::dial::VOLUME_STEP;
use crate::settings::keymap::{Binding, MOST_KEYS};
use crate::widgets::Nudge;

const WIDTH: i32 = 76;
const MOST_HEIGHT: i32 = 28;
/// From this height there is a blank row above the panel and under it.
const ROOMY_HEIGHT: i32 = 26;
const PANEL_TOP: i32 = 2;
const NOTE_ROWS: i32 = 2;

/// The room between a value's two arrows.
const VALUE_WIDTH: i32 = 17;
const KEY_WIDTH: i32 = 9;

const CHOSEN: Style = Style::new(Color::BACKGROUND).on(Color::ACCENT).bold();

impl SettingsScreen {
    pub(super) fn draw_page(&mut self, canvas: &mut Canvas, hall: &Hall) {
        let height = canvas.area().height.min(MOST_HEIGHT);
        let mut canvas = canvas.centered(Size::new(WIDTH, height));
        canvas.clickable(canvas.area());
        self.targets.clear();
        let gap = i32::from(height >= ROOMY_HEIGHT);
        self.draw_tabs(&mut canvas);

        let top = PANEL_TOP + gap;
        let panel = if self.page == Page::Keys {
            Rect::new(0, top, WIDTH, height - top - NOTE_ROWS - gap)
        } else {
            Rect::new(0, top, WIDTH - preview::WELL.width - 2, preview::WELL.height)
        };
        canvas.panel(panel, Color::SURFACE, Color::LINE);
        self.draw_rows(&mut canvas, panel, hall);

        let note = Rect::new(0, panel.bottom() + gap, WIDTH, NOTE_ROWS);
        let (words, color) = self.note(hall);
        for (y, line) in (note.y..note.bottom()).zip(wrap(words.get(self.lang), WIDTH - 2)) {
            canvas.print((2, y), line, color);
        }
        if self.page != Page::Keys {
            let well = Rect::at((panel.right() + 2, top).into(), preview::WELL);
            preview::draw_well(&mut canvas.within(well));
            let rest = Rect::new(0, note.bottom(), WIDTH, height - note.bottom());
            preview::draw_posters(&mut canvas.within(rest), &hall.cabinets);
        }
    }

    fn draw_tabs(&mut self, canvas: &mut Canvas) {
        const ROW: i32 = 1;
        canvas.print((2, ROW), Text::new("Settings", "설정"), Style::new(Color::PINK).bold());
        let mut left = 14;
        for page in self.pages() {
            let title = page.title();
            let title = title.get(self.lang);
            let (label, style) = match (page == self.page, self.cursor) {
                (true, 0) => (format!("< {title} >"), CHOSEN),
                (true, _) => (format!("[ {title} ]"), Style::new(Color::ACCENT).bold()),
                (false, _) => (format!("  {title}  "), Color::DIM.into()),
            };
            let right = canvas.print((left, ROW), label, style);
            self.targets.push((Rect::new(left, ROW, right - left, 1), Target::Page(page)));
            left = right + 1;
        }
        let left = canvas.print_right((WIDTH - 2, ROW), Text::new("Back", "뒤로"), Color::DIM);
        self.targets
            .push((Rect::new(left - 2, ROW, WIDTH - left + 2, 1), Target::Key(Key::Escape)));
    }

    /// Rows stand apart where there is room, and scroll where there is too little. The choice of a
    /// layout stays in view.
    fn draw_rows(&mut self, canvas: &mut Canvas, panel: Rect, hall: &Hall) {
        let rows = self.rows(hall);
        let (mut list, mut first) = (panel.inset(1, 1), 1);
        if self.page == Page::Keys {
            self.draw_row(canvas, Rect { height: 1, ..list }, (first, Row::Layout), hall);
            first += 1;
            // The blank row under it goes, if that saves scrolling.
            let taken = if (rows.len() - first) as i32 == list.height - 1 { 1 } else { 2 };
            list = Rect { y: list.y + taken, height: list.height - taken, ..list };
        }
        let (count, room) = (rows.len() - first, list.height as usize);
        let spacing = if 2 * count - 1 <= room { 2 } else { 1 };
        if let Some(place) = self.cursor.checked_sub(first) {
            self.scrolled = self.scrolled.clamp((place + 1).saturating_sub(room), place);
        }
        self.scrolled = self.scrolled.min(count.saturating_sub(room));
        let shown = first + self.scrolled..rows.len().min(first + self.scrolled + room);
        for (y, index) in (list.y..).step_by(spacing).zip(shown.clone()) {
            self.draw_row(canvas, Rect { y, height: 1, ..list }, (index, rows[index]), hall);
        }

        for (is_hidden, y, arrow, row) in [
            (self.scrolled > 0, list.y - 1, Key::Up, shown.start.saturating_sub(room).max(first)),
            (
                shown.end < rows.len(),
                list.bottom(),
                Key::Down,
                (shown.end + room).min(rows.len()) - 1,
            ),
        ] {
            if is_hidden {
                let more = format!(" {arrow} {} ", Text::new("more", "더 보기").get(self.lang));
                canvas.print((list.x + 2, y), more, Color::DIM);
                self.targets.push((Rect { y, height: 1, ..list }, Target::Reveal(row)));
            }
        }
    }

    fn draw_row(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        (index, row): (usize, Row),
        hall: &Hall,
    ) {
        let is_chosen = index == self.cursor;
        self.targets.push((area, Target::Row(index)));
        if is_chosen {
            canvas.fill(area, Color::RAISED);
            canvas.print((area.x + 1, area.y), ">", Style::new(Color::ACCENT).bold());
        }
        let settings = &hall.settings;
        let label = match row {
            Row::Dial(dial) => {
                let (shown, _) = dial.shown(settings.values);
                let value = self.draw_arrows(canvas, area, VALUE_WIDTH, index);
                match dial.volume(settings.values) {
                    Some(percent) => draw_volume(&mut canvas.within(value), percent, &shown),
                    None => draw_value(&mut canvas.within(value), &shown, is_chosen),
                }
                if settings.flagged.contains(&dial.name) {
                    canvas.print((value.x - 4, area.y), "*", Color::DIM);
                }
                dial.label.clone()
            }
            Row::Knob(knob) => {
                let value = self.draw_arrows(canvas, area, VALUE_WIDTH - 5, index);
                let knob = &self.knobs[knob];
                let shown = knob.shown(settings.handling.word(knob));
                draw_value(&mut canvas.within(value), &shown, is_chosen);
                knob.choice.label.clone()
            }
            Row::Layout => {
                let value = self.draw_arrows(canvas, area, MOST_KEYS as i32 * KEY_WIDTH - 4, index);
                draw_value(&mut canvas.within(value), &self.layout(hall).title, is_chosen);
                Text::new("Game", "게임")
            }
            Row::Binding(binding) => {
                self.draw_keys(canvas, area, (index, binding), hall);
                self.layout(hall).bindings[binding].label.clone()
            }
            Row::Tabs | Row::Reset => Text::new("Reset to defaults", "기본값으로 초기화"),
        };
        let style = match row {
            _ if is_chosen => Style::new(Color::TEXT).bold(),
            Row::Reset => Color::DIM.into(),
            _ => Color::TEXT.into(),
        };
        canvas.print((area.x + 3, area.y), label, style);
    }

    /// Draws two arrows at the end of a row, and returns the room between them.
    fn draw_arrows(&mut self, canvas: &mut Canvas, row: Rect, room: i32, index: usize) -> Rect {
        let value = Rect { x: row.right() - 3 - room, width: room, ..row };
        let color = if index == self.cursor { Color::ACCENT } else { Color::DIM };
        for (x, arrow, nudge) in
            [(value.x - 2, "<", Nudge::Left), (value.right() + 1, ">", Nudge::Right)]
        {
            canvas.print((x, row.y), arrow, color);
            self.targets.push((Rect { x: x - 1, width: 3, ..row }, Target::Arrow(index, nudge)));
        }
        value
    }

    fn draw_keys(
        &mut self,
        canvas: &mut Canvas,
        row: Rect,
        (index, binding): (usize, usize),
        hall: &Hall,
    ) {
        let Binding { keys, usual, .. } = &self.layout(hall).bindings[binding];
        let left = row.right() - MOST_KEYS as i32 * KEY_WIDTH;
        for place in 0..self.places(binding, hall) {
            let area = Rect { x: left + place as i32 * KEY_WIDTH, width: KEY_WIDTH - 1, ..row };
            self.targets.push((area, Target::Place(index, place)));
            let (name, style) = match keys.get(place) {
                Some(key) => (key.to_string().into(), Style::new(Color::ACCENT).bold()),
                None if place == 0 => {
                    (Text::new("none!", "없음!"), Style::new(Color::DANGER).bold())
                }
                None if index == self.cursor => (Text::new("add", "추가"), Color::DIM.into()),
                None => continue,
            };
            let mut cap = canvas.within(area);
            if index == self.cursor && place == self.slot(binding, hall).place {
                cap.fill(cap.area(), Color::ACCENT);
                cap.print_centered(0, name, CHOSEN);
            } else {
                cap.print_centered(0, name, style);
            }
        }
        if keys != usual {
            canvas.print((left - 2, row.y), "*", Color::DIM);
        }
    }

    /// What is said of the row that the cursor is on.
    fn note(&self, hall: &Hall) -> (Text, Color) {
        if let Some(remark) = &self.remark {
            return (remark.clone(), Color::WARNING);
        }
        let note = match self.row(hall) {
            Row::Tabs if self.page == Page::Handling => {
                Text::new("A change counts from the next game.", "바꾸면 다음 판부터 적용됩니다.")
            }
            Row::Tabs => Text::new("A change shows at once.", "바꾸면 바로 적용됩니다."),
            Row::Dial(dial) if hall.settings.flagged.contains(&dial.name) => Text::new(
                "* Set by a flag, for this run only. A change made here is kept.",
                "* 명령줄 옵션이 이번 실행에만 정한 값입니다. 여기서 바꾸면 저장됩니다.",
            ),
            Row::Dial(dial) => dial.shown(hall.settings.values).1,
            Row::Knob(knob) => {
                let when = Text::new("It counts from the next game.", "다음 판부터 적용됩니다.");
                let help = &self.knobs[knob].flag.help;
                Text::each(|lang| format!("{}. {}", help.get(lang), when.get(lang)))
            }
            Row::Layout => listed(&Text::new("Modes", "모드"), &self.layout(hall).modes),
            Row::Binding(binding) => {
                return note_on_keys(
                    &self.layout(hall).bindings[binding],
                    hall.settings.is_in_window,
                );
            }
            Row::Reset => {
                Text::new("Only what is on this page.", "이 페이지의 설정만 초기화합니다.")
            }
        };
        (note, Color::DIM)
    }
}

fn note_on_keys(binding: &Binding, may_have_a_gamepad: bool) -> (Text, Color) {
    let warning = match binding.keys[..] {
        [] => Text::new("This action has no key.", "이 동작에는 키가 없습니다."),
        [Key::Shift] => Text::new(
            "Most terminals do not report Shift: give this action another key too.",
            "Shift를 알려 주지 않는 터미널이 많습니다. 다른 키도 하나 더하세요.",
        ),
        _ if binding.keys == binding.usual => {
            let note = Text::new(
                "The key bar shows the first key.",
                "맨 아래 안내에는 첫 번째 키가 나옵니다.",
            );
            return (note, Color::DIM);
        }
        _ => {
            let usual: Vec<_> = binding.usual.iter().map(|key| key.to_string().into()).collect();
            let note = listed(&Text::new("* Changed from", "* 원래 키"), &usual);
            let has_lost_one = binding.usual.iter().any(|key| !binding.keys.contains(key));
            if !(may_have_a_gamepad && has_lost_one) {
                return (note, Color::DIM);
            }
            let advice = Text::new(
                "A gamepad's button does not move along: choose \"add\" and press it.",
                "게임패드 버튼은 따라오지 않으니 \"추가\"를 고르고 그 버튼을 누르세요.",
            );
            let note = Text::each(|lang| format!("{}. {}", note.get(lang), advice.get(lang)));
            return (note, Color::DIM);
        }
    };
    (warning, Color::WARNING)
}

fn listed(heading: &Text, items: &[Text]) -> Text {
    Text::each(|lang| {
        let items: Vec<_> = items.iter().map(|item| item.get(lang)).collect();
        format!("{}: {}", heading.get(lang), items.join(", "))
    })
}

fn draw_value(canvas: &mut Canvas, value: &Text, is_chosen: bool) {
    let style = Style::new(Color::ACCENT);
    canvas.print_centered(0, value, if is_chosen { style.bold() } else { style });
}

fn draw_volume(canvas: &mut Canvas, percent: u8, shown: &Text) {
    canvas.print((0, 0), ".".repeat(usize::from(100 / VOLUME_STEP)), Color::DIM);
    canvas.fill(Rect::new(0, 0, percent.div_ceil(VOLUME_STEP).into(), 1), Color::ACCENT);
    canvas.print_right((canvas.area().width - 1, 0), shown, Color::ACCENT);
}
