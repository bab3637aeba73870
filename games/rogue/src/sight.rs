//! Field of view by symmetric shadowcasting, after Albert Ford's article of that name: one floor
//! cell sees another exactly when that one sees it.

use oraksil_engine::Point;

use crate::grid::Direction;

/// Calls `reveal` for each cell that can be seen from `eye`, up to `range` rows away.
pub(crate) fn cast(
    eye: Point,
    range: i32,
    is_opaque: impl Fn(Point) -> bool,
    mut reveal: impl FnMut(Point),
) {
    reveal(eye);
    let mut sectors = Vec::new();
    for direction in Direction::ALL {
        let ahead = direction.step();
        sectors.push((1, Slope { rise: -1, run: 1 }, Slope { rise: 1, run: 1 }));
        while let Some((depth, mut low, high)) = sectors.pop() {
            let mut after_wall = None;
            for column in low.rounded_up(depth)..=high.rounded_down(depth) {
                let offset = Point::new(
                    ahead.x * depth + ahead.y * column,
                    ahead.y * depth + ahead.x * column,
                );
                let is_wall = is_opaque(eye + offset);
                let is_centred =
                    column * low.run >= depth * low.rise && column * high.run <= depth * high.rise;
                if is_wall || is_centred {
                    reveal(eye + offset);
                }
                let edge = Slope { rise: 2 * column - 1, run: 2 * depth };
                match (after_wall, is_wall) {
                    (Some(true), false) => low = edge,
                    (Some(false), true) if depth < range => sectors.push((depth + 1, low, edge)),
                    _ => {}
                }
                after_wall = Some(is_wall);
            }
            if after_wall == Some(false) && depth < range {
                sectors.push((depth + 1, low, high));
            }
        }
    }
}

/// Columns for each row, as an exact fraction.
#[derive(Clone, Copy)]
struct Slope {
    rise: i32,
    run: i32,
}

impl Slope {
    /// Its column at a depth, with halves rounded up.
    fn rounded_up(self, depth: i32) -> i32 {
        (2 * depth * self.rise + self.run).div_euclid(2 * self.run)
    }

    /// Its column at a depth, with halves rounded down.
    fn rounded_down(self, depth: i32) -> i32 {
        -(self.run - 2 * depth * self.rise).div_euclid(2 * self.run)
    }
}

#[cfg(test)]
mod tests {
    use oraksil_engine::{Rng, Seed, Size};

    use super::*;
    use crate::grid::Grid;

    fn seen_from(eye: Point, walls: &Grid<bool>) -> Grid<bool> {
        let mut seen = Grid::new(walls.area().size(), false);
        cast(
            eye,
            99,
            |at| walls.get(at).unwrap_or(true),
            |at| {
                if walls.get(at).is_some() {
                    seen[at] = true;
                }
            },
        );
        seen
    }

    /// Each row is the map, then what the article's reference program sees of it.
    #[test]
    fn agrees_with_the_reference() {
        let vectors = [
            "########### 11111111111
             #@........# 11111111111
             #.........# 11111111111
             #.........# 11111111111
             #.........# 11111111111
             #.........# 11111111111
             ########### 11111111111",
            "########### 11111110000
             #.........# 11111100000
             #.........# 11110000000
             #@#.......# 11100000000
             #.........# 11110000000
             #.........# 11111100000
             ########### 11111110000",
            "########### 11111111111
             #.........# 11111111111
             #.........# 11111111000
             #@..#.....# 11111000000
             #.........# 11111111000
             #.........# 11111111111
             ########### 11111111111",
            "########### 11111111111
             #@........# 11111111111
             #.#.......# 11111111111
             #.........# 11100111111
             #.........# 11100001111
             #.........# 11110000011
             ########### 11110000000",
            "########### 11111000000
             #...#.....# 11111000000
             #..@#.....# 11111000000
             ####......# 11111100000
             #.........# 00001111000
             #.........# 00000111110
             ########### 00000111111",
            "########### 11111000000
             #...#.....# 11111000001
             #...#.....# 11111011111
             #.@.......# 11111111111
             #...#.....# 11111011111
             #...#.....# 11111000001
             ########### 11111000000",
            "########### 00000000000
             ######.#### 00000001000
             ######.#### 00000011000
             ######.#### 11111111111
             #....@....# 11111111111
             ########### 11111111111
             ########### 00000000000",
            "########### 11110000000
             #@.#......# 11110000000
             #.........# 11111100000
             #.#..#....# 11111101111
             #.........# 11001100011
             #......#..# 11101111000
             ########### 11100111000",
        ];
        for vector in vectors {
            let rows: Vec<&[u8]> = vector.lines().map(|row| row.trim().as_bytes()).collect();
            let sign = |at: Point| rows[at.y as usize][at.x as usize];
            let mut walls = Grid::new(Size::new(11, 7), false);
            walls.area().points().for_each(|at| walls[at] = sign(at) == b'#');
            let seen =
                seen_from(walls.area().points().find(|&at| sign(at) == b'@').unwrap(), &walls);
            for at in walls.area().points() {
                assert_eq!(seen[at], sign(at + Point::new(12, 0)) == b'1', "{at:?} of\n{vector}");
            }
        }
    }

    #[test]
    fn floors_see_each_other_or_neither_does() {
        let mut rng = Rng::new(Seed(1));
        for _ in 0..20 {
            let mut walls = Grid::new(Size::new(12, 10), false);
            walls.area().points().for_each(|at| walls[at] = rng.chance(1, 4));
            let views: Vec<_> =
                walls.find(|wall| !wall).map(|at| (at, seen_from(at, &walls))).collect();
            for (a, from_a) in &views {
                assert!(views.iter().all(|(b, from_b)| from_a[*b] == from_b[*a]));
            }
        }
    }
}
