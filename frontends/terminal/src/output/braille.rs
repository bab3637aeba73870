//! Pictures in braille, whose characters are grids of two dots by four.

use oraksil_engine::{Bitmap, Color, Mark, Picture, Pixel, Point, Rect, Size, Sprite};

const CELL: Size = Size::new(2, 4);
const BLANK: u32 = 0x2800;

/// The bit of each dot of a cell, by row and column.
const BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// The dots of one cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Dots(u8);

impl Dots {
    pub(super) fn of(braille: char) -> Option<Self> {
        u32::from(braille).checked_sub(BLANK)?.try_into().ok().map(Self)
    }

    pub(super) fn braille(self) -> char {
        char::from_u32(BLANK + u32::from(self.0)).filter(|_| self.0 != 0).unwrap_or(' ')
    }

    /// The ASCII character with its ink most nearly in the same places.
    pub(super) fn ascii(self) -> char {
        let has = |row: usize| self.0 & (BITS[row][0] | BITS[row][1]) != 0;
        match (has(0) || has(1), has(2) || has(3), self.0.count_ones()) {
            (false, false, _) => ' ',
            (true, false, 1) => '\'',
            (true, false, _) if has(0) => '"',
            (false, true, 1) => '.',
            (false, true, 2) if has(3) => '_',
            (false, true, 3..) => 'o',
            (true, false, _) | (false, true, _) => '-',
            // Two thin strokes, such as open jaws.
            (true, true, 3 | 4) if (0..3).all(|row| has(row) != has(row + 1)) => '=',
            (true, true, ..=3) => ':',
            (true, true, _) => '#',
        }
    }
}

/// A picture, scaled to the cells of its area.
pub(super) struct Raster {
    area: Rect,
    cells: Vec<(Dots, Color)>,
    pixels_a_dot: i32,
    /// Where the scene lies among the dots of the area.
    scene: Rect,
}

impl Raster {
    pub(super) fn new(area: Rect, picture: &Picture) -> Self {
        let room = Size::new(area.width.max(1), area.height.max(1));
        let Size { width, height } = picture.size();
        let across = ceil(width, room.width * CELL.width);
        let pixels_a_dot = across.max(ceil(height, room.height * CELL.height)).max(1);
        let dots = Size::new(ceil(width, pixels_a_dot), ceil(height, pixels_a_dot));
        // Centred by whole cells, so that a game can tell where the cells' borders fall.
        let left = (room.width - ceil(dots.width, CELL.width)) / 2 * CELL.width;
        let top = (room.height - ceil(dots.height, CELL.height)) / 2 * CELL.height;
        let scene = Rect::at(Point::new(left, top), dots);
        let cells = vec![(Dots(0), Color::TEXT); (room.width * room.height) as usize];
        let mut raster = Self { area, cells, pixels_a_dot, scene };
        for mark in picture.marks() {
            match *mark {
                Mark::Rect(rect, color) => raster.rect(rect, color),
                Mark::Sprite(corner, sprite, ink) => raster.sprite(corner, sprite, ink),
                // With one colour to a cell, a backdrop would swallow what stands before it.
                _ => {}
            }
        }
        raster
    }

    /// The dots and their colour in a cell of the frame that is inside the area.
    pub(super) fn cell(&self, at: Point) -> (Dots, Color) {
        let at = at - self.area.corner();
        self.cells[(at.y * self.area.width + at.x) as usize]
    }

    fn to_dots(&self, pixels: i32) -> i32 {
        (pixels + self.pixels_a_dot / 2).div_euclid(self.pixels_a_dot)
    }

    fn rect(&mut self, rect: Rect, color: Color) {
        if rect.width <= 0 || rect.height <= 0 {
            return;
        }
        let (x, y) = (self.to_dots(rect.x), self.to_dots(rect.y));
        let (right, bottom) = (self.to_dots(rect.right()), self.to_dots(rect.bottom()));
        let dots = Rect::new(x, y, (right - x).max(1), (bottom - y).max(1));
        let visible = dots.overlap(Rect::at(Point::default(), self.scene.size()));
        for dot in visible.unwrap_or_default().points() {
            self.set(dot, Some(color));
        }
    }

