//! Which keys typed a Korean letter, on the standard two-set keyboard.

/// The keys of the letters `ㄱ` to `ㅣ`, in Unicode's order.
const LETTERS: [&str; 51] = [
    "r", "r", "rt", "s", "sw", "sg", "e", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
    "q", "q", "qt", "t", "t", "d", "w", "w", "c", "z", "x", "v", "g", "k", "o", "i", "o", "j", "p",
    "u", "p", "h", "hk", "ho", "hl", "y", "n", "nj", "np", "nl", "b", "m", "ml", "l",
];

/// The letters that can begin, carry and end a syllable, in the order that numbers syllables.
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const FINALS: &str = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

/// The Latin letters on the keys that typed `c`, if it is a Korean letter or syllable.
pub(super) fn keys_of(c: char) -> Option<String> {
    match c {
        'ㄱ'..='ㅣ' => Some(LETTERS[c as usize - 'ㄱ' as usize].to_owned()),
        '가'..='힣' => {
            let index = c as usize - '가' as usize;
            let parts =
                [(INITIALS, index / 28 / 21), (VOWELS, index / 28 % 21), (FINALS, index % 28)];
            let letters = parts.into_iter().filter_map(|(letters, n)| letters.chars().nth(n));
            Some(letters.filter_map(keys_of).collect())
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(korean: &str) -> String {
        korean.chars().filter_map(keys_of).collect()
    }

    #[test]
    fn letters_follow_the_two_set_layout() {
        let layout = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ";
        assert_eq!(typed(layout), "qwertyuiopasdfghjklzxcvbnm");
    }

    #[test]
    fn syllables_give_their_keys_in_order() {
        assert_eq!(typed("오락실"), "dhfkrtlf");
        assert_eq!(typed("왔닭"), "dhktekfr");
    }
}
