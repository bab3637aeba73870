//! The mode `classic`: its steps, and the maps that people type.

use oraksil_engine::{Cabinet, Canvas, Frame, Lang, Problem, Replay, Seed, Session};
use oraksil_rogue::Rogue;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn play(rules: &str, inputs: &str) -> Session {
    let lines = inputs.split_whitespace().flat_map(|input| ["\n0 ", input]).collect::<String>();
    let text = format!(r#"{{"format":1,"game":"rogue","mode":"classic","seed":0{rules}}}{lines}"#);
    Replay::parse(&text, &[Cabinet::of::<Rogue>()]).unwrap().play()
}

fn place_and_turns(session: &Session) -> [u64; 3] {
    ["x", "y", "turns"].map(|key| session.outcome().get(key).unwrap().as_u64().unwrap())
}

fn load(map: &str) -> Result<Session, Problem> {
    Ok(Cabinet::of::<Rogue>().mode("classic")?.with("map", map)?.start(Seed(0)))
}

fn screen(session: &Session) -> Vec<String> {
    let mut frame = Frame::new(Canvas::GAME_SIZE);
    session.draw(&mut frame.canvas(Lang::English));
    assert!(!frame.overflowed());
    let text = frame.to_string();
    text.lines().map(str::trim).filter(|row| !row.is_empty()).map(str::to_owned).collect()
}

#[test]
fn the_first_room_is_five_by_five_with_the_player_in_the_middle() {
    let rows = ["##########", "## . . .##", "## .@  .##", "## . . .##", "##########"];
    assert_eq!(screen(&play("", ""))[..5], rows);
    assert!(screen(&play("", ""))[6].contains("no goal"));
}

#[test]
fn a_saved_room_loads_as_it_was() {
    let saved = serde_json::to_string(play("", "left up").game::<Rogue>().unwrap()).unwrap();
    let loaded: Rogue = serde_json::from_str(&saved).unwrap();
    assert_eq!(serde_json::to_string(&loaded).unwrap(), saved);
}

#[test]
fn a_press_is_one_step_and_walls_stop_it() {
    assert_eq!(place_and_turns(&play("", "left left left up up")), [1, 1, 2]);
    assert_eq!(place_and_turns(&play("", "+right -right -down wait explore")), [3, 2, 2]);
}

#[test]
fn the_edge_of_a_map_without_walls_stops_the_player() {
    let open = r#","map":["@.",".."]"#;
    assert_eq!(place_and_turns(&play(open, "left up")), [0, 0, 0]);
    assert_eq!(place_and_turns(&play(open, "right right down down")), [1, 1, 2]);
}

#[test]
fn a_large_map_scrolls_with_the_player() {
    let map = format!(r#","map":["@{}#"]"#, ".".repeat(98));
    assert!(screen(&play(&map, ""))[0].starts_with('@'));
    assert!(screen(&play(&map, &"right ".repeat(200)))[0].ends_with("@ ##"));
}

#[test]
fn every_spelling_is_the_same_map_and_a_replay_carries_it() {
    for spelling in [
        "1111\n0201",
        "\r\n 1 1 1 1 \r\n\r\n0\t2\t0\t1\r\n",
        "1;1;1;1\r0;2;0;1\r",
        "■■■■\n□♨\u{fe0f}□■\n",
        "####\n.@.#",
        "```c\n１１１１\n０２０１\n```\n",
        "  ~~~\n  ####\n  .@.#\n  ~~~",
        "{1,1,1,1},\n{0,2,0,1},",
        "#define W 4\nint map[2][W] = { // 0 = floor\n{1,1,1,1}, /* a\nb */\n{0,2,\n0,1,},\n};",
        "int map[2][4] = {{1,1,1,1},{0,2,0,1}};",
        "int map[2][4] = {1,1,1,1,0,2,0,1};",
        "int map[] = {\n1,1,1,1,\n0,2,0,1\n};",
        "int[,] map = new int[2,4] {{1,1,1,1},{0,2,0,1}};",
        "char map[2][5] = {\n\"####\",\n\".@.#\"\n};",
        "map = [[1, 1, 1, 1], [0, 2, 0, 1]]",
    ] {
        let replay = load(spelling).unwrap().replay().to_string();
        assert!(replay.contains(r#####""map":["####",".@.#"]"#####), "{spelling}: {replay}");
    }
}

#[test]
fn an_unclear_map_is_refused_with_its_line_and_cause() {
    for (map, line, cause) in [
        ("111\n\n12\n111", Some(3), "is 2 wide, but the first is 3"),
        ("#####\n#@  #", Some(2), "use . or 0 for floor"),
        ("\u{fffd}\u{fffd}\n", Some(1), "save it as UTF-8"),
        ("111\n101", Some(2), "no player"),
        ("121\n/*\n*/121", Some(3), "the first is on line 1"),
        ("111\n123", Some(2), "unknown character \"3\""),
        ("1,1,1\n10,2", Some(2), "unknown character \"10\""),
        ("int map[2][2] = {\n{1,2},", Some(2), "cut short"),
        ("12\n/* 11", Some(2), "never closed"),
        (&"2".repeat(1001), Some(1), "larger than 1000"),
        (" \n", None, "empty"),
    ] {
        let problem = load(map).err().unwrap();
        assert_eq!(problem.line(), line, "{problem}");
        assert!(problem.to_string().contains(cause), "{problem}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_loads_shows_one_player(map in r#"[01.#■ ,\n{}\[\]=/*"]{0,8}2[01□,\n}/*]{0,8}"#) {
        if let Ok(session) = load(&map) {
            prop_assert_eq!(screen(&session).concat().matches('@').count(), 1);
        }
    }
}
