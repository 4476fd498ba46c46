//! The three suits, by name.

use crate::hand::suit_named;
use crate::named::{Named, named};

named! {
    /// One of the three suits. Its name is its letter, and it is also read from any word for it.
    pub enum Suit: "suit", read by any_word {
        Characters = "m",
        Dots = "p",
        Bamboo = "s",
    }
}

fn any_word(word: &str) -> Option<Suit> {
    Suit::ALL.get(suit_named(word)?).copied()
}
