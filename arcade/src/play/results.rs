//! The dialog that ends a game.

use oraksil_engine::{
    Canvas, Chart, Color, Cue, Merit, Picture, Point, Rect, Size, Status, Style, Summary, Text,
    text, wrap,
};

use super::Play;
use super::menus::Pick;
use crate::errands::Pending;
use crate::hall::Hall;
use crate::store::{Board, Origin, Placing, merit_text};
use crate::widgets::{Menu, cut, dialog};

const WIDE: i32 = 60;
const CHART_ROWS: i32 = 3;

pub(super) struct Results {
    pub(super) summary: Summary,
    pub(super) menu: Menu<Pick>,
    headline: Text,
    color: Color,
    caption: Text,
    origin: Origin,
    /// Where the game stands among the player's others, which is known once it is recorded.
    placing: Option<Placing>,
    recording: Pending<Placing>,
}

impl Results {
    pub(super) fn of(play: &Play, recording: Pending<Placing>, hall: &Hall) -> Self {
        let (session, origin) = (&play.session, play.keeper.run().origin());
        let summary = session.summary();
        let (usual, color) = match session.status() {
            Status::Won => (Text::new("You Win!", "성공!"), Color::GOOD),
            _ if summary.cheers => (Text::new("Game Over", "게임 오버"), Color::GOOD),
            Status::Lost | Status::Playing => (Text::new("Game Over", "게임 오버"), Color::DANGER),
        };
        let encore = session.encore().map(|_| (Pick::Encore, Text::new("Keep going", "계속하기")));
        let others = [
            (Pick::Restart, Text::new("Retry", "다시 하기")),
            (Pick::Watch, Text::new("Replay", "리플레이")),
            play.way_out(),
            (Pick::Quit, Text::new("Exit", "끝내기")),
        ];
        let occasion = match play.retry.raced().filter(|raced| raced.merit != Merit::Unranked) {
            Some(raced) => verdict(session.merit(), raced.merit),
            None => origin.text(session.seed()),
        };
        // The occasion tells of a daily or of practice already.
        let mode = Board::of(Origin::Fresh, session).name(&hall.cabinets);
        Self {
            headline: summary.headline.clone().unwrap_or(usual),
            summary,
            menu: Menu::row(encore.into_iter().chain(others).collect()),
            color,
            caption: Text::each(|lang| format!("{}, {}", mode.get(lang), occasion.get(lang))),
            origin,
            placing: None,
            recording,
        }
    }

