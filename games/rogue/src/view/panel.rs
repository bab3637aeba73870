//! The words under the map, the menus over it, and the page of earlier messages.

use oraksil_engine::{Canvas, Color, Point, Rect, Style, Text, width, wrap};

use crate::Action;
use crate::interface::{Dungeon, Entry, List, Question, Screen};
use crate::terrain::Terrain;
use crate::words::{Card, say, tell};
use crate::world::{Cause, Danger, Event, Lesson, Notice, World};

/// The rows that any card fits in.
const CARD_ROWS: i32 = 4;

pub(super) fn draw(dungeon: &Dungeon, pointer: Option<Point>, canvas: &mut Canvas) {
    let (world, lang, area) = (dungeon.world(), canvas.lang(), canvas.area());
    let is_plain = |at| {
        matches!(world.known_terrain(at), None | Some(Terrain::Floor | Terrain::Wall))
            && world.seen_monster_at(at).is_none()
            && world.known_tool_at(at).is_none()
            && world.hazard_at(at).is_none()
    };
    let card = match dungeon.screen() {
        Screen::Map | Screen::Log { .. } => {
            pointer.filter(|&at| !is_plain(at)).map(|at| Card::cell(world, at, lang))
        }
        Screen::Look(at) => Some(Card::cell(world, at, lang)),
        Screen::Aim { slot, at } => {
            let at = pointer.filter(|_| dungeon.needs_target(slot)).unwrap_or(at);
            Some(Card::aim(world, world.hero().pack[slot], at, lang))
        }
        Screen::Splash(way) => Some(Card::splash_aim(dungeon, way, lang)),
        Screen::AskToStay(_) => Some(Card::question(world, Question::Risk(Danger::Doomed), lang)),
        Screen::Ask(way, question) => Some(Card::before_move(world, way, question, lang)),
        Screen::Menu { list, cursor } => {
            let row = pointer.and_then(|at| dungeon.menu_row_at(list, at)).unwrap_or(cursor);
            Some(Card::entry(dungeon.entries(list)[row], lang))
        }
    };
    let taken = if card.is_some() { CARD_ROWS } else { 0 };
    if let Some(card) = card {
        draw_card(&card, &mut canvas.within(Rect { height: CARD_ROWS, ..area }));
    }
    log(world, 0, &mut canvas.within(Rect::new(0, taken, area.width, area.height - taken)));
}

fn draw_card(card: &Card, canvas: &mut Canvas) {
    canvas.fill(canvas.area(), Color::SURFACE);
    let (title, note) =
        if card.is_warning { (Color::DANGER, Color::DANGER) } else { (Color::ACCENT, Color::DIM) };
    let end = canvas.print((0, 0), &card.title, Style::new(title).bold());
    canvas.print((end + 2, 0), &card.note, note);
    let columns = canvas.area().width;
    for (y, line) in (1..).zip(card.body.iter().flat_map(|paragraph| wrap(paragraph, columns))) {
        canvas.print((0, y), line, Color::TEXT);
    }
}

/// Fills the canvas with the latest messages. Those of one input run on in a paragraph, and those of
/// earlier turns are dim.
fn log(world: &World, skipped: usize, canvas: &mut Canvas) {
    let (area, lang) = (canvas.area(), canvas.lang());
    let entries: Vec<(u32, Event)> = world.journal().log.iter().copied().collect();
    let shown = &entries[..entries.len().saturating_sub(skipped)];
    let mut inputs = shown.chunk_by(|a, b| a.0 == b.0).rev().peekable();
    let mut rows: Vec<Vec<(String, Color)>> = Vec::new();
    let mut is_cut = false;
    while let Some(latest) = inputs.next().filter(|_| rows.len() < area.height as usize) {
        let (input, first) = latest[0];
        let mut events: Vec<Event> = latest.iter().map(|&(_, event)| event).collect();
        // Inputs in a row that brought one and the same event make one paragraph.
        let is_alike = |entries: &&[(u32, Event)]| entries.iter().all(|entry| entry.1 == first);
        while let Some(earlier) = inputs.next_if(|it| is_alike(&latest) && is_alike(it)) {
            events.extend(earlier.iter().map(|&(_, event)| event));
        }
        // Advice goes last, where the blows of the same turn cannot push it out of sight.
        events.sort_by_key(
            |event| matches!(event, Event::Lesson(lesson) if !matches!(lesson, Lesson::Monster(_))),
        );
        let is_fresh = input >= world.journal().turn_input;
        let paragraph = |events: &[Event]| {
            let color = |event| if is_fresh { color_of(event) } else { Color::DIM };
            let sentences =
                events.chunk_by(Event::eq).map(|run| match (tell(run[0], lang), run.len()) {
                    (words, 1) => (words, color(run[0])),
                    (words, times) => (format!("{words} x{times}"), color(run[0])),
                });
            flow(sentences, area.width)
        };
        let mut lines = paragraph(&events);
        if rows.is_empty() && lines.len() > area.height as usize {
            events.retain(|&event| !is_on_screen(event));
            lines = paragraph(&events);
            is_cut = lines.len() > area.height as usize;
        }
        rows.splice(..0, lines);
    }
    let hidden = rows.len().saturating_sub(area.height as usize);
    if let Some(key) = canvas.key_for(Action::Log.name()).filter(|_| is_cut) {
        let more =
            say!(lang, "(More happened: {key} shows it all.)", "(앞부분은 {key} 키로 볼 수 있다.)");
        rows[hidden] = vec![(more, Color::DIM)];
    }
    for (y, row) in (0..).zip(&rows[hidden..]) {
        row.iter().fold(0, |x, (words, color)| canvas.print((x, y), words, *color) + 1);
    }
}

