use super::*;

const HEADER: &str = r#"{"format":1,"game":"claim","mode":"normal","seed":1}"#;

const CORNER: &str = "
    0 +right
    600 -right
    600 down
    840 right
    1200 wait";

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
fn a_corner_of_five_by_four_scores_twenty() {
    let session = play(CORNER);
    assert_eq!(session.score(), 20);
    assert!(screen(&session).contains("Land 3% of 75%"));
}

#[test]
fn a_ball_that_cuts_the_line_costs_a_life() {
    let session = play("0 down \n 300 up \n 20000 wait");
    let game: &Claim = session.game().unwrap();
    assert_eq!((game.lives, game.player), (2, HOME));
    assert_eq!(game.all(Ground::Line), []);
}

#[test]
fn three_quarters_bring_a_new_sea_and_one_more_ball() {
    for (rows, balls, percent) in [(13, 2, 72), (14, 3, 0)] {
        let mut game: Claim = play("").game().cloned().unwrap();
        Rect { height: rows, ..SEA }.points().for_each(|at| game.set(at, Ground::Land));
        game.change(&mut Moment::at(TICK));
        assert_eq!((game.balls.len(), game.percent()), (balls, percent));
    }
}

#[test]
fn a_monkey_loses_and_its_recording_plays_the_same() {
    for seed in 0..5 {
        let mut rng = Rng::new(Seed(seed));
        let key = |beat| format!("{} +{}\n", 300 * beat, rng.pick(ARROWS).0);
        let session = play(&(0..1000).map(key).collect::<String>());
        assert_eq!(session.status(), Status::Lost);

        let recording = session.replay().to_string();
        let again = Replay::parse(&recording, &[Cabinet::of::<Claim>()]).unwrap().play();
        assert_eq!(screen(&again), screen(&session));
    }
}
