use std::sync::mpsc::{self, Sender};

use super::*;

const RATE: u32 = 32_000;
const STACKING: Order = Order::SetTune(Some(Tune::Stacking));

fn cues() -> Vec<Cue> {
    use Cue::*;
    let plain = [
        Select, Confirm, Count, Go, Move, Turn, Bump, Swap, Land, Slam, Flourish, Milestone, Jump,
        Hit, Hurt, Defeat, Pickup, Magic, Blast, Descend, Alert, Win, Lose,
    ];
    plain.into_iter().chain((1..=4).map(Clear)).chain([1, 2, 3, u8::MAX].map(Streak)).collect()
}

fn mixer_with(orders: &[Order]) -> (Sender<Order>, Mixer) {
    let (sender, inbox) = mpsc::channel();
    for &order in orders {
        sender.send(order).unwrap();
    }
    (sender, Mixer::new(inbox))
}

fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; (seconds * RATE as f32) as usize];
    samples.chunks_mut(320).for_each(|chunk| mixer.fill(chunk, RATE));
    samples
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn every_cue_has_a_short_sound_of_its_own() {
    let mut heard: Vec<Vec<f32>> = Vec::new();
    for cue in cues() {
        let (_sender, mut mixer) = mixer_with(&[Order::Play(cue)]);
        let sound = listen(&mut mixer, 2.1);
        assert!((0.05..0.7).contains(&peak(&sound)), "{cue:?} peaks at {}", peak(&sound));
        assert!(peak(&sound[..4]) < 0.03, "{cue:?} begins with a click");
        assert!(mixer.is_done(), "{cue:?} goes on and on");
        assert!(!heard.contains(&sound), "{cue:?} sounds like another");
        heard.push(sound);
    }
}

#[test]
fn each_volume_turns_down_its_own_sounds_alone() {
    let level = |order, effects, music| {
        let (_sender, mut mixer) = mixer_with(&[Order::SetVolume { effects, music }, order]);
        peak(&listen(&mut mixer, 0.6))
    };
    let jump = Order::Play(Cue::Jump);
    let halved = [
        level(jump, 50, 100) / level(jump, 100, 0),
        level(STACKING, 100, 50) / level(STACKING, 0, 100),
    ];
    assert!(halved.iter().all(|ratio| (0.24..0.29).contains(ratio)), "{halved:?}");
    assert!(level(jump, 0, 100) + level(STACKING, 100, 0) < f32::EPSILON);
}

#[test]
fn a_flood_of_cues_neither_clips_nor_piles_up() {
    let (_sender, mut mixer) = mixer_with(&[Order::Play(Cue::Blast); 1000]);
    assert!(peak(&listen(&mut mixer, 0.1)) <= 1.0);
    assert_eq!(mixer.effects.len(), MOST_VOICES);
}

#[test]
fn the_tune_plays_until_it_is_stopped_and_goes_on_from_the_next_bar() {
    let (sender, mut mixer) = mixer_with(&[STACKING]);
    let opening = listen(&mut mixer, 4.0);
    assert!(opening.chunks(RATE as usize / 4).all(|part| (0.05..0.6).contains(&peak(part))));

    sender.send(Order::SetTune(None)).unwrap();
    listen(&mut mixer, 0.02);
    assert!(peak(&listen(&mut mixer, 0.6)) <= 0.0);
    assert!(mixer.is_done());

    sender.send(STACKING).unwrap();
    assert!(mixer.wait_for_sound() && !mixer.is_done());
    listen(&mut mixer, 0.1);
    assert_eq!(mixer.next_bar, 4);
}

#[test]
fn asking_again_for_the_tune_that_plays_changes_nothing() {
    let (_sender, mut left_alone) = mixer_with(&[STACKING]);
    let (sender, mut asked_again) = mixer_with(&[STACKING]);
    assert_eq!(listen(&mut left_alone, 0.3), listen(&mut asked_again, 0.3));
    sender.send(STACKING).unwrap();
    assert_eq!(listen(&mut left_alone, 0.3), listen(&mut asked_again, 0.3));
}

#[test]
fn an_order_that_comes_as_the_device_is_let_go_is_kept_for_the_next() {
    let (sender, mut mixer) = mixer_with(&[]);
    listen(&mut mixer, 0.6);
    sender.send(Order::Play(Cue::Jump)).unwrap();
    drop(sender);
    assert!(peak(&listen(&mut mixer, 0.2)) <= 0.0);
    assert!(mixer.wait_for_sound());
    assert!(peak(&listen(&mut mixer, 0.2)) > 0.05);
}

#[test]
fn it_ends_with_its_owner() {
    let (sender, mut mixer) = mixer_with(&[STACKING]);
    assert!(mixer.wait_for_sound());
    drop(sender);
    listen(&mut mixer, 0.6);
    assert!(mixer.is_done() && !mixer.wait_for_sound());
}

#[test]
fn effects_that_found_no_device_are_not_played_later() {
    let (_sender, mut mixer) = mixer_with(&[Order::Play(Cue::Win), Order::Play(Cue::Lose)]);
    assert!(mixer.wait_for_sound());
    mixer.drop_effects();
    assert!(peak(&listen(&mut mixer, 0.2)) <= 0.0);
}