/// Whether the map and the sidebar tell it anyway, so that a crowded log can do without it.
fn is_on_screen(event: Event) -> bool {
    matches!(
        event,
        Event::SawMonster(_)
            | Event::SawTool(_)
            | Event::SawLandmark(_)
            | Event::Noticed(_)
            | Event::Missed(_)
            | Event::Dodged(_)
    )
}

/// Breaks coloured sentences into rows, each a list of pieces.
fn flow(
    sentences: impl Iterator<Item = (String, Color)>,
    columns: i32,
) -> Vec<Vec<(String, Color)>> {
    let (mut rows, mut used) = (Vec::<Vec<_>>::new(), columns);
    for (sentence, color) in sentences {
        for word in sentence.split(' ') {
            let needed = width(word) + 1;
            if used + needed > columns + 1 {
                rows.push(Vec::new());
                used = 0;
            }
            used += needed;
            rows.last_mut().into_iter().for_each(|row| row.push((word.to_owned(), color)));
        }
    }
    rows
}

fn color_of(event: Event) -> Color {
    match event {
        Event::Wounded(..) | Event::Stolen(_) => Color::DANGER,
        Event::Noticed(_)
        | Event::Deed(_)
        | Event::Onslaught(_)
        | Event::Menaced(_)
        | Event::Notice(Notice::IncenseLow) => Color::WARNING,
        Event::Killed(..)
        | Event::Healed(_)
        | Event::Notice(Notice::ImugiCrashed)
        | Event::Blessed(_)
        | Event::Harmed(_, Cause::Ambush, _) => Color::GOOD,
        Event::Lesson(Lesson::Monster(_)) | Event::Arrived(..) | Event::Ended(_) => Color::ACCENT,
        Event::Lesson(_) => Color::CYAN,
        _ => Color::TEXT,
    }
}

pub(super) fn history(world: &World, skipped: usize, canvas: &mut Canvas) {
    let area = canvas.area();
    canvas.panel(area, Color::SURFACE, Color::LINE);
    canvas.print_centered(
        0,
        Text::new(" Messages ", " 지난 기록 "),
        Style::new(Color::ACCENT).bold(),
    );
    log(world, skipped, &mut canvas.within(area.inset(2, 1)));
}

