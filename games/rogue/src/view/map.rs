//! The map, in layers: ground, things, air, marks, creatures, and last the effects and the cursor.

use oraksil_engine::{Canvas, Color, Lang, Millis, Motion, Point, Tile};

use crate::art::{Look, ground};
use crate::interface::{Dungeon, Question, Screen};
use crate::terrain::{Air, Terrain};
use crate::words::ground::{air_label, label};
use crate::world::{Condition, Danger, Ending, Flash, Mood, World};

/// An effect shows at full strength for this long, and at half for as long again.
const FLASH: Millis = Millis(110);
const GEYSER_STEP: Millis = Millis(60);
/// How much of its colour a thing keeps in memory, in percent.
const REMEMBERED: u8 = 65;

pub(super) fn draw(dungeon: &Dungeon, pointer: Option<Point>, canvas: &mut Canvas) {
    let (world, lang) = (dungeon.world(), canvas.lang());
    for at in world.memory().find(|known| known.is_some()) {
        put(canvas, at, ground_tile(world, at, lang));
    }
    let things = world.known_tools().map(|(at, tool)| (at, tool.row().label.look));
    for (at, look) in things.filter(|&(at, _)| world.seen_air(at) == Air::Clear) {
        put(canvas, at, look.tile(lang));
    }
    for &(at, kind) in world.sleepers() {
        put(canvas, at, kind.row().label.look.faded(lang, REMEMBERED));
    }
    for (at, _) in world.seen_marks() {
        put(canvas, at, ground::MARK.tile(lang).on(Color::DANGER.faded(35)));
    }
    for monster in world.seen_monsters() {
        let look = monster.kind.row().label.look;
        let tile = match monster.mood() {
            Mood::WindingUp => look.in_ink(lang, Color::BACKGROUND).on(Color::WARNING),
            Mood::Hunting | Mood::Searching => look.tile(lang).on(Color::DANGER.faded(22)),
            Mood::Asleep | Mood::Stunned => look.faded(lang, 70),
            Mood::Wandering | Mood::Fleeing => look.tile(lang),
        };
        put(canvas, monster.body.at, tile);
    }
    put(canvas, world.hero().body.at, hero_tile(world, lang));
    effects(dungeon, canvas);
    overlay(dungeon, pointer, canvas);
}

fn put(canvas: &mut Canvas, at: Point, tile: Tile) {
    canvas.tile((at.x * 2, at.y), tile);
}

pub(super) fn wall(color: Color, is_lit: bool) -> Tile {
    let (ink, paper) = if is_lit { (100, 45) } else { (45, 17) };
    ground::WALL.in_ink(Lang::English, color.faded(ink)).on(color.faded(paper))
}

fn ground_tile(world: &World, at: Point, lang: Lang) -> Tile {
    let (terrain, is_lit) =
        (world.known_terrain(at).unwrap_or(Terrain::Wall), world.is_visible(at));
    if let Some(air) = air_label(world.seen_air(at)) {
        // A trap stays in sight under any cloud.
        let look = if terrain.is_safe() { air.look } else { label(terrain).look };
        return look.tile(lang).on(air.look.color.faded(28));
    }
    let look = label(terrain).look;
    match (terrain, is_lit) {
        (Terrain::Wall, _) => wall(world.region().row().walls, is_lit),
        (Terrain::Water, true) => look.tile(lang).on(Color::BLUE.faded(18)),
        (Terrain::Water, false) => look.faded(lang, REMEMBERED).on(Color::BLUE.faded(10)),
        (Terrain::Chasm, _) => look.faded(lang, if is_lit { 100 } else { REMEMBERED }),
        _ if terrain.is_landmark() => look.tile(lang).on(look.color.faded(22)),
        (_, true) => look.tile(lang).on(Color::SURFACE),
        (_, false) => look.faded(lang, REMEMBERED),
    }
}

fn hero_tile(world: &World, lang: Lang) -> Tile {
    let body = &world.hero().body;
    if !body.is_alive() || world.sure_harm_at(body.at) > 0 {
        ground::HERO.in_ink(lang, Color::BACKGROUND).on(Color::DANGER)
    } else if body.is(Condition::Hidden) {
        ground::HERO.in_ink(lang, Color::BACKGROUND).on(Color::DIM)
    } else {
        ground::HERO.in_ink(lang, Color::BACKGROUND).on(Color::ACCENT)
    }
}

/// Whatever is uppermost on a cell, to draw again on another colour.
fn look_at(world: &World, at: Point) -> Option<&'static Look> {
    let monster = world.seen_monster_at(at).map(|monster| &monster.kind.row().label);
    let tool = || world.known_tool_at(at).map(|tool| &tool.row().label);
    let is_pitfall = world.known_terrain(at).is_some_and(Terrain::is_pitfall);
    let air = air_label(world.seen_air(at)).filter(|_| !is_pitfall);
    let label = monster.or(air).or_else(tool);
    let label = label.or_else(|| world.known_terrain(at).map(self::label));
    if at == world.hero().body.at { Some(&ground::HERO) } else { label.map(|label| label.look) }
}

