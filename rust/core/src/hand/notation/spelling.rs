//! The many ways that people write tiles, each with the sign that it stands for.

use super::KITA;
use super::token::{COMMA, DASH, QUOTE, SPACE, Script, Sign};
use crate::hand::MeldKind;
use crate::tile::{BONUS, HONOURS, SUIT_LETTERS, Source, Tile};

/// Words, in lower case, and characters that belong to no range. The longest that fits is read.
///
/// A space in a word may be left out, or written as `_` or `-`. A word that ends with `(` is one
/// only before a bracket.
pub const WORDS: &[(Sign, &[&str])] = &[
    (word(1), &["one"]),
    (word(2), &["two"]),
    (word(3), &["three"]),
    (word(4), &["four"]),
    (word(5), &["five"]),
    (word(6), &["six"]),
    (word(7), &["seven"]),
    (word(8), &["eight"]),
    (word(9), &["nine"]),
    (kanji(1), &["一"]),
    (kanji(2), &["二"]),
    (kanji(3), &["三"]),
    (kanji(4), &["四"]),
    (kanji(5), &["五", "伍"]),
    (kanji(6), &["六"]),
    (kanji(7), &["七"]),
    (kanji(8), &["八"]),
    (kanji(9), &["九"]),
    // A red five is the digit 0.
    (kanji(0), &["赤五", "赤伍", "红五", "紅五"]),
    (Sign::Digit(0, Script::Wide), &["赤5", "红5", "紅5"]),
    (word(0), &["aka 5"]),
    (tile(0, 1), &["赤⑤"]),
    (tile(1, 2), &["幺鸡", "幺雞", "么雞"]),
    // Suits.
    (Sign::Suit(0), &["characters", "character", "chars", "char", "craks", "crak", "cracks"]),
    (Sign::Suit(0), &["crack", "man", "manzu", "wan", "萬", "万", "萬子", "万子", "マン"]),
    (Sign::Suit(1), &["dots", "dot", "circles", "circle", "balls", "ball", "coins", "coin"]),
    (Sign::Suit(1), &["pin", "pinzu", "tong", "bing", "筒", "饼", "餅", "筒子", "饼子", "ピン"]),
    (Sign::Suit(2), &["bamboos", "bamboo", "bams", "bam", "sticks", "stick", "sou", "souzu"]),
    (Sign::Suit(2), &["tiao", "索", "条", "條", "索子", "条子", "條子", "ソウ", "ソー"]),
    (Sign::Of, &["of"]),
    // Honours.
    (honour(1), &["east", "east wind", "ton", "東", "东", "東風", "东风"]),
    (honour(2), &["south", "south wind", "nan", "南", "南風", "南风"]),
    (honour(3), &["west", "west wind", "sha", "shaa", "西", "西風", "西风"]),
    (honour(4), &["north", "north wind", "pei", "北", "北風", "北风"]),
    (honour(5), &["white dragon", "soap", "haku", "白", "白板", "白皮"]),
    (honour(6), &["green dragon", "hatsu", "發", "发", "発", "發財", "发财", "青發", "緑發"]),
    (honour(7), &["red dragon", "chun", "中", "紅中", "红中"]),
    (Sign::Colour(written(5, HONOURS)), &["white"]),
    (Sign::Colour(written(6, HONOURS)), &["green"]),
    (RED, &["red"]),
    // Flowers, seasons and the joker.
    (tile(1, BONUS), &["plum", "plum blossom", "梅"]),
    (tile(2, BONUS), &["orchid", "蘭", "兰"]),
    (tile(3, BONUS), &["bamboo flower", "竹"]),
    (tile(4, BONUS), &["chrysanthemum", "菊"]),
    (tile(5, BONUS), &["spring", "春"]),
    (tile(6, BONUS), &["summer", "夏"]),
    (tile(7, BONUS), &["autumn", "秋"]),
    (tile(8, BONUS), &["winter", "冬"]),
    (Sign::Tile(Tile::JOKER), &["joker", "百搭"]),
    // Melds. Without a bracket, `PENG` is four honours.
    (Sign::Meld(MeldKind::Chow), &["chow", "chi", "chii", "吃", "チー"]),
    (Sign::Meld(MeldKind::Pung), &["pung", "pong", "pon", "peng(", "碰", "ポン"]),
    (Sign::Meld(MeldKind::Kong), &["kong", "exposed kong", "open kong", "kan", "minkan", "kakan"]),
    (Sign::Meld(MeldKind::Kong), &["daiminkan", "shouminkan", "gang", "ming gang", "杠", "槓"]),
    (Sign::Meld(MeldKind::Kong), &["明杠", "明槓", "加杠", "加槓", "カン"]),
    (Sign::Meld(MeldKind::ConcealedKong), &["ckong", "concealed kong", "closed kong", "ankan"]),
    (Sign::Meld(MeldKind::ConcealedKong), &["an gang", "暗杠", "暗槓", "暗カン"]),
    (Sign::Meld(MeldKind::Unknown), &["meld"]),
    (Sign::Kita, &[KITA, "nuki"]),
    (Sign::From(Source::Left), &["from left"]),
    (Sign::From(Source::Across), &["from across"]),
    (Sign::From(Source::Right), &["from right"]),
    // What stands between and around tiles.
    (COMMA, &["and"]),
    (Sign::Repr, &["tile(", "hand("]),
];

