//! The themes, measured: contrast as WCAG 2 defines it, and colour blindness by simulation.

use oraksil_engine::{Color, Rgb, Theme};

type Matrix = [[f64; 3]; 3];

const PIECES: [Color; 7] = [
    Color::RED,
    Color::ORANGE,
    Color::YELLOW,
    Color::GREEN,
    Color::CYAN,
    Color::BLUE,
    Color::PURPLE,
];
const SIGNALS: [Color; 4] = [Color::ACCENT, Color::GOOD, Color::WARNING, Color::DANGER];
const PAPERS: [Color; 3] = [Color::BACKGROUND, Color::SURFACE, Color::RAISED];

const FULL_SIGHT: Matrix = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];

/// Protanopia, deuteranopia and tritanopia on linear RGB, after Machado, Oliveira and Fernandes
/// (2009), at full severity.
const BLINDNESSES: [Matrix; 3] = [
    [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]],
    [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
];

const TO_XYZ: Matrix =
    [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]];

fn times(matrix: Matrix, vector: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(a, b)| a * b).sum())
}

fn linear(Rgb(red, green, blue): Rgb) -> [f64; 3] {
    let decode = |c: f64| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
    [red, green, blue].map(|channel| decode(f64::from(channel) / 255.0))
}

fn contrast(one: Rgb, other: Rgb) -> f64 {
    let [one, other] = [one, other].map(|rgb| times(TO_XYZ, linear(rgb))[1] + 0.05);
    (one / other).max(other / one)
}

/// CIELAB, as this sight sees it.
fn lab(rgb: Rgb, sight: Matrix) -> [f64; 3] {
    let seen = times(sight, linear(rgb)).map(|channel| channel.clamp(0.0, 1.0));
    let (xyz, white) = (times(TO_XYZ, seen), times(TO_XYZ, [1.0; 3]));
    let bend = |t: f64| if t > 0.008_856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 };
    let [x, y, z] = [0, 1, 2].map(|axis| bend(xyz[axis] / white[axis]));
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

/// The distance (CIE76) between the two of these colours that look most alike.
fn least_distance(theme: Theme, colors: &[Color], sight: Matrix) -> f64 {
    let seen: Vec<_> = colors.iter().map(|&color| lab(theme.rgb(color), sight)).collect();
    let pairs = (0..seen.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let squares =
        pairs.map(|(a, b)| (0..3).map(|axis| (seen[a][axis] - seen[b][axis]).powi(2)).sum());
    squares.fold(f64::MAX, f64::min).sqrt()
}

#[test]
fn the_measures_give_known_values() {
    assert!((contrast(Rgb(0, 0, 0), Rgb(255, 255, 255)) - 21.0).abs() < 0.01);
    assert!((contrast(Rgb(0x76, 0x76, 0x76), Rgb(255, 255, 255)) - 4.54).abs() < 0.01);
    assert_eq!(lab(Rgb(255, 0, 0), FULL_SIGHT).map(|axis| axis.round() as i32), [53, 80, 67]);
}

#[test]
fn words_and_pieces_stand_out_in_every_theme() {
    let others = [Color::TEAL, Color::PINK, Color::BROWN, Color::GREY];
    let demands: [(&[Color], &[Color], f64); 8] = [
        (&[Color::TEXT], &PAPERS, 7.0),
        (&[Color::DIM], &PAPERS[..2], 4.5),
        (&[Color::DIM, Color::ACCENT], &PAPERS, 4.0),
        (&SIGNALS, &PAPERS, 3.0),
        (&PIECES, &PAPERS[..1], 3.0),
        (&others, &PAPERS[..2], 3.0),
        (&[Color::LINE], &PAPERS[..1], 2.0),
        (&[Color::NIGHT], &[Color::DAY], 7.0),
    ];
    for &theme in Theme::ALL {
        for (inks, papers, least) in demands {
            for (&ink, &paper) in inks.iter().flat_map(|ink| papers.iter().map(move |p| (ink, p))) {
                let ratio = contrast(theme.rgb(ink), theme.rgb(paper));
                assert!(ratio >= least, "{theme:?}: {ink:?} on {paper:?} is {ratio:.2}");
            }
        }
        assert!(theme.rgb(Color::DAY).is_light() && !theme.rgb(Color::NIGHT).is_light());
    }
}

#[test]
fn pieces_differ_by_hue_or_by_pattern() {
    for &theme in Theme::ALL {
        let distance = least_distance(theme, &PIECES, FULL_SIGHT);
        assert_eq!(distance < 20.0, theme.is_monochrome(), "{theme:?}: {distance:.1}");
        assert!(distance >= 20.0 || theme.has_patterns(), "{theme:?}");
    }
}

#[test]
fn the_colour_blind_theme_holds_where_the_dark_one_fails() {
    for sight in BLINDNESSES {
        let distance = least_distance(Theme::ColorBlind, &PIECES, sight);
        assert!(distance >= 23.0, "{distance:.1}");
        let signals = least_distance(Theme::ColorBlind, &SIGNALS[1..], sight);
        assert!(signals >= 20.0, "{signals:.1}");
        assert!(least_distance(Theme::Dark, &PIECES, sight) < 12.0);
    }
}
