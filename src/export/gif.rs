//! An animated GIF of the window's pixels. Each picture holds only what changed.

use gif::{DisposalMethod, Repeat};
use oraksil_engine::{Frame, Looks, Millis, Size, Theme};
use oraksil_window::{Layout, Renderer};

use super::Encoder;

/// In pixels of art: the least frame, with a margin of two.
const SIZE: Size = Size::new(484, 292);

/// No colour has this form, so the first picture differs from it everywhere.
const UNKNOWN: u32 = u32::MAX;

/// The palette's first entry lets the last picture show through.
const UNCHANGED: u8 = 0;

const IN_MEMORY: &str = "a picture of a sound size can be written to memory";

pub(super) struct Gif {
    renderer: Renderer,
    theme: Theme,
    size: Size,
    file: gif::Encoder<Vec<u8>>,
    shown: Vec<u32>,
    fresh: Vec<u32>,
    /// The last picture with its time. How long it stays is known only when the next one comes.
    waiting: Option<(gif::Frame<'static>, Millis)>,
}

impl Gif {
    pub(super) fn new(looks: Looks, scale: u8) -> Self {
        let size = Size::new(SIZE.width * i32::from(scale), SIZE.height * i32::from(scale));
        let mut file = gif::Encoder::new(Vec::new(), size.width as u16, size.height as u16, &[])
            .expect(IN_MEMORY);
        file.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        let (renderer, theme) = (Renderer::default(), looks.theme.unwrap_or_default());
        let shown = vec![UNKNOWN; (size.width * size.height) as usize];
        Self { renderer, theme, size, file, fresh: shown.clone(), shown, waiting: None }
    }

    fn write_waiting(&mut self, until: Millis) {
        if let Some((mut picture, since)) = self.waiting.take() {
            picture.delay = u16::try_from((until - since).0 / 10).unwrap_or(u16::MAX);
            self.file.write_frame(&picture).expect(IN_MEMORY);
        }
    }
}

impl Encoder for Gif {
    fn interval(&self) -> Millis {
        Millis(40)
    }

    fn add(&mut self, time: Millis, frame: &Frame) {
        self.renderer.draw(frame, self.theme, Layout::new(self.size), &mut self.fresh);
        if let Some(picture) = difference(&self.shown, &self.fresh, self.size.width as usize) {
            self.write_waiting(time);
            self.waiting = Some((picture, time));
            std::mem::swap(&mut self.shown, &mut self.fresh);
        }
    }

    fn finish(mut self: Box<Self>, time: Millis) -> Vec<u8> {
        self.write_waiting(time);
        self.file.into_inner().expect(IN_MEMORY)
    }
}

/// The least rectangle that turns `old` into `new`, in a palette of its own.
fn difference(old: &[u32], new: &[u32], width: usize) -> Option<gif::Frame<'static>> {
    let rows: Vec<_> = old.chunks(width).zip(new.chunks(width)).collect();
    let differs = |(old, new): &(&[u32], &[u32])| old != new;
    let (top, bottom) = (rows.iter().position(differs)?, rows.iter().rposition(differs)?);
    let (mut left, mut right) = (width, 0);
    for (old, new) in rows[top..=bottom].iter().filter(|row| differs(row)) {
        left = (0..left).find(|&x| old[x] != new[x]).unwrap_or(left);
        right = (right..width).rfind(|&x| old[x] != new[x]).unwrap_or(right);
    }

    let mut palette = Palette::default();
    let mut indices = Vec::with_capacity((right + 1 - left) * (bottom + 1 - top));
    for (old, new) in &rows[top..=bottom] {
        let pairs = old[left..=right].iter().zip(&new[left..=right]);
        indices.extend(
            pairs.map(|(old, &new)| if *old == new { UNCHANGED } else { palette.index(new) }),
        );
    }
    Some(gif::Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        palette: Some(palette.bytes()),
        buffer: indices.into(),
        ..gif::Frame::default()
    })
}

/// The colours of one picture, as they turn up. Past 255, the nearest one stands in.
#[derive(Default)]
struct Palette {
    colors: Vec<u32>,
    last: Option<(u32, u8)>,
}

impl Palette {
    fn index(&mut self, color: u32) -> u8 {
        let index = match self.last {
            Some((last, index)) if last == color => index,
            _ => UNCHANGED + 1 + self.find(color) as u8,
        };
        self.last = Some((color, index));
        index
    }

    fn find(&mut self, color: u32) -> usize {
        if let Some(known) = self.colors.iter().position(|&known| known == color) {
            return known;
        }
        if self.colors.len() < usize::from(u8::MAX) {
            self.colors.push(color);
            return self.colors.len() - 1;
        }
        let distance = |&index: &usize| -> u32 {
            let channels = rgb(self.colors[index]).into_iter().zip(rgb(color));
            channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        (0..self.colors.len()).min_by_key(distance).unwrap_or_default()
    }

    fn bytes(&self) -> Vec<u8> {
        [0].iter().chain(&self.colors).flat_map(|&color| rgb(color)).collect()
    }
}

fn rgb(color: u32) -> [u8; 3] {
    let [_, red, green, blue] = color.to_be_bytes();
    [red, green, blue]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_is_the_least_rectangle_with_only_the_changes_opaque() {
        let old = [7; 12];
        let new = [7, 7, 7, 7, 7, 1, 7, 7, 7, 7, 2, 7];
        let picture = difference(&old, &new, 4).unwrap();
        assert_eq!((picture.left, picture.top, picture.width, picture.height), (1, 1, 2, 2));
        assert_eq!(*picture.buffer, [1, UNCHANGED, UNCHANGED, 2]);
        assert_eq!(picture.palette.unwrap()[3..], [0, 0, 1, 0, 0, 2]);
        assert!(difference(&new, &new, 4).is_none());
    }

    #[test]
    fn colours_past_the_palette_take_the_nearest() {
        let new: Vec<u32> = (0..255).chain([0x01_0009]).collect();
        let picture = difference(&[UNKNOWN; 256], &new, 256).unwrap();
        assert_eq!(picture.buffer[255], picture.buffer[9]);
        assert_eq!(picture.palette.unwrap().len(), 3 * 256);
    }
}
