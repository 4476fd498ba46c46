//! The end of the wall in a Sichuan deal: who is ready, who pays them, and what is given back.

use super::payments::MOST_WRITTEN;
use super::{FlowerPig, SichuanDeal, Suit};
use crate::error::{Error, Result, refuse};
use crate::hand::Hand;
use crate::named::Named;
use crate::rules::Value;
use crate::settlement::{DealEvent, Settlement, Standing, standing};
use crate::tile::Wind;

/// What a flower pig who discarded another suit loses, to nobody.
const FINE: u64 = 24;
/// What a flower pig pays each other player, where the rules have that instead.
const TO_EACH: u64 = 16;

fn is_pig(standing: Standing) -> bool {
    matches!(standing, Standing::Pig | Standing::FinedPig)
}

impl SichuanDeal {
    /// How a waiting hand stands, given its player's void suit. The tiles alone cannot show a
    /// [`Standing::FinedPig`].
    ///
    /// # Errors
    ///
    /// If the hand is not waiting, or is not one of these rules.
    pub fn standing(&self, hand: &Hand, void: Suit) -> Result<Standing> {
        standing(hand, &self.rules.with(&[("void", Value::Name(void.name().into()))])?)
    }

    /// [Ends](Self::end) the deal, given the hand and the void suit of each wind that has not won.
    /// Those that have `strayed` have at some time discarded another suit than their void one.
    ///
    /// # Errors
    ///
    /// If the deal is over, or a hand or a suit is missing; and as for [`SichuanDeal::standing`].
    pub fn end_with_hands(
        &mut self,
        hands: &[Option<Hand>; 4],
        voids: &[Option<Suit>; 4],
        strayed: &[Wind],
    ) -> Result<Settlement> {
        self.expect_open()?;
        let mut standings = [None; 4];
        for seat in self.paid.seats.winds().iter().filter(|seat| !self.winners.contains(seat)) {
            let (Some(hand), Some(void)) = (&hands[seat.index()], voids[seat.index()]) else {
                refuse!(Argument, "{seat} has not won, and so needs a hand and a void suit");
            };
            let of_seat = |why: Error| Error::new(why.kind(), format_args!("{seat}'s hand: {why}"));
            standings[seat.index()] = Some(match self.standing(hand, void).map_err(of_seat)? {
                Standing::Pig if strayed.contains(seat) => Standing::FinedPig,
                standing => standing,
            });
        }
        self.end(&standings)
    }

    /// Ends the deal at the end of the wall, given how the winds stand. One that has not won and has
    /// no standing is unready.
    ///
    /// # Errors
    ///
    /// If the deal is over, a seat that has won has a standing, or no hand has so many fan.
    pub fn end(&mut self, standings: &[Option<Standing>; 4]) -> Result<Settlement> {
        let standings = self.completed(*standings)?;
        let seats = self.paid.seats.winds();
        let of = |seat: Wind| standings[seat.index()];
        let pays_table = self.options.flower_pig == FlowerPig::PaysTable;
        let mut paid = Settlement::among(self.paid.seats);
        for &seat in seats {
            let Some(standing) = of(seat).filter(|own| !matches!(own, Standing::Ready(_))) else {
                continue;
            };
            let pays_as_pig = pays_table && is_pig(standing);
            for &other in seats {
                let amount = match of(other) {
                    theirs if pays_as_pig && theirs.is_some_and(is_pig) => 0,
                    _ if pays_as_pig => TO_EACH,
                    Some(Standing::Ready(fan)) => self.options.base(fan),
                    _ => 0,
                };
                paid.pay(seat, other, amount);
            }
            let incomes = self.incomes.iter().filter(|income| income.seat == seat);
            incomes.for_each(|income| income.give_up(None, &mut paid));
            if standing == Standing::FinedPig && !pays_table {
                paid.pay(seat, None, FINE);
            }
        }
        self.is_over = true;
        let events = seats.iter().filter_map(|&seat| DealEvent::standing(seat, of(seat)?));
        Ok(self.enter(events, paid))
    }

    /// The standings, checked, with one for each seat that has not won.
    fn completed(&self, mut standings: [Option<Standing>; 4]) -> Result<[Option<Standing>; 4]> {
        self.expect_open()?;
        for &seat in self.paid.seats.winds() {
            match (standings[seat.index()], self.winners.contains(&seat)) {
                (Some(_), true) => refuse!(Argument, "{seat} has won, and so is not checked"),
                (None, false) => standings[seat.index()] = Some(Standing::Unready),
                (Some(Standing::Ready(fan)), _) if fan > MOST_WRITTEN => {
                    refuse!(Argument, "{seat}'s {fan} fan are above the limit of {MOST_WRITTEN}")
                }
                _ => {}
            }
        }
        Ok(standings)
    }
}
