//! The numbers of the model. They were fitted to real players' choices, and checked by play.

/// Rates are a turn's, and shares of points are of the [usual win](super::stakes::Stakes::usual).
pub struct Weights {
    /// The rate at which a hand ends, beside what each opponent adds by being ready.
    pub ending: f32,
    pub ending_by_threat: f32,
    /// What multiplies that where play goes on after a win; and what adds to it until the wall's end.
    pub playing_on: f32,
    pub ending_later: f32,
    /// How hard the wall's end presses on the first tile needed, and on each later one.
    pub first_haste: f32,
    pub later_haste: f32,
    /// How often one opponent lets a tile go for each of these, against how often it is drawn.
    pub chow: f32,
    pub pung: f32,
    pub win: f32,
    pub win_in_riichi: f32,
    /// What multiplies those for an honour, a terminal, and a three to seven.
    pub honour: f32,
    pub terminal: f32,
    pub middle: f32,

    /// What any win spares a player, who would else pay for another's.
    pub relief: f32,
    /// What multiplies a win in riichi, for ippatsu and ura dora; and one after declaring ready.
    pub riichi: f32,
    pub declared: f32,
    /// The cost of a fixed hand, which cannot fold against threats to come.
    pub fixed: f32,
    /// The share of that, and of the stick, that counts against a riichi still to come.
    pub later_riichi: f32,
    /// The share that counts of what a ready hand is paid at the wall's end.
    pub ready_at_end: f32,
    /// What multiplies the prospects after a claim, which costs a draw; and after a kong or a kita.
    pub claim: f32,
    pub kong: f32,
    /// The cost of opening a hand that could have declared riichi.
    pub opening: f32,
    /// What multiplies the prospects after a red five goes in place of a plain one.
    pub red: f32,

    /// The trust in a rough estimate where the search saw nothing, and its share where it did.
    pub rough: f32,
    pub beyond: f32,
    /// The share of the prospects that a tile may yet add in ways that lie beyond the search.
    pub keep_wind: f32,
    pub keep_scoring_honour: f32,
    pub keep_live_honour: f32,
    pub keep_terminal: f32,
    pub keep_two: f32,
    pub keep_three: f32,
    pub keep_middle: f32,
    pub keep_dora: f32,
    pub keep_near_dora: f32,
    pub keep_tie: f32,
    pub keep_twin: f32,
    pub keep_suit: f32,
    pub keep_discarded: f32,

    /// The log-odds that an opponent is ready: at the deal, for each discard, and for each meld.
    pub ready_at_deal: f32,
    pub ready_by_discard: f32,
    pub ready_by_meld: f32,
    /// The share of closed ready hands that do not declare riichi, where they may.
    pub silent: f32,
    /// How many kinds a ready hand waits on.
    pub waits: f32,
    /// How likely each way to wait is, against a two-sided one.
    pub one_sided: f32,
    pub alike: f32,
    pub alike_honour: f32,
    /// What multiplies a wait on a kind that the opponent discarded, where no rule forbids that;
    /// and a wait next to one of their early discards.
    pub own_discard: f32,
    pub beside_early: f32,
    /// The loss to a declared hand, and to another.
    pub loss_declared: f32,
    pub loss: f32,
    /// How much of the danger of tiles to come is run by playing on, and by folding.
    pub push: f32,
    pub fold: f32,
    /// The share of its prospects that a folding hand keeps.
    pub fold_keeps: f32,
}

pub const WEIGHTS: Weights = Weights {
    ending: 0.04,
    ending_by_threat: 0.1,
    playing_on: 0.3,
    ending_later: 0.06,
    first_haste: 0.8,
    later_haste: 0.7,
    chow: 0.7,
    pung: 0.6,
    win: 0.6,
    win_in_riichi: 0.42,
    honour: 1.3,
    terminal: 1.2,
    middle: 0.7,

    relief: 0.3,
    riichi: 1.35,
    declared: 1.5,
    fixed: 0.05,
    later_riichi: 1.0,
    ready_at_end: 1.0,
    claim: 0.9,
    kong: 1.1,
    opening: 0.02,
    red: 0.7,

    rough: 0.5,
    beyond: 0.1,
    keep_wind: 0.0,
    keep_scoring_honour: 0.015,
    keep_live_honour: 0.005,
    keep_terminal: 0.025,
    keep_two: 0.045,
    keep_three: 0.06,
    keep_middle: 0.06,
    keep_dora: 0.08,
    keep_near_dora: 0.02,
    keep_tie: 0.003,
    keep_twin: 0.01,
    keep_suit: 0.001,
    keep_discarded: -0.01,

    ready_at_deal: -4.5,
    ready_by_discard: 0.3,
    ready_by_meld: 0.8,
    silent: 0.2,
    waits: 1.7,
    one_sided: 0.25,
    alike: 0.5,
    alike_honour: 1.0,
    own_discard: 0.3,
    beside_early: 0.6,
    loss_declared: 1.3,
    loss: 0.6,
    push: 0.6,
    fold: 0.5,
    fold_keeps: 0.2,
};