fn tint(world: &World, at: Point, paper: Color, canvas: &mut Canvas) {
    if let Some(look) = look_at(world, at).filter(|_| at != world.hero().body.at) {
        put(canvas, at, look.tile(canvas.lang()).on(paper));
    }
}

fn highlight(world: &World, at: Point, paper: Color, canvas: &mut Canvas) {
    let look = look_at(world, at).unwrap_or(&ground::FLOOR);
    put(canvas, at, look.in_ink(canvas.lang(), Color::BACKGROUND).on(paper));
}

fn effects(dungeon: &Dungeon, canvas: &mut Canvas) {
    let (world, start) = (dungeon.world(), dungeon.input_time());
    let (age, flashes) = (canvas.now() - start, &world.journal().flashes);
    if canvas.motion() == Motion::Reduced {
        return;
    }
    if world.ending() == Some(Ending::Won) {
        return geyser(world, start, canvas);
    }
    if flashes.is_empty() || age >= FLASH * 2 {
        return;
    }
    canvas.redraw_at(start + age.next_multiple(FLASH));
    for &(at, flash) in flashes {
        let color = match flash {
            Flash::Hit => Color::TEXT,
            Flash::Hurt => Color::DANGER,
            Flash::Blast => Color::ORANGE,
            Flash::Water => Color::CYAN,
            Flash::Magic => Color::PURPLE,
            Flash::Trail => Color::ACCENT,
        };
        match flash {
            Flash::Trail => tint(world, at, color.faded(if age < FLASH { 30 } else { 15 }), canvas),
            _ if age < FLASH || flash == Flash::Hurt => highlight(world, at, color, canvas),
            _ => tint(world, at, color.faded(35), canvas),
        }
    }
}

/// Hot water wells out from the hero until it fills the level.
fn geyser(world: &World, start: Millis, canvas: &mut Canvas) {
    let (age, center) = (canvas.now() - start, world.hero().body.at);
    let radius = (age.0 / GEYSER_STEP.0).min(40) as i32;
    if radius < 40 {
        canvas.redraw_at(start + age.next_multiple(GEYSER_STEP));
    }
    for at in world.memory().find(|known| known.is_some_and(|terrain| terrain != Terrain::Wall)) {
        let depth = radius - crate::grid::distance(at, center);
        if depth >= 0 && at != center {
            let look = if depth < 2 { &ground::STEAM } else { &ground::WATER };
            put(canvas, at, look.in_ink(canvas.lang(), Color::TEXT).on(Color::CYAN.faded(45)));
        }
    }
}

/// The cursor, and the preview of what is being aimed.
fn overlay(dungeon: &Dungeon, pointer: Option<Point>, canvas: &mut Canvas) {
    let (world, here) = (dungeon.world(), dungeon.world().hero().body.at);
    let (cells, cursor) = match dungeon.screen() {
        Screen::Look(at) => (Vec::new(), Some(at)),
        Screen::Aim { slot, at } => {
            let (tool, at) = (
                world.hero().pack[slot],
                pointer.filter(|_| dungeon.needs_target(slot)).unwrap_or(at),
            );
            let cells =
                if world.can_target(tool, at) { world.tool_preview(tool, at) } else { Vec::new() };
            (cells, Some(at))
        }
        Screen::Splash(way) => {
            let (cells, flight) = world.splash_preview(way);
            (cells, flight.map(|flight| flight.to))
        }
        Screen::Ask(way, Question::Risk(Danger::Spill)) => {
            (world.kick_preview(here + way.step(), way), Some(here + way.step()))
        }
        Screen::Ask(way, _) => (Vec::new(), Some(here + way.step())),
        // The pointer only tints a cell, so that the picture under it can still be made out.
        Screen::Map => {
            return pointer
                .into_iter()
                .for_each(|at| tint(world, at, Color::CYAN.faded(40), canvas));
        }
        Screen::AskToStay(_) | Screen::Menu { .. } | Screen::Log { .. } => return,
    };
    let paper = Color::CYAN.faded(30);
    for at in cells {
        if look_at(world, at).is_some_and(|look| std::ptr::eq(look, &raw const ground::FLOOR)) {
            put(canvas, at, ground::AIM.tile(canvas.lang()).on(paper));
        } else {
            tint(world, at, paper, canvas);
        }
    }
    if let Some(at) = cursor {
        highlight(world, at, Color::CYAN, canvas);
    }
}