/// The word `red`: a dragon, or the colour of a five.
pub const RED: Sign = Sign::Colour(written(7, HONOURS));

/// What a character stands for if it starts no word.
pub const fn character(c: char) -> Sign {
    const fn place(c: char, first: char) -> u8 {
        (c as u32 - first as u32) as u8 + 1
    }
    match c {
        '0'..='9' => Sign::Digit(c as u8 - b'0', Script::Ascii),
        '０'..='９' => Sign::Digit(place(c, '０') - 1, Script::Wide),
        '①'..='⑨' => tile(place(c, '①'), 1),
        '🀀'..='🀃' => honour(place(c, '🀀')),
        '🀄'..='🀆' => honour(8 - place(c, '🀄')),
        '🀇'..='🀏' => tile(place(c, '🀇'), 0),
        '🀐'..='🀘' => tile(place(c, '🀐'), 2),
        '🀙'..='🀡' => tile(place(c, '🀙'), 1),
        '🀢'..='🀩' => tile(place(c, '🀢'), BONUS),
        '🀪' => Sign::Tile(Tile::JOKER),
        '_' => Sign::Of,
        '、' => COMMA,
        '【' => Sign::Ascii(b'['),
        '】' => Sign::Ascii(b']'),
        '\'' | '‘' | '’' | '“' | '”' | '`' => QUOTE,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => DASH,
        // Variation selectors, zero-width spaces and a byte-order mark come along with a paste.
        '\u{fe0e}' | '\u{fe0f}' | '\u{200b}' | '\u{feff}' => SPACE,
        _ if c.is_whitespace() => SPACE,
        '！'..='～' => character(narrow(c)),
        '\0'..='\x7f' => Sign::Ascii(c as u8),
        _ => Sign::Other,
    }
}

/// A full-width character as its ASCII twin, and any other as it is.
#[inline]
pub const fn narrow(c: char) -> char {
    match c {
        '！'..='～' => (b'!' + (c as u32 - '！' as u32) as u8) as char,
        _ => c,
    }
}

/// The honour that a capital is by itself.
pub fn capital(letter: u8) -> Option<Tile> {
    let digit = match letter {
        b'E' => 1,
        b'S' => 2,
        b'W' => 3,
        b'N' => 4,
        b'P' | b'B' => 5,
        b'F' | b'G' => 6,
        b'C' | b'R' => 7,
        _ => return None,
    };
    Tile::written(digit, HONOURS)
}

/// The suit that a letter names, in either case.
#[inline]
pub fn suit(letter: u8) -> Option<usize> {
    let lower = letter.to_ascii_lowercase();
    SUIT_LETTERS.iter().position(|&suit| suit == lower)
}

/// [`Tile::written`], looked up.
#[inline]
pub fn digit(digit: u8, suit: usize) -> Option<Tile> {
    static TILES: [[Option<Tile>; 16]; 8] = {
        let mut tiles = [[None; 16]; 8];
        let mut at = 0;
        while at < 10 * SUIT_LETTERS.len() {
            tiles[at / 10][at % 10] = Tile::written(at as u8 % 10, at / 10);
            at += 1;
        }
        tiles
    };
    TILES[suit % 8][usize::from(digit) % 16]
}

const fn written(digit: u8, suit: usize) -> Tile {
    Tile::written(digit, suit).expect("the tables hold only real tiles")
}

const fn tile(digit: u8, suit: usize) -> Sign {
    Sign::Tile(written(digit, suit))
}

const fn honour(digit: u8) -> Sign {
    tile(digit, HONOURS)
}

const fn word(digit: u8) -> Sign {
    Sign::Digit(digit, Script::Word)
}

const fn kanji(digit: u8) -> Sign {
    Sign::Digit(digit, Script::Kanji)
}