    fn sprite(&mut self, corner: Point, sprite: &Sprite, ink: Color) {
        let pixels = sprite.size();
        let wanted =
            Size::new(self.to_dots(pixels.width).max(1), self.to_dots(pixels.height).max(1));
        let small = sprite.small.filter(|small| (small.size().width - wanted.width).abs() <= 1);
        let (art, size) = small.map_or((sprite.large, wanted), |small| (small, small.size()));
        let has_palette = small.is_some() || sprite.small.is_none();
        // It is placed by its feet, so that rounding never lifts it off the ground.
        let top = self.to_dots(corner.y + pixels.height) - size.height;
        let corner = Point::new(self.to_dots(corner.x), top);
        for dot in Rect::at(Point::default(), size).points() {
            match sample(&art, dot, size) {
                None => {}
                Some(Pixel::Hole) => self.set(corner + dot, None),
                Some(Pixel::Own(color)) if has_palette => self.set(corner + dot, Some(color)),
                Some(_) => self.set(corner + dot, Some(ink)),
            }
        }
    }

    fn set(&mut self, dot: Point, color: Option<Color>) {
        let dot = dot + self.scene.corner();
        if !self.scene.contains(dot) {
            return;
        }
        let bit = BITS[(dot.y % CELL.height) as usize][(dot.x % CELL.width) as usize];
        let index = dot.y / CELL.height * self.area.width + dot.x / CELL.width;
        let (Dots(dots), ink) = &mut self.cells[index as usize];
        match color {
            Some(color) => (*dots, *ink) = (*dots | bit, color),
            None => *dots &= !bit,
        }
    }
}

/// What one dot shows of art that is scaled to `size`: something if half its pixels do, and
/// a hole if they include one, since an eye matters more than its size.
fn sample(art: &Bitmap, dot: Point, size: Size) -> Option<Pixel> {
    let Size { width, height } = art.size();
    let (x, y) = (dot.x * width / size.width, dot.y * height / size.height);
    let (right, bottom) = ((dot.x + 1) * width / size.width, (dot.y + 1) * height / size.height);
    let patch = Rect::new(x, y, (right - x).max(1), (bottom - y).max(1));
    let (mut shown, mut count) = (None, 0);
    for pixel in patch.points().filter_map(|point| art.pixel(point)) {
        count += 1;
        if shown.is_none() || pixel == Pixel::Hole {
            shown = Some(pixel);
        }
    }
    shown.filter(|_| 2 * count >= patch.width * patch.height)
}

fn ceil(dividend: i32, divisor: i32) -> i32 {
    (dividend + divisor - 1) / divisor
}

#[cfg(test)]
mod tests {
    use super::*;

    static FLAG: Sprite =
        Sprite::new(Bitmap::new(&["########"; 8]), 1).small(Bitmap::new(&["##", "#."]));

    fn shown(columns: i32, rows: i32, draw: impl Fn(&mut Picture)) -> String {
        let mut picture = Picture::new(Size::new(16, 16), Color::BACKGROUND);
        draw(&mut picture);
        let area = Rect::new(3, 5, columns, rows);
        let raster = Raster::new(area, &picture);
        area.points().map(|at| raster.cell(at).0.braille()).collect()
    }

    #[test]
    fn a_thin_line_shows_at_any_scale_and_is_cut_at_the_edge() {
        assert_eq!(shown(2, 1, |p| p.rect(Rect::new(-50, 12, 100, 1), Color::TEXT)), "⣀⣀");
    }

    #[test]
    fn in_ascii_the_gap_between_two_strokes_stays_open() {
        assert_eq!(
            ['⣿', '⠭', '⠍', '⠅'].map(|c| Dots::of(c).unwrap().ascii()),
            ['#', '=', '=', ':']
        );
    }

    #[test]
    fn small_art_is_used_only_near_its_own_size() {
        assert_eq!(shown(2, 1, |p| p.sprite((0, 0), &FLAG, Color::TEXT)), "⠋ ");
        assert_eq!(shown(4, 2, |p| p.sprite((0, 0), &FLAG, Color::TEXT)), "⣿⣿      ");
    }
}
