//! Chinese Official play, which needs nothing but the options that every rule set takes.

use super::Mcr;
use crate::referee::Umpire;

impl Umpire for Mcr {}
