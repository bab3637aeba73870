//! Getting pixels into a window.

#[cfg(target_os = "linux")]
mod x11;

use std::num::NonZeroU32;
use std::rc::Rc;

use softbuffer::{Context, Surface};
use winit::window::Window;

type Failure = Box<dyn std::error::Error>;

pub(crate) trait Output {
    /// Lets `draw` set every pixel, row by row in the form `0x00RRGGBB`, and shows them.
    fn show(
        &mut self,
        size: [NonZeroU32; 2],
        draw: &mut dyn FnMut(&mut [u32]),
    ) -> Result<(), Failure>;
}

pub(crate) fn open(window: &Rc<Window>) -> Result<Box<dyn Output>, Failure> {
    #[cfg(target_os = "linux")]
    if let Some(id) = x11::id_of(window) {
        return Ok(Box::new(x11::X11::open(id)?));
    }
    Ok(Box::new(Surface::new(&Context::new(Rc::clone(window))?, Rc::clone(window))?))
}

impl Output for Surface<Rc<Window>, Rc<Window>> {
    fn show(
        &mut self,
        [width, height]: [NonZeroU32; 2],
        draw: &mut dyn FnMut(&mut [u32]),
    ) -> Result<(), Failure> {
        self.resize(width, height)?;
        let mut pixels = self.buffer_mut()?;
        draw(&mut pixels);
        Ok(pixels.present()?)
    }
}