/// The keys' entry has an arrow, and the pointer's a band.
pub(super) fn menu(
    dungeon: &Dungeon,
    list: List,
    cursor: usize,
    pointer: Option<Point>,
    canvas: &mut Canvas,
) {
    let (entries, cells, lang) = (dungeon.entries(list), dungeon.menu_area(list), canvas.lang());
    let columns = cells.width * 2;
    let canvas = &mut canvas.within(Rect { x: cells.x * 2, width: columns, ..cells });
    canvas.panel(canvas.area(), Color::RAISED, Color::LINE);
    let title = match list {
        List::Main => Text::new(" Menu ", " 메뉴 "),
        List::Swap => Text::new(" Leave which? ", " 무엇을 두고 갈까? "),
        List::Shrine => Text::new(" Choose one charm ", " 보물 하나를 고르자 "),
        List::Gear => Text::new(" Weapon and charms ", " 무기와 보물 "),
    };
    canvas.print_centered(0, title, Style::new(Color::ACCENT).bold());
    if let Some(row) = pointer.and_then(|at| dungeon.menu_row_at(list, at)) {
        canvas.fill(Rect::new(1, row as i32 + 1, columns - 2, 1), Color::LINE);
    }
    for (y, &entry) in (1..).zip(&entries) {
        let is_chosen = y == cursor as i32 + 1;
        let style = if is_chosen { Style::new(Color::ACCENT).bold() } else { Color::TEXT.into() };
        canvas.print((1, y), if is_chosen { ">" } else { "" }, style);
        let (label, action) = match entry {
            Entry::Use(slot, tool) => (Some(&tool.row().label), Some(Action::Tool(slot as u8))),
            Entry::Leave(_, tool) => (Some(&tool.row().label), None),
            Entry::Accept(charm) | Entry::Worn(charm) => (Some(charm.row()), None),
            Entry::Wielded(weapon) => (Some(&weapon.row().label), None),
            Entry::Do(action) => (None, Some(action)),
            Entry::GoTo(Terrain::Stairs) => (None, Some(Action::Stairs)),
            _ => (None, None),
        };
        if let Some(label) = label {
            canvas.tile((3, y), label.look.tile(lang));
        }
        let indent = if label.is_some() { 6 } else { 3 };
        canvas.print((indent, y), Card::entry(entry, lang).title, style);
        if let Some(key) = action.and_then(|action| canvas.key_for(action.name())) {
            canvas.print_right((columns - 2, y), key.to_string(), Color::DIM);
        }
    }
}

#[cfg(test)]
mod tests {
    use oraksil_engine::{Frame, Key, Lang, Seed, Size};

    use super::*;
    use crate::tables::{Charm, Kind, Tool, Weapon};
    use crate::view::MAP;

    #[test]
    fn a_log_that_is_cut_short_says_where_the_rest_is() {
        let (world, keys) = (World::new(Seed(3), 1), [("log", Key::Char('v'))]);
        for (rows, is_cut) in [(2, true), (4, false)] {
            let mut frame = Frame::new(Size::new(MAP.width, rows));
            log(&world, 0, &mut frame.canvas(Lang::English).with_keys(&keys));
            assert_eq!(frame.to_string().contains("V shows it all"), is_cut, "{frame}");
        }
    }

    #[test]
    fn a_repeated_message_is_told_once_with_a_count() {
        let mut world = serde_json::to_value(World::new(Seed(3), 1)).unwrap();
        let (choke, miss) = (Event::Wounded(Cause::Gas, 1), Event::Dodged(Kind::Rat));
        let events = [(1, miss), (1, miss), (1, choke), (2, choke), (3, choke), (4, choke)];
        world["journal"]["log"] = serde_json::to_value(events).unwrap();
        let mut frame = Frame::new(Size::new(MAP.width, 2));
        log(&serde_json::from_value(world).unwrap(), 0, &mut frame.canvas(Lang::English));
        assert_eq!(
            frame.to_string().lines().map(str::trim).collect::<Vec<_>>(),
            ["The rat misses. x2 You choke (-1).", "You choke (-1). x3"]
        );
    }

    #[test]
    fn every_card_fits_under_the_map() {
        let world = World::new(Seed(0), 1);
        for lang in [Lang::English, Lang::Korean] {
            let tools = Tool::ALL.iter().map(|&tool| Entry::SwapFor(tool));
            let entries = tools.chain(Charm::ALL.iter().map(|&charm| Entry::Worn(charm)));
            let weapons = Weapon::ALL.iter().map(|&weapon| Question::Wield(weapon));
            let cards = entries.map(|entry| Card::entry(entry, lang));
            for card in cards.chain(weapons.map(|question| Card::question(&world, question, lang)))
            {
                let mut frame = Frame::new(Size::new(MAP.width, CARD_ROWS));
                draw_card(&card, &mut frame.canvas(lang));
                assert!(!frame.overflowed(), "{frame}");
            }
            // A monster's rule has one row, above the two rows of odds.
            for kind in Kind::ALL {
                assert!(width(kind.row().label.rule.get(lang)) <= MAP.width, "{kind:?} {lang:?}");
            }
        }
    }
}
