//! The libraries that Linux loads for a window. Without some of them `winit` panics, and without
//! the rest it does not say which is missing.

use x11_dl::{xcursor::Xcursor, xinput2::XInput2, xlib::Xlib, xlib_xcb::Xlib_xcb};
use xkbcommon_dl::{x11::xkbcommon_x11_option, xkbcommon_option};

/// A library's name, and whether it loads.
type Library = (&'static str, fn() -> bool);

const KEYBOARD: Library = ("libxkbcommon", || xkbcommon_option().is_some());

const X11: &[Library] = &[
    ("libX11", || Xlib::open().is_ok()),
    ("libX11-xcb", || Xlib_xcb::open().is_ok()),
    ("libXcursor", || Xcursor::open().is_ok()),
    ("libXi", || XInput2::open().is_ok()),
    KEYBOARD,
    ("libxkbcommon-x11", || xkbcommon_x11_option().is_some()),
];

/// The first that is missing, of those for the display that `winit` will choose.
pub(crate) fn missing() -> Option<&'static str> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needed = if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        &[KEYBOARD]
    } else if is_set("DISPLAY") {
        X11
    } else {
        &[]
    };
    needed.iter().find(|(_, loads)| !loads()).map(|&(name, _)| name)
}
