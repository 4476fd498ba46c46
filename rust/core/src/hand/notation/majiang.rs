//! The melds of majiang-core, which follow commas: `m123p456z11,s7-89,z555=5,m9999`.
//!
//! A mark after the claimed tile says who gave it. Four alike with no mark are a concealed kong.

use super::Found;
use super::advice::meld_of;
use super::span::{Span, Within};
use super::token::{COMMA, DASH, PLUS, SPACE, Sign};
use crate::error::Result;
use crate::hand::{Meld, MeldKind};
use crate::tile::{Source, Spelled};

/// Who gave the tile that has this mark after it.
#[inline]
pub fn source(mark: Sign) -> Option<Source> {
    match mark {
        DASH => Some(Source::Left),
        Sign::Ascii(b'=') => Some(Source::Across),
        PLUS => Some(Source::Right),
        _ => None,
    }
}

impl Span<'_> {
    /// Reads a suit-first span. If all its groups after the first comma could be melds, they are,
    /// unless none has a mark and they fit into the hand as loose tiles.
    pub fn majiang_hand(&self, found: &mut Found) -> Result<()> {
        let comma = self.skip(self.start, |sign| !matches!(sign, COMMA));
        let Some(melds) = self.melds_from(comma).filter(|melds| !melds.is_empty()) else {
            return self.items(true, found);
        };
        self.part(self.start..comma, self.within).items(true, found)?;
        let loose_size = found.size() + 4 * melds.len();
        let full_size = self.text.sets.map_or(usize::MAX, |sets| sets.full_size().into());
        let starts_with_meld = self.marked(self.skip(self.start, Sign::is_space)).is_some();
        if loose_size > full_size || starts_with_meld || melds.iter().any(|meld| meld.is_claimed())
        {
            found.melds.extend(melds);
            return Ok(());
        }
        if loose_size == full_size {
            let kong = melds[0];
            let tiles = melds[0].tiles();
            let why = format!(
                "{} after a comma may be a concealed kong or four loose tiles; write {kong}, with \
                 every suit after its digits, or leave out the commas",
                Spelled(&tiles)
            );
            return Err(self.fault(self.skip(comma, Sign::is_gap), why));
        }
        self.part(comma..self.end(), self.within).items(true, found)
    }

    /// The groups from a comma on, if each has a mark or is four alike.
    fn melds_from(&self, comma: usize) -> Option<Vec<Meld>> {
        let mut melds = Vec::new();
        let mut at = self.skip(comma, Sign::is_gap);
        while at < self.end() {
            let (meld, end) = self.marked_meld(at).ok()?.or_else(|| self.four_alike(at))?;
            if !self.ends_at_comma(end) {
                return None;
            }
            melds.push(meld);
            at = self.skip(end, Sign::is_gap);
        }
        Some(melds)
    }

    fn four_alike(&self, at: usize) -> Option<(Meld, usize)> {
        let (suit, digits) = self.suit_before_digit(at)?;
        let mut group = Found::default();
        let end = self.end_of_run(digits);
        self.digits(digits..end, suit, &mut group).ok()?;
        Some((Meld::new(MeldKind::ConcealedKong, &group.tiles).ok()?, end))
    }

    /// The meld that starts here, if it has a mark, and the place after it.
    pub fn marked_meld(&self, at: usize) -> Result<Option<(Meld, usize)>> {
        let Some(marked) = self.marked(at).filter(|marked| self.is_meld(at, marked)) else {
            return Ok(None);
        };
        let mut group = Found::default();
        self.digits(marked.digits..marked.mark, marked.suit, &mut group)?;
        let claimed = group.tiles[group.tiles.len() - 1];
        self.digits(marked.mark + 1..marked.end, marked.suit, &mut group)?;
        let Some(meld) = meld_of(&group.tiles) else {
            let typed = self.typed(at..marked.end);
            let why = "has the mark of a claimed meld, but is no chow, pung or kong";
            return Err(self.fault(at, format_args!("{typed} {why}")));
        };
        Ok(Some((meld.claimed(claimed, marked.source)?, marked.end)))
    }

    /// The group that starts here, if it stands apart and has three or four digits and one mark.
    #[inline]
    fn marked(&self, at: usize) -> Option<Marked> {
        let (suit, digits) = self.suit_before_digit(at)?;
        let mark = self.end_of_run(digits);
        let source = source(self.sign(mark))?;
        let end = self.end_of_run(mark + 1);
        let size = (digits..end).filter(|&at| self.sign(at).is_digit()).count();
        let is_apart = |sign| matches!(sign, SPACE | COMMA | Sign::End);
        ((3..=4).contains(&size) && is_apart(self.before(at)) && is_apart(self.sign(end)))
            .then_some(Marked { suit, digits, mark, source, end })
    }

    /// The dashes of `m123- p456- s789` only part its tiles: no comma is near, and the last has none.
    fn is_meld(&self, at: usize, marked: &Marked) -> bool {
        let last_group =
            || self.skip_back(self.skip_back(self.end(), Sign::is_gap), |s| !s.is_gap());
        self.within != Within::Meld
            && (self.ends_at_comma(marked.end)
                || self.before(self.skip_back(at, Sign::is_space)) == COMMA
                || self.marked(last_group()).is_some())
    }

    fn ends_at_comma(&self, end: usize) -> bool {
        matches!(self.sign(self.skip(end, Sign::is_space)), COMMA | Sign::End)
    }
}

/// The places of a group such as `s7-89`.
struct Marked {
    suit: usize,
    digits: usize,
    mark: usize,
    source: Source,
    end: usize,
}
