//! A loop with no engine, drawn first by clearing the screen and then with two buffers.

use std::io::{Write, stdout};
use std::thread::sleep;
use std::time::{Duration, Instant};

const WIDTH: usize = 24;
const HEIGHT: usize = 10;
const CLEAR: &str = "\x1b[2J";

type Screen = [[&'static str; WIDTH]; HEIGHT];

fn main() {
    let cleared = run("1. Clear and redraw", redraw_all);
    let buffered = run("2. Two buffers", redraw_changes);
    println!("{CLEAR}\x1b[HCells written in the last frame: {cleared}, then {buffered}.");
}

fn run(caption: &str, show: fn(&Screen, &Screen) -> usize) -> usize {
    print!("{CLEAR}");
    let mut front = [[""; WIDTH]; HEIGHT];
    let (mut ball, mut written) = (0, 0);
    for _ in 0..40 {
        let frame_ends = Instant::now() + Duration::from_millis(80);
        // Input would be read here. Then logic:
        ball = ball % (WIDTH - 2) + 1;
        // Output:
        let back = draw(ball);
        written = show(&front, &back);
        front = back;
        println!("\x1b[{};1H{caption}", HEIGHT + 2);
        sleep(frame_ends.saturating_duration_since(Instant::now()));
    }
    written
}

fn draw(ball: usize) -> Screen {
    let mut screen = [["##"; WIDTH]; HEIGHT];
    for row in &mut screen[1..HEIGHT - 1] {
        row[1..WIDTH - 1].fill(" .");
    }
    screen[HEIGHT / 2][ball] = "()";
    screen
}

fn put(x: usize, y: usize, cell: &str) {
    print!("\x1b[{};{}H{cell}", y + 1, 2 * x + 1);
    stdout().flush().unwrap();
    let done = Instant::now() + Duration::from_micros(150);
    while Instant::now() < done {}
}

fn redraw_all(_front: &Screen, back: &Screen) -> usize {
    print!("{CLEAR}");
    for (y, row) in back.iter().enumerate() {
        for (x, cell) in row.iter().enumerate() {
            put(x, y, cell);
        }
    }
    WIDTH * HEIGHT
}

fn redraw_changes(front: &Screen, back: &Screen) -> usize {
    let mut written = 0;
    for (y, row) in back.iter().enumerate() {
        for (x, cell) in row.iter().enumerate() {
            if *cell != front[y][x] {
                put(x, y, cell);
                written += 1;
            }
        }
    }
    written
}
