//! The window itself, and the frame that it shows.

use std::num::NonZeroU32;
use std::rc::Rc;

use oraksil_engine::{App, Frame, Size};
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window};

use crate::icon::icon;
use crate::output::{self, Output};
use crate::render::{CELL, Layout, Renderer};
use crate::{Error, Options};

/// A new window at scale 1: 80×28 cells, and a margin that keeps words off the edge.
const USUAL_SIZE: Size = Size::new(80 * CELL.width + 4, 28 * CELL.height + 6);

pub(crate) struct Screen {
    output: Box<dyn Output>,
    window: Rc<Window>,
    renderer: Renderer,
    layout: Layout,
    frame: Frame,
    previous: Frame,
}

impl Screen {
    pub(crate) fn open(event_loop: &ActiveEventLoop, options: &Options) -> Result<Self, Error> {
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let density = monitor.as_ref().map_or(1.0, MonitorHandle::scale_factor);
        let room = monitor.map_or(Size::new(1920, 1080), |monitor| size(monitor.size()));
        // Wayland takes sizes only in logical pixels before the window is on a monitor.
        let logical = |pixels: Size| {
            PhysicalSize::new(pixels.width, pixels.height).to_logical::<f64>(density)
        };
        let attributes = Window::default_attributes()
            .with_title(&options.title)
            .with_window_icon(icon())
            .with_inner_size(logical(opening_size(options.size, room, density)))
            .with_min_inner_size(logical(Layout::LEAST_PIXELS));
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
            attributes, "oraksil", "oraksil",
        );

        let window = Rc::new(event_loop.create_window(attributes).map_err(Error::failed)?);
        let output = output::open(&window).map_err(Error::failed)?;
        let layout = Layout::new(size(window.inner_size()));
        let (frame, previous) = (Frame::new(layout.cells()), Frame::default());
        Ok(Self { output, window, renderer: Renderer::default(), layout, frame, previous })
    }

    pub(crate) fn layout(&self) -> Layout {
        self.layout
    }

    pub(crate) fn refresh_rate(&self) -> Option<u32> {
        self.window.current_monitor()?.refresh_rate_millihertz()
    }

    pub(crate) fn show_cursor(&self, is_shown: bool) {
        self.window.set_cursor_visible(is_shown);
    }

    pub(crate) fn toggle_full_screen(&self) {
        let is_windowed = self.window.fullscreen().is_none();
        self.window.set_fullscreen(is_windowed.then_some(Fullscreen::Borderless(None)));
    }

    /// Takes the window's size, which may have changed.
    pub(crate) fn fit(&mut self, app: &mut dyn App) {
        let layout = Layout::new(size(self.window.inner_size()));
        if layout != self.layout {
            self.layout = layout;
            self.update(app);
            self.window.request_redraw();
        }
    }

    /// Lets the app draw. The window is painted only if that changed anything.
    pub(crate) fn update(&mut self, app: &mut dyn App) {
        std::mem::swap(&mut self.frame, &mut self.previous);
        self.frame.reset(self.layout.cells());
        app.draw(&mut self.frame);
        let (new, old) = (&self.frame, &self.previous);
        if new.looks() != old.looks()
            || new.pictures() != old.pictures()
            || !new.rows().eq(old.rows())
        {
            self.window.request_redraw();
        }
    }

    pub(crate) fn paint(&mut self) -> Result<(), Error> {
        let Size { width, height } = self.layout.pixels();
        let [Some(width), Some(height)] = [width, height].map(|side| NonZeroU32::new(side as u32))
        else {
            return Ok(());
        };
        self.window.pre_present_notify();
        let theme = self.frame.looks().theme.unwrap_or_default();
        let mut draw = |pixels: &mut [u32]| {
            self.renderer.draw(&self.frame, theme, self.layout, pixels);
        };
        self.output.show([width, height], &mut draw).map_err(Error::failed)
    }
}

fn size(pixels: PhysicalSize<u32>) -> Size {
    Size::new(pixels.width as i32, pixels.height as i32)
}

/// A whole multiple of the size asked for, or the greatest of the usual one that leaves room around
/// it on the monitor.
fn opening_size(asked: Option<Size>, monitor: Size, density: f64) -> Size {
    let usual = USUAL_SIZE;
    let fitting =
        (monitor.width * 9 / 10 / usual.width).min(monitor.height * 9 / 10 / usual.height);
    let (size, times) = asked.map_or((usual, fitting), |asked| (asked, density as i32));
    Size::new(size.width.max(1) * times.max(1), size.height.max(1) * times.max(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_size_grows_with_the_monitor() {
        let on = |width, height| opening_size(None, Size::new(width, height), 1.0);
        assert_eq!(on(640, 480), Size::new(484, 342));
        assert_eq!(on(1366, 768), Size::new(968, 684));
        assert_eq!(on(1920, 1080), Size::new(968, 684));
        assert_eq!(on(3840, 2160), Size::new(2420, 1710));
    }

    #[test]
    fn an_exact_size_is_only_ever_multiplied_by_a_whole_number() {
        let at = |density| opening_size(Some(Size::new(800, 300)), Size::new(3840, 2160), density);
        assert_eq!([0.9, 1.0, 1.5].map(at), [Size::new(800, 300); 3]);
        assert_eq!(at(2.0), Size::new(1600, 600));
    }
}
