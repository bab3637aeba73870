use oraksil_engine::{Glyphs, Looks, Theme};

/// What a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look {
    /// How many colours.
    pub colors: Colors,
    /// Which characters.
    pub charset: Charset,
    /// The theme to start in. The terminal's own word on its background replaces it.
    pub theme: Theme,
    /// Apart from the theme, since patterns need no colours.
    pub(crate) has_patterns: bool,
}

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Colors {
    /// None, or the player wants none.
    None,
    /// Sixteen, whose looks the player chose.
    Ansi,
    /// 256.
    Indexed,
    /// Any.
    True,
}

/// Which characters a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Charset {
    /// Only ASCII.
    Ascii,
    /// All of them, in UTF-8.
    Unicode,
}

impl Look {
    /// What the environment says: `NO_COLOR`, `COLORTERM`, `TERM`, `COLORFGBG` and the locale.
    pub fn from_env() -> Self {
        Self::from_variables(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
    }

    /// As much of what the player wants as this terminal can show.
    pub(crate) fn obeying(mut self, looks: Looks) -> Self {
        if let Some(glyphs) = looks.glyphs {
            self.charset = if glyphs == Glyphs::Ascii { Charset::Ascii } else { Charset::Unicode };
        }
        if let Some(theme) = looks.theme {
            self.has_patterns = theme.has_patterns();
            // With fewer colours the terminal's background stays, and the inks must suit that.
            if self.colors >= Colors::Indexed {
                self.theme = theme;
            } else if theme.is_monochrome() {
                self.colors = Colors::None;
            }
        }
        self
    }

    fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let lower = |name| variable(name).map(|value| value.to_ascii_lowercase());
        let term = lower("TERM").unwrap_or_default();
        let colors = if variable("NO_COLOR").is_some() || term == "dumb" || term.starts_with("vt") {
            Colors::None
        } else if cfg!(windows)
            || matches!(lower("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
            || term.contains("direct")
            || is_modern(&term)
        {
            Colors::True
        } else if term.contains("256") {
            Colors::Indexed
        } else {
            Colors::Ansi
        };

        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(lower).unwrap_or_default();
        let is_utf8 = cfg!(windows) || locale.contains("utf-8") || locale.contains("utf8");
        // The Linux console reads UTF-8, but its font has neither Hangul nor braille.
        let charset = if is_utf8 && term != "linux" { Charset::Unicode } else { Charset::Ascii };

        let is_light = variable("COLORFGBG")
            .is_some_and(|pair| matches!(pair.rsplit(';').next(), Some("7" | "15")));
        let theme = if is_light { Theme::Light } else { Theme::Dark };
        Self { colors, charset, theme, has_patterns: false }
    }
}

/// These have true colour and the whole kitty keyboard protocol.
fn is_modern(term: &str) -> bool {
    ["kitty", "ghostty", "alacritty", "foot"].iter().any(|name| term.contains(name))
}

/// Whether this terminal, if it says that it will report releases, is known to do so.
pub(crate) fn keeps_its_word() -> bool {
    std::env::var("TERM").is_ok_and(|term| is_modern(&term))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn look(variables: &[(&str, &str)]) -> Look {
        Look::from_variables(|name| {
            variables.iter().find(|(key, _)| *key == name).map(|(_, value)| (*value).to_owned())
        })
    }

    #[test]
    fn colours_follow_the_environment() {
        assert_eq!(look(&[("TERM", "xterm")]).colors, Colors::Ansi);
        assert_eq!(look(&[("TERM", "tmux-256color")]).colors, Colors::Indexed);
        assert_eq!(look(&[("TERM", "xterm-kitty")]).colors, Colors::True);
        assert_eq!(look(&[("TERM", "xterm"), ("COLORTERM", "24bit")]).colors, Colors::True);
        assert_eq!(look(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]).colors, Colors::None);
    }

    #[test]
    fn the_strongest_locale_variable_decides_the_charset() {
        assert_eq!(look(&[("LANG", "ko_KR.utf8")]).charset, Charset::Unicode);
        assert_eq!(look(&[("LANG", "ko_KR.UTF-8"), ("LC_ALL", "C")]).charset, Charset::Ascii);
        assert_eq!(look(&[("LANG", "ko_KR.EUC-KR")]).charset, Charset::Ascii);
    }

    #[test]
    fn a_chosen_theme_goes_as_far_as_the_colours_allow() {
        let shown = |term, theme| {
            let mut looks = Looks::default();
            looks.theme = Some(theme);
            let look = look(&[("TERM", term)]).obeying(looks);
            (look.colors, look.theme, look.has_patterns)
        };
        assert_eq!(shown("xterm-256color", Theme::Light), (Colors::Indexed, Theme::Light, false));
        assert_eq!(shown("xterm", Theme::Light), (Colors::Ansi, Theme::Dark, false));
        assert_eq!(shown("xterm", Theme::Mono), (Colors::None, Theme::Dark, true));
        assert_eq!(shown("vt100", Theme::ColorBlind), (Colors::None, Theme::Dark, true));
    }

    #[test]
    fn a_white_background_starts_the_light_theme() {
        assert_eq!(look(&[("COLORFGBG", "0;default;15")]).theme, Theme::Light);
        assert_eq!(look(&[("COLORFGBG", "15;0")]).theme, Theme::Dark);
    }
}
