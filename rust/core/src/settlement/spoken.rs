//! Scores in the words that players use.

use super::Settler;
use crate::error::{Result, refuse};
use crate::hand::MAX_TEXT;
use crate::named::Named;
use crate::rules::Rules;
use crate::rulesets::with_book;
use crate::scoring::Unit;
use crate::tile::Wind;

/// Who won and how, which decides what a spoken score comes to.
#[derive(Clone, Copy)]
pub struct Speaker {
    pub seat: Wind,
    pub self_drawn: bool,
}

/// A number with the word after it, or either alone.
#[derive(Clone, Copy)]
pub struct Phrase<'a> {
    pub number: Option<u32>,
    pub word: &'a str,
}

/// The total that a player means: `8,000`, `5 faan`, or under riichi rules `3han30fu`, `mangan`,
/// `2000/4000` or `4000 all`.
///
/// ```
/// use pungchow::engine::{Rules, Wind, spoken_total};
///
/// assert_eq!(spoken_total("mangan", Wind::East, false, &Rules::RIICHI)?, 12000);
/// assert!(spoken_total("2000/4000", Wind::East, true, &Rules::RIICHI).is_err());
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
///
/// # Errors
///
/// If the text is no score under these rules, or does not fit the seat or the way of winning.
pub fn spoken_total(text: &str, seat: Wind, self_drawn: bool, rules: &Rules) -> Result<u32> {
    rules.seats().admit(seat)?;
    let unit = rules.unit();
    let speaker = Speaker { seat, self_drawn };
    let tidy = text.to_lowercase();
    let total = match phrases(&tidy).filter(|_| text.len() <= MAX_TEXT).as_deref() {
        None | Some([]) => None,
        Some(&[Phrase { number, word }]) if word.is_empty() || is_name_of(unit, word) => number,
        Some(_) => with_book!(rules.book(), options => options.hear(&tidy, speaker))?,
    };
    let Some(total) = total else {
        let others = with_book!(rules.book(), options => options.spoken_examples());
        let preset = rules.preset();
        refuse!(
            Argument,
            "under {preset} rules a score is a whole number of {unit}{others}, not '{text:.40}'"
        );
    };
    Ok(total)
}

fn is_name_of(unit: Unit, word: &str) -> bool {
    let others: &[&str] = match unit {
        Unit::Points => &["point", "pts", "pt", "点", "點", "分"],
        Unit::Faan | Unit::Fan => &["faan", "fan", "番"],
        Unit::Tai => &["台", "臺"],
        _ => &[],
    };
    word == unit.name() || others.contains(&word)
}

/// Splits `3 han 30 fu: 1,000/2,000` into phrases. A slash or a dash after a number is its word.
pub fn phrases(text: &str) -> Option<Vec<Phrase<'_>>> {
    let is_gap = |letter: char| letter.is_whitespace() || ",:_、".contains(letter);
    let mut rest = text.trim_start_matches(is_gap);
    let mut phrases = Vec::new();
    while !rest.is_empty() {
        let (digits, after) = rest.split_at(number_length(rest));
        let number =
            if digits.is_empty() { None } else { Some(digits.replace(',', "").parse().ok()?) };
        let after = after.trim_start();
        let (word, after) = match after.strip_prefix(['/', '-', '・']) {
            Some(after) if after.trim_start().starts_with(char::is_numeric) => ("/", after),
            unjoined => {
                let after = unjoined.filter(|_| number.is_some()).unwrap_or(after);
                after.split_at(after.find(|c: char| !c.is_alphabetic()).unwrap_or(after.len()))
            }
        };
        if number.is_none() && matches!(word, "" | "/") {
            return None;
        }
        phrases.push(Phrase { number, word });
        rest = after.trim_start_matches(|letter| is_gap(letter) || "/-".contains(letter));
    }
    Some(phrases)
}

/// The length of the number that a text starts with, commas between its thousands included.
fn number_length(text: &str) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut length = digits(text);
    let is_grouped = (1..=3).contains(&length);
    while is_grouped && text[length..].strip_prefix(',').is_some_and(|rest| digits(rest) == 3) {
        length += 4;
    }
    length
}
