//! One square room, printed four ways.

fn main() {
    room("#", " ");
    room("##", "  ");
    room("■", "  ");
    room("벽", "  ");
}

fn room(wall: &str, floor: &str) {
    println!("{}", wall.repeat(4));
    for _ in 0..2 {
        println!("{wall}{}{wall}", floor.repeat(2));
    }
    println!("{}\n", wall.repeat(4));
}