    pub(super) fn catch_up(&mut self, hall: &mut Hall) {
        if let Some(placing) = self.recording.take() {
            if placing.is_record && placing.previous.is_some() {
                hall.sound.play(Cue::Milestone);
            }
            self.placing = Some(placing);
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let Summary { story, figures, chart, .. } = &self.summary;
        let columns = if figures.len() > 4 { 2 } else { 1 };
        let lang = canvas.lang();
        let story: Vec<_> = story.iter().flat_map(|text| wrap(text.get(lang), WIDE)).collect();
        let story_width = story.iter().map(|line| canvas.measure(line)).max().unwrap_or(0);
        let is_wide = columns > 1 || chart.is_some();
        let caption = cut(self.caption.get(lang), WIDE);
        let least = self.menu.size().width.max(canvas.measure(&caption));
        let width = least.max(if is_wide { WIDE } else { story_width });

        // Each part that is there has a blank row under it.
        let below = |top: i32, rows: i32| if rows > 0 { top + rows + 1 } else { top };
        let figure_rows = figures.len().div_ceil(columns) as i32;
        let figures_top = below(0, story.len() as i32);
        let chart_top = below(figures_top, figure_rows);
        let menu_top = below(chart_top, if chart.is_some() { CHART_ROWS + 1 } else { 0 });
        let mut inside = dialog(canvas, &self.headline, self.color, Size::new(width, menu_top + 4));

        for (y, line) in (0..).zip(story) {
            inside.print(((width - story_width) / 2, y), line, Color::TEXT);
        }
        let table_width = if columns > 1 { WIDE } else { WIDE / 2 };
        let table = Rect::new((width - table_width) / 2, figures_top, table_width, figure_rows);
        draw_figures(&mut inside.within(table), figures);
        if let Some(chart) = chart {
            draw_chart(
                &mut inside.within(Rect::new((width - WIDE) / 2, chart_top, WIDE, CHART_ROWS + 1)),
                chart,
            );
        }
        self.menu.draw(&mut inside, menu_top);
        inside.print_centered(menu_top + 2, caption, Color::DIM);
        if let Some(placing) = self.placing {
            draw_placing(&mut inside, menu_top + 3, placing, self.origin);
        }
    }
}

/// How a race has come out.
fn verdict(own: Merit, raced: Merit) -> Text {
    let to_beat = merit_text(raced);
    if own.beats(raced) {
        text!("ahead of the raced game ({to_beat})", "겨룬 기록({to_beat})을 넘었습니다")
    } else if own == raced {
        text!("level with the raced game ({to_beat})", "겨룬 기록({to_beat})과 같습니다")
    } else {
        text!("behind the raced game ({to_beat})", "겨룬 기록({to_beat})에 못 미쳤습니다")
    }
}

fn draw_placing(canvas: &mut Canvas, row: i32, placing: Placing, origin: Origin) {
    let bright = Style::new(Color::ACCENT).bold();
    match (placing.is_record, placing.text()) {
        (true, None) => {
            let first =
                Text::new("Your first record. Now beat it!", "첫 기록입니다. 이제 깨 보세요!");
            canvas.print_centered(row, first, Color::TEXT);
        }
        (true, Some(comparison)) => {
            let news = match origin {
                Origin::Practice => Text::new("New practice record!", "연습 신기록!"),
                _ => Text::new("New record!", "신기록!"),
            };
            let (news, comparison) = (news.get(canvas.lang()), comparison.get(canvas.lang()));
            canvas.print_centered(row, format!("{news} ({comparison})"), bright);
        }
        (false, Some(comparison)) => canvas.print_centered(row, comparison, Color::TEXT),
        (false, None) => {}
    }
}

fn draw_figures(canvas: &mut Canvas, figures: &[(Text, Text)]) {
    const GAP: i32 = 4;
    let Rect { width, height, .. } = canvas.area();
    let column_width = if figures.len() as i32 > height { (width - GAP) / 2 } else { width };
    for (index, (name, value)) in (0..).zip(figures) {
        let at = Point::new(index / height * (column_width + GAP), index % height);
        let color = if index == 0 { Color::ACCENT } else { Color::TEXT };
        canvas.print(at, name, Color::DIM);
        canvas.print_right(at + Point::new(column_width, 0), value, Style::new(color).bold());
    }
}

fn draw_chart(canvas: &mut Canvas, chart: &Chart) {
    // Six pixels to a column and twelve to a row is a window's own scale, and three to a braille dot.
    let area = Rect::new(0, 0, canvas.area().width, CHART_ROWS);
    let size = Size::new(area.width * 6, area.height * 12);
    let mut picture = Picture::new(size, Color::SURFACE);
    let count = chart.values.len() as i32;
    let highest = chart.values.iter().copied().max().unwrap_or(0).max(1);
    for (index, &value) in (0..).zip(&chart.values) {
        let [left, right] = [index, index + 1].map(|edge| size.width * edge / count);
        let gap = if right - left >= 9 { 3 } else { 0 };
        let height = (i64::from(size.height) * i64::from(value) / i64::from(highest)) as i32;
        picture
            .rect(Rect::new(left, size.height - height, right - left - gap, height), Color::CYAN);
    }
    canvas.picture(area, picture);
    canvas.print_centered(CHART_ROWS, &chart.caption, Color::DIM);
}
