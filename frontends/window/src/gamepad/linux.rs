//! The kernel's event devices. Every thread here sleeps in a read until something happens.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use evdev::{AbsInfo, AbsoluteAxisCode, Device, EventSummary, InputEvent, KeyCode};
use rustix::fs::inotify::{self, CreateFlags, WatchFlags};

use super::{Axis, Button, Pad, PadId, PadKey};

const DEVICES: &str = "/dev/input";

/// Gives each gamepad a thread, now and whenever one is plugged in.
pub(super) fn watch(report: &(impl Fn(PadKey) + Clone + Send + 'static)) -> io::Result<()> {
    let mut changes = File::from(inotify::init(CreateFlags::CLOEXEC)?);
    // A device appears first, and is made readable a moment later.
    inotify::add_watch(&changes, DEVICES, WatchFlags::CREATE | WatchFlags::ATTRIB)?;
    let mut readers = HashMap::<PathBuf, JoinHandle<_>>::new();
    let mut count = 0;
    loop {
        readers.retain(|_, reader| !reader.is_finished());
        for (path, device) in evdev::enumerate() {
            let keys = device.supported_keys();
            let is_gamepad = keys.is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH));
            if is_gamepad && !readers.contains_key(&path) {
                let pad = Pad::new(PadId(count), report.clone());
                readers.insert(path, thread::Builder::new().spawn(move || read(device, pad))?);
                count += 1;
            }
        }
        _ = changes.read(&mut [0; 4096])?;
    }
}

/// Ends when the gamepad is unplugged.
fn read(mut device: Device, mut pad: Pad<impl Fn(PadKey)>) -> io::Result<()> {
    let ranges: Vec<_> = device.get_absinfo()?.collect();
    loop {
        for event in device.fetch_events()? {
            apply(event, &ranges, &mut pad);
        }
    }
}

fn apply(
    event: InputEvent,
    ranges: &[(AbsoluteAxisCode, AbsInfo)],
    pad: &mut Pad<impl Fn(PadKey)>,
) {
    match event.destructure() {
        EventSummary::Key(_, code, value) => {
            if let Some(button) = button(code) {
                pad.button(button, value != 0);
            }
        }
        EventSummary::AbsoluteAxis(_, code, value) => {
            let range = ranges.iter().find(|(known, _)| *known == code);
            if let (Some(axis), Some((_, range))) = (axis(code), range) {
                let (least, most) = (range.minimum() as f32, range.maximum() as f32);
                pad.axis(axis, 2.0 * (value as f32 - least) / (most - least) - 1.0);
            }
        }
        _ => {}
    }
}

fn button(code: KeyCode) -> Option<Button> {
    Some(match code {
        KeyCode::BTN_DPAD_LEFT => Button::Left,
        KeyCode::BTN_DPAD_RIGHT => Button::Right,
        KeyCode::BTN_DPAD_UP => Button::Up,
        KeyCode::BTN_DPAD_DOWN => Button::Down,
        KeyCode::BTN_SOUTH => Button::South,
        KeyCode::BTN_EAST => Button::East,
        KeyCode::BTN_WEST => Button::West,
        KeyCode::BTN_NORTH => Button::North,
        KeyCode::BTN_TL => Button::LeftShoulder,
        KeyCode::BTN_TR => Button::RightShoulder,
        KeyCode::BTN_SELECT => Button::Select,
        KeyCode::BTN_START => Button::Start,
        _ => return None,
    })
}

fn axis(code: AbsoluteAxisCode) -> Option<Axis> {
    Some(match code {
        AbsoluteAxisCode::ABS_X => Axis::StickX,
        AbsoluteAxisCode::ABS_Y => Axis::StickY,
        AbsoluteAxisCode::ABS_HAT0X => Axis::HatX,
        AbsoluteAxisCode::ABS_HAT0Y => Axis::HatY,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::super::tests::reports;
    use super::*;

    #[test]
    fn the_kernels_events_become_keys() {
        const KEY: u16 = 1;
        const AXIS: u16 = 3;
        let ranges = [
            (AbsoluteAxisCode::ABS_Y, AbsInfo::new(128, 0, 255, 0, 0, 0)),
            (AbsoluteAxisCode::ABS_HAT0X, AbsInfo::new(0, -1, 1, 0, 0, 0)),
        ];
        let events = [
            (AXIS, 0x01, 127),
            (AXIS, 0x01, 3),
            (AXIS, 0x01, 130),
            (AXIS, 0x10, 1),
            (AXIS, 0x10, 0),
            (KEY, 0x130, 1),
            (KEY, 0x130, 0),
            (KEY, 0x13b, 1),
        ];
        let heard = reports(|pad| {
            for (kind, code, value) in events {
                apply(InputEvent::new(kind, code, value), &ranges, pad);
            }
        });
        assert_eq!(heard, "+↑ -↑ +→ -→ +Space -Space +Esc -Esc");
    }
}
