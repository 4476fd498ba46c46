//! Payments, and all those of one hand together.

use crate::tile::{Seats, Wind};

/// One debt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Payment {
    /// Who pays; `None` for the riichi sticks, which come from the table.
    pub payer: Option<Wind>,
    /// Who is paid; `None` for what is put on the table.
    pub payee: Option<Wind>,
    /// How much; never 0.
    pub amount: u64,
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
        let share = |party| i128::from(party == Some(seat));
        let change = |p: &Payment| i128::from(p.amount) * (share(p.payee) - share(p.payer));
        self.payments.iter().map(change).sum()
    }

    /// Adds a debt, joining it to one between the same two.
    pub(crate) fn pay(
        &mut self,
        payer: impl Into<Option<Wind>>,
        payee: impl Into<Option<Wind>>,
        amount: u64,
    ) {
        let (payer, payee) = (payer.into(), payee.into());
        match self.payments.iter_mut().find(|old| (old.payer, old.payee) == (payer, payee)) {
            Some(old) => old.amount += amount,
            None if amount > 0 => self.payments.push(Payment { payer, payee, amount }),
            None => {}
        }
    }
}
