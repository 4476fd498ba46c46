//! Finding the word that a text starts with, in any case and width.

use std::array;
use std::cmp::Reverse;
use std::sync::LazyLock;

use super::spelling;
use super::spelling::{WORDS, narrow};
use super::token::Sign;

/// A word, with the start that a text must have for it to be worth comparing.
struct Word {
    spelled: &'static str,
    sign: Sign,
    start: u32,
    mask: u32,
}

/// The words that may start with each character, longest first.
static INDEX: LazyLock<[Vec<Word>; 256]> = LazyLock::new(|| {
    let mut index = array::from_fn(|_| Vec::new());
    for &(sign, words) in WORDS {
        for &spelled in words {
            let fixed = spelled.chars().take(4).take_while(|c| !matches!(c, ' ' | '(')).count();
            let mask = u32::MAX >> (32 - 8 * fixed);
            let word = Word { spelled, sign, start: start(spelled) & mask, mask };
            index[word.start as usize % 256].push(word);
        }
    }
    index.iter_mut().for_each(|words| words.sort_by_key(|word| Reverse(word.spelled.len())));
    index
});

/// The longest word that a text starts with, and what follows it. `first` is its first character.
#[inline]
pub fn starting(first: char, text: &str) -> Option<(Sign, &str)> {
    // No word starts with a Unicode tile.
    let words = Some(&INDEX[usize::from(fold(first) as u8)]).filter(|_| first < '🀀')?;
    let start = start(text);
    let mut likely = words.iter().filter(|word| start & word.mask == word.start);
    likely.find_map(|word| Some((word.sign, after(word.spelled, text)?)))
}

/// The low bytes of a text's first four characters.
#[inline]
fn start(text: &str) -> u32 {
    if let Some(bytes) = text.as_bytes().first_chunk().filter(|bytes| bytes.is_ascii()) {
        return u32::from_le_bytes(bytes.map(|byte| byte.to_ascii_lowercase()));
    }
    let mut chars = text.chars();
    u32::from_le_bytes(array::from_fn(|_| chars.next().map_or(0, |c| fold(c) as u8)))
}

#[inline]
fn fold(c: char) -> char {
    narrow(c).to_ascii_lowercase()
}

/// What follows `word`, if `text` starts with it and not with a longer word of letters.
#[inline]
fn after<'a>(word: &str, mut text: &'a str) -> Option<&'a str> {
    let is_letter = |c| fold(c).is_ascii_alphabetic();
    let is_whole = |rest: &&str| !rest.starts_with(is_letter) || !word.ends_with(is_letter);
    if let Some(rest) = text.strip_prefix(word).filter(|_| !word.ends_with('(')) {
        return Some(rest).filter(is_whole);
    }
    let is_space = |c| spelling::character(c).is_space();
    for wanted in word.chars() {
        text = match wanted {
            ' ' => text.strip_prefix(['_', '-']).unwrap_or(text.trim_start_matches(is_space)),
            '(' => return text.starts_with(|c| fold(c) == '(').then_some(text),
            _ => text.strip_prefix(|c| fold(c) == wanted)?,
        };
    }
    Some(text).filter(is_whole)
}

#[cfg(test)]
mod tests {
    use super::super::token::tokens;
    use super::*;

    #[test]
    fn every_word_in_the_table_is_read_as_its_own_sign() {
        for &(sign, words) in WORDS {
            for word in words {
                for typed in [word.to_string(), word.to_uppercase(), word.replace(' ', "_")] {
                    let tokens = tokens(&typed);
                    let count = 1 + usize::from(word.ends_with('('));
                    assert!(tokens[0].sign == sign && tokens.len() == count, "{typed}");
                }
            }
        }
    }
}
