//! The options of play, which every rule set takes.

use super::option::options;
use crate::named::named;

named! {
    /// How the live wall makes up for a replacement tile.
    pub enum Refill: "choice" {
        Each = "each",
        Pairs = "pairs",
        Never = "never",
    }
}

named! {
    /// What the last discard may be claimed for.
    pub enum LastClaims: "choice" {
        Win = "win",
        /// A pung too.
        Pung = "pung",
    }
}

named! {
    /// What it costs to let a winning tile go by.
    pub enum PassedWin: "choice" {
        Free = "free",
        /// No win on another's tile until one's next discard, nor while waiting on a discard of one's own.
        Furiten = "furiten",
        /// Only a higher total may be claimed, until one's next draw.
        MoreFan = "more_fan",
        /// Only a higher total may be claimed, until one's next discard.
        Higher = "higher",
        /// No win at all, until one discards from an incomplete hand.
        All = "all",
    }
}

named! {
    /// Whom each player gives three tiles of one suit before play.
    pub enum Exchange: "choice" {
        None = "none",
        /// One of the other three ways, by chance.
        Dice = "dice",
        Next = "next",
        Across = "across",
        Previous = "previous",
    }
}

options! {
    /// The defaults are the plainest game.
    struct Flow {
        /// A discard may be claimed for a chow.
        chow_claims: bool = true,
        /// A discard from the left may be claimed for a kong.
        kong_from_left: bool = true,
        /// After a call, the claimed kind and the chow's other end may not be discarded.
        forbid_swap_calls: bool = false,
        /// An added kong may be robbed.
        rob_added_kong: bool = true,
        /// Thirteen orphans may rob a concealed kong.
        rob_concealed_kong: bool = false,
        /// The tiles that are never drawn in turn.
        dead_wall: u32 = 0 => 0..=32,
        /// The live wall gives up a tile for `each` replacement, two for `pairs` of them, or `never`.
        refill: Refill = Refill::Each,
        /// A flower's replacement is an ordinary draw.
        flowers_from_wall: bool = false,
        /// Each player draws from a wall of their own.
        private_walls: bool = false,
        /// The most kongs at the table, if there is a limit.
        max_kongs: Option<u32> = None,
        /// A kong may follow a chow or pung at once.
        kong_after_claim: bool = false,
        /// The replacement for a claimed kong may win.
        claimed_kong_wins: bool = true,
        /// Others do not see a concealed kong's kind until the end.
        hidden_kongs: bool = false,
        /// The last discard may be claimed for a `win`, or a `pung` too.
        last_discard_claims: LastClaims = LastClaims::Win,
        /// Letting a win go by is `free`, is `furiten`, needs `more_fan` or a `higher` total, or bars `all`.
        passed_win: PassedWin = PassedWin::Free,
        /// The first round's wind is by chance.
        any_round: bool = false,
        /// Three tiles go to the `next`, `across` or `previous` player, as the `dice` say, or to `none`.
        exchange: Exchange = Exchange::None,
    }
}
