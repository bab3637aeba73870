use super::*;

const HEADER: &str = r#"{"format":1,"game":"claim","mode":"normal","seed":1}"#;

const CORNER: &str = "
    0 right
    700 down
    980 right
    1400 wait";

fn play(inputs: &str) -> Session {
    let text = format!("{HEADER}\n{inputs}");
    Replay::parse(&text, &[Cabinet::of::<Claim>()]).unwrap().play()
}

fn screen(session: &Session) -> String {
    let mut frame = Frame::new(Canvas::GAME_SIZE);
    session.draw(&mut frame.canvas(Lang::English));
    frame.to_string()
}

#[test]
fn a_corner_of_five_by_four_is_three_percent_and_scores_nine() {
    let session = play(CORNER);
    assert_eq!(session.score(), 9);
    assert!(screen(&session).contains("Land 3/75%"));
}

#[test]
fn a_ball_that_cuts_the_line_ends_the_game() {
    let session = play("0 down \n 700 up \n 20000 wait");
    assert_eq!(session.status(), Status::Lost);
}

#[test]
fn three_quarters_bring_a_new_sea_and_one_more_ball() {
    for (rows, balls, percent) in [(13, 1, 72), (14, 2, 0)] {
        let mut game: Claim = play("").game().cloned().unwrap();
        game.map.fill(Rect { height: rows, ..SEA }, Ground::Land);
        game.change(&mut Moment::at(TICK));
        assert_eq!((game.balls.len(), game.percent()), (balls, percent));
    }
}

#[test]
fn a_monkey_loses_and_its_recording_plays_the_same() {
    for seed in 0..5 {
        let mut rng = Rng::new(Seed(seed));
        let key = |beat| format!("{} {}\n", 300 * beat, rng.pick(ARROWS).0);
        let session = play(&(0..1000).map(key).collect::<String>());
        assert_eq!(session.status(), Status::Lost);

        let recording = session.replay().to_string();
        let again = Replay::parse(&recording, &[Cabinet::of::<Claim>()]).unwrap().play();
        assert_eq!(screen(&again), screen(&session));
    }
}
