//! Sichuan play. Its exchange, void suits and passed wins are options that any rule set may take.

use super::Sichuan;
use crate::referee::Umpire;

impl Umpire for Sichuan {
    fn pays_ready_hands(&self) -> bool {
        true
    }
}
