//! The words under the map: a card on whatever is in hand, over the latest messages.

use oraksil_engine::{Canvas, Color, Point, Rect, Style, wrap};

use super::log;
use crate::interface::{Dungeon, Question, Screen};
use crate::terrain::Terrain;
use crate::words::Card;
use crate::world::Danger;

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
    log::draw(world, 0, &mut canvas.within(Rect::new(0, taken, area.width, area.height - taken)));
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

#[cfg(test)]
mod tests {
    use oraksil_engine::{Frame, Lang, Seed, Size, width};

    use super::*;
    use crate::interface::Entry;
    use crate::tables::{Charm, Kind, Tool, Weapon};
    use crate::view::MAP;
    use crate::world::World;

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
