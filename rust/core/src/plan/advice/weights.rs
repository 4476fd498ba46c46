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
    /// What multiplies the prospects after a claim, which costs a draw.
    pub claim: f32,
    /// What a kita adds, even to a hand that is too far to be scored.
    pub kita: f32,
    /// The cost of opening a hand that could have declared riichi.
    pub opening: f32,
    /// What multiplies the prospects after a red five goes in place of a plain one.
    pub red: f32,

    /// The trust in a rough estimate where the search saw nothing; and its share for each tile lacking.
    pub rough: f32,
    pub beyond: f32,
    /// The trust in a special form, of whose ways a short search sees more than of the standard's.
    pub special_form: f32,
    /// The share of the prospects that a tile may yet add in ways that lie beyond the search.
    pub keep_wild: f32,
    pub keep_lone_terminal: f32,
    pub keep_outer: f32,
    pub keep_middle: f32,
    /// The same for each way in which an honour scores, and for an honour as a safe tile to come.
    pub keep_scoring_honour: f32,
    pub keep_safe_honour: f32,
    /// What adds to those: for each tile of the suit, and where a wait would be furiten.
    pub keep_suit: f32,
    pub keep_barred: f32,

    /// The log-odds that an opponent is ready: at the deal, for each discard, and for each meld.
    pub ready_at_deal: f32,
    pub ready_by_discard: f32,
    pub ready_by_meld: f32,
    /// The share of closed ready hands that do not declare riichi, where they may.
    pub silent: f32,
    /// How many kinds a ready hand waits on.
    pub waits: f32,
    /// How likely a closed or edge wait is against any other, and a wait on an honour.
    pub one_sided: f32,
    pub alike_honour: f32,
    /// What multiplies a wait on a kind that the opponent discarded, where no rule forbids that.
    pub own_discard: f32,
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
    ending: 0.035,
    ending_by_threat: 0.1,
    playing_on: 0.3,
    ending_later: 0.06,
    first_haste: 1.1,
    later_haste: 0.65,
    chow: 0.55,
    pung: 0.5,
    win: 0.7,
    win_in_riichi: 0.42,
    honour: 1.4,
    terminal: 1.2,
    middle: 0.75,

    relief: 0.5,
    riichi: 1.35,
    declared: 1.5,
    fixed: 0.08,
    later_riichi: 0.75,
    ready_at_end: 0.45,
    claim: 0.87,
    kita: 0.06,
    opening: 0.05,
    red: 0.55,

    rough: 0.45,
    beyond: 0.08,
    special_form: 0.9,
    keep_wild: 0.5,
    keep_lone_terminal: 0.02,
    keep_outer: 0.065,
    keep_middle: 0.085,
    keep_scoring_honour: 0.03,
    keep_safe_honour: 0.14,
    keep_suit: 0.007,
    keep_barred: -0.06,

    ready_at_deal: -6.0,
    ready_by_discard: 0.35,
    ready_by_meld: 0.7,
    silent: 0.3,
    waits: 1.7,
    one_sided: 0.2,
    alike_honour: 1.4,
    own_discard: 0.3,
    loss_declared: 1.1,
    loss: 0.35,
    push: 0.7,
    fold: 0.15,
    fold_keeps: 0.5,
};
