//! Riichi scores as they are announced: by han and fu, by a limit's name, or by the shares.

use super::Riichi;
use super::points::{Base, Payers};
use crate::error::{Result, refuse};
use crate::settlement::spoken::{Phrase, Speaker, phrases};
use crate::settlement::way_of_winning;
use crate::tile::Wind;

/// The words for several yakuman, each with its number.
const MULTIPLES: [(&str, &str); 5] = [
    ("double", " 2"),
    ("triple", " 3"),
    ("quadruple", " 4"),
    ("quintuple", " 5"),
    ("sextuple", " 6"),
];

/// The total that every part of an announcement comes to; `None` if it is no announcement.
pub fn hear(text: &str, speaker: Speaker, options: &Riichi, payers: Payers) -> Result<Option<u32>> {
    let hearer = Hearer { speaker, options, payers };
    let in_digits = |text: String, (word, digit)| text.replace(word, digit);
    let text = MULTIPLES.into_iter().fold(text.to_owned(), in_digits);
    let Some(phrases) = phrases(&text) else { return Ok(None) };
    let mut phrases = &phrases[..];
    let mut totals = Vec::new();
    while !phrases.is_empty() {
        let Some((said, rest)) = Said::first_of(phrases) else { return Ok(None) };
        totals.push(hearer.total(said)?);
        phrases = rest;
    }
    if let Some(&[one, other]) = totals.windows(2).find(|pair| pair[0] != pair[1]) {
        refuse!(Argument, "one part of the score comes to {one} points, and another to {other}");
    }
    Ok(totals.pop())
}

/// One way of saying what a hand is worth.
#[derive(Clone, Copy)]
enum Said {
    Counted { han: u32, fu: Option<u32> },
    Limit(Base),
    Yakuman(u32),
    Shares { other: u32, dealer: u32 },
    All(u32),
    Total(u32),
}

impl Said {
    /// What the phrases start with, and the phrases after it.
    fn first_of<'p, 'a>(phrases: &'p [Phrase<'a>]) -> Option<(Self, &'p [Phrase<'a>])> {
        let at = |index: usize| phrases.get(index).map(|it| (it.number, in_english(it.word)));
        let (said, length) = match (at(0)?, at(1)) {
            ((Some(han), "han"), Some((Some(fu), "fu")))
            | ((Some(fu), "fu"), Some((Some(han), "han"))) => {
                (Self::Counted { han, fu: Some(fu) }, 2)
            }
            ((Some(han), "han"), _) => (Self::Counted { han, fu: None }, 1),
            ((None, "kazoe"), Some((None, "yakuman"))) => (Self::Counted { han: 13, fu: None }, 2),
            ((None, "kazoe"), _) => (Self::Counted { han: 13, fu: None }, 1),
            ((Some(one), "/"), Some((Some(two), ""))) => {
                (Self::Shares { other: one.min(two), dealer: one.max(two) }, 2)
            }
            ((Some(share), "all"), _) => (Self::All(share), 1),
            ((Some(total), "" | "points"), _) => (Self::Total(total), 1),
            ((count, "yakuman"), _) => (Self::Yakuman(count.unwrap_or(1)), 1),
            ((None, name), _) => (Self::Limit(Base::named(name)?), 1),
            _ => return None,
        };
        Some((said, &phrases[length..]))
    }
}

fn in_english(word: &str) -> &str {
    match word {
        "fan" | "翻" | "飜" | "番" => "han",
        "符" => "fu",
        "oru" | "ooru" | "each" | "オール" => "all",
        "満貫" | "滿貫" | "满贯" => "mangan",
        "跳満" | "跳滿" | "跳满" => "haneman",
        "倍満" | "倍滿" | "倍满" => "baiman",
        "三倍満" | "三倍滿" | "三倍满" => "sanbaiman",
        "役満" | "役滿" | "役满" => "yakuman",
        "counted" => "kazoe",
        _ => word,
    }
}

struct Hearer<'a> {
    speaker: Speaker,
    options: &'a Riichi,
    payers: Payers,
}

impl Hearer<'_> {
    fn total(&self, said: Said) -> Result<u32> {
        let Speaker { seat, self_drawn } = self.speaker;
        let base = match said {
            Said::Total(total) => return Ok(total),
            Said::Limit(base) => base,
            Said::Counted { han, fu } => self.counted(han, fu)?,
            Said::Yakuman(count) => {
                let most = Base::most_yakuman(self.options);
                if !(1..=most).contains(&count) {
                    refuse!(Argument, "no hand is {count} yakuman: these rules stop at {most}");
                }
                Base::yakuman(count)
            }
            Said::Shares { .. } | Said::All(_) if !self_drawn => {
                refuse!(Argument, "that score is for a self-draw, but {seat} won on a discard")
            }
            Said::Shares { other, dealer } if seat == Wind::East => refuse!(
                Argument,
                "{other}/{dealer} is a non-dealer's score, but {seat} deals: say {dealer}all"
            ),
            Said::All(share) if seat != Wind::East => {
                refuse!(Argument, "{share} all is the dealer's score, but {seat} is not the dealer")
            }
            Said::Shares { other, dealer } => {
                self.paying(&[(Wind::North, other), (Wind::East, dealer)])?
            }
            Said::All(share) => self.paying(&[(Wind::North, share)])?,
        };
        Ok(base.total(seat, self_drawn, self.payers))
    }

    fn counted(&self, han: u32, fu: Option<u32>) -> Result<Base> {
        let how = way_of_winning(self.speaker.self_drawn);
        match fu {
            Some(fu) if !Base::has_row(han, fu, self.speaker.self_drawn) => {
                refuse!(Argument, "no hand has {han} han {fu} fu {how}")
            }
            None if han < Base::MANGAN_HAN => {
                refuse!(Argument, "{han} han is below the limits, so say the fu too: {han}han30fu")
            }
            _ => Ok(Base::of(han, fu.unwrap_or_default(), self.options)),
        }
    }

    /// The row in which these seats pay these shares. North stands for any who is not the dealer.
    fn paying(&self, shares: &[(Wind, u32)]) -> Result<Base> {
        let fits = |base: &Base| {
            let pays = |payer| base.share(payer, self.speaker.seat, self.payers);
            shares.iter().all(|&(payer, share)| pays(payer) == share)
        };
        let Some(base) = Base::all(true, self.options).find(fits) else {
            let shares = Vec::from_iter(shares.iter().map(|share| share.1.to_string())).join("/");
            refuse!(Argument, "no self-draw pays {shares} under these rules (leave out the honba)");
        };
        Ok(base)
    }
}
