//! Payments, and all those of one hand together.

use serde::{Deserialize, Serialize};

use crate::tile::{Seats, Wind};

/// What a player puts on the table to declare riichi.
pub const STICK: u64 = 1000;

/// One debt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Payment {
    /// Who pays; `None` for the riichi sticks, which come from the table.
    #[serde(deserialize_with = "Option::deserialize")]
    pub payer: Option<Wind>,
    /// Who is paid; `None` for what is put on the table.
    #[serde(deserialize_with = "Option::deserialize")]
    pub payee: Option<Wind>,
    /// How much; never 0.
    pub amount: u64,
}

impl Payment {
    /// The stick that a seat puts on the table to declare riichi.
    pub const fn stake(seat: Wind) -> Self {
        Self { payer: Some(seat), payee: None, amount: STICK }
    }

    /// What a seat gains or loses by it.
    pub(crate) fn gain_of(&self, seat: Wind) -> i128 {
        let share = |party| i128::from(party == Some(seat));
        i128::from(self.amount) * (share(self.payee) - share(self.payer))
    }
}

/// Every payment for one hand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Settlement {
    /// The payments.
    pub payments: Vec<Payment>,
    /// The seats at the table.
    pub seats: Seats,
}

impl Settlement {
    pub(crate) fn among(seats: Seats) -> Self {
        Self { payments: Vec::new(), seats }
    }

    /// What a seat gains or loses. Over all seats it sums to zero, the table's part aside.
    pub fn net(&self, seat: Wind) -> i128 {
        self.payments.iter().map(|payment| payment.gain_of(seat)).sum()
    }

    /// Adds the debts of another.
    pub(crate) fn add(&mut self, other: Self) {
        if self.payments.is_empty() {
            *self = other;
        } else {
            other.payments.iter().for_each(|debt| self.pay(debt.payer, debt.payee, debt.amount));
        }
    }

    /// Adds a debt, joining it to one between the same two.
    pub(crate) fn pay(
        &mut self,
        payer: impl Into<Option<Wind>>,
        payee: impl Into<Option<Wind>>,
        amount: u64,
    ) {
        let payer = payer.into();
        let payee = payee.into();
        match self.payments.iter_mut().find(|old| (old.payer, old.payee) == (payer, payee)) {
            Some(old) => old.amount += amount,
            None if amount > 0 => self.payments.push(Payment { payer, payee, amount }),
            None => {}
        }
    }
}
