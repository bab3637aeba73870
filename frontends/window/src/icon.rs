use oraksil_engine::{Bitmap, Color, Pixel, Point, Rect, Rgb, Theme};
use winit::window::Icon;

/// An arcade cabinet.
const CABINET: Bitmap = Bitmap::new(&[
    "..pppppppppppp..",
    "..paaaaaaaaaap..",
    "..pawawwawawap..",
    "..pppppppppppp..",
    "..pnnnnnnnnnnp..",
    "..pnnnncnnnnnp..",
    "..pnnncccnnnnp..",
    "..pnnnnnnnnyyp..",
    "..pggnnnnnryyp..",
    "..pnggnnnrrrnp..",
    ".pppprppppppppp.",
    "pllllwlllylclllp",
    "pppppppppppppppp",
    "..llllllllllll..",
    "..lllllaalllll..",
    "..llllllllllll..",
])
.palette(&[
    ('a', Color::ACCENT),
    ('c', Color::CYAN),
    ('g', Color::GREEN),
    ('l', Color::LINE),
    ('n', Color::NIGHT),
    ('p', Color::PURPLE),
    ('r', Color::RED),
    ('w', Color::DAY),
    ('y', Color::YELLOW),
]);

/// The icon, enlarged here because a desktop would blur it.
pub(crate) fn icon() -> Option<Icon> {
    const ZOOM: i32 = 4;
    let side = CABINET.size().width * ZOOM;
    let rgba = Rect::new(0, 0, side, side).points().flat_map(|at| {
        let Some(Pixel::Own(color)) = CABINET.pixel(Point::new(at.x / ZOOM, at.y / ZOOM)) else {
            return [0; 4];
        };
        let Rgb(red, green, blue) = Theme::Dark.rgb(color);
        [red, green, blue, u8::MAX]
    });
    Icon::from_rgba(rgba.collect(), side as u32, side as u32).ok()
}
