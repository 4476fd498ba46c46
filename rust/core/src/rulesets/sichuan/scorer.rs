//! Sichuan Bloody mahjong: a few patterns add up to a cap, and any complete hand wins.

use super::{SelfDraw, Sichuan};
use crate::error::Result;
use crate::hand::Hand;
use crate::rules::Rules;
use crate::scoring::features::is_pure_suit;
use crate::scoring::pattern::{PatternId, patterns};
use crate::scoring::reading::{Case, Reading, best_reading};
use crate::scoring::sheet::Sheet;
use crate::scoring::win::Flags;
use crate::scoring::{Detail, Flag, Pattern, Rating, Role, Scorer, Unit, Win, rate_case};
use crate::shape::{Form, is_complete, waits};
use crate::tile::Kinds;

patterns! {
    /// Those from All Simples on need `extra_patterns`.
    enum Fan, find(r: &Reading, options: &Sichuan);

    // Given when no other row stands.
    PlainHand: "plain_hand", "Plain Hand", "平和", 0 Fan, false;
    Kong: "kong", "Kong", "杠", 1 Fan each, r.kongs.len();
    Root: "root", "Root", "根", 1 Fan each, (r.counts.at_least(4) - r.kongs).len();
    AllPungs: "all_pungs", "All Pungs", "大对子", 1 Fan, r.is_all_pungs();
    GoldenWait: "golden_wait", "Golden Wait", "金钩钓", 1 Fan, r.hand.meld_count() == 4;
    FullFlush: "full_flush", "Full Flush", "清一色", 2 Fan, is_pure_suit(r.kinds);
    SevenPairs: "seven_pairs", "Seven Pairs", "七对", 2 Fan, r.form == Form::SevenPairs;

    WinAfterKong: "win_after_kong", "Win after Kong", "杠上花", 1 Fan, r.win.replacement();
    ShootAfterKong: "shoot_after_kong", "Shoot after Kong", "杠上炮", 1 Fan, r.win.after_kong();
    RobbingKong: "robbing_kong", "Robbing the Kong", "抢杠", 1 Fan, r.win.robbed_kong(),
        excludes [UnderTheSea];
    UnderTheSea: "under_the_sea", "Under the Sea", "海底", 1 Fan, r.win.last_tile();
    SelfDrawn: "self_draw", "Self-Draw", "自摸", 1 Fan,
        r.win.self_drawn() && options.self_draw == SelfDraw::AddFan;

    AllSimples: "all_simples", "All Simples", "断幺九", 1 Fan,
        options.extra_patterns && !r.kinds.meets(Kinds::TERMINALS);
    OutsideHand: "outside_hand", "Outside Hand", "幺九", 2 Fan,
        options.extra_patterns && r.has_in_every_set(Kinds::TERMINALS, Kinds::END_CHOWS);
    Pungs258: "pungs_258", "2-5-8 Pungs", "将对", 2 Fan,
        options.extra_patterns && r.is_all_pungs() && r.kinds.within(Kinds::TWO_FIVE_EIGHT),
        excludes [AllSimples];
    HeavenlyHand: "heavenly_hand", "Heavenly Hand", "天胡", 5 Fan,
        options.extra_patterns && r.win.is_heavenly(), excludes [SelfDrawn];
    EarthlyHand: "earthly_hand", "Earthly Hand", "地胡", 5 Fan,
        options.extra_patterns && r.win.is_earthly(), excludes [SelfDrawn];
}

impl Scorer for Sichuan {
    fn patterns(&self) -> Vec<&'static Pattern> {
        Fan::patterns().iter().collect()
    }

    fn unit(&self) -> Unit {
        Unit::Fan
    }

    fn own_flags(&self) -> Flags {
        Flag::AfterKong.into()
    }

    fn rate(&self, case: &Case, sheet: &mut Sheet) -> Result<Rating> {
        let ((fan, found), split) = best_reading(case, |reading| {
            let found = Fan::find(reading, self).kept_in(reading).without_excluded();
            let fan: u32 = found.iter().map(|(row, count)| row.pattern().value * count).sum();
            Some((fan, (fan, found.with(Fan::PlainHand, found.is_empty()))))
        })?;
        sheet.split = Some(split);
        sheet.write(|list| list.extend(found.iter().map(|(row, count)| row.times(count))));
        Ok(Rating { valid: true, total: fan.min(self.max_fan), detail: Detail::Sum })
    }

    fn role(&self, pattern: &Pattern) -> Role {
        if Fan::PlainHand.is(pattern) { Role::Otherwise } else { Role::Usual }
    }

    fn add_up(&self, _: &Win, sheet: &mut Sheet) -> Rating {
        Rating { valid: true, total: sheet.sum(|_| true).min(self.max_fan), detail: Detail::Sum }
    }
}

impl Sichuan {
    /// The fan of a waiting hand's best wait when the wall ends; `None` if it is not ready. A kind
    /// counts even if its last copies lie in the hand's own melds.
    pub(crate) fn best_wait(hand: &Hand, rules: &Rules) -> Result<Option<u32>> {
        let table = rules.table();
        // Scoring would take the wilds off the table for a hand that has none, and the leniency too.
        let own = if table.wilds_in(hand) == 0 { table.without_wilds() } else { *table };
        let lenient = own.ignoring_melded_copies();
        let used_up = hand.melded_kinds() & hand.all_counts().at_least(4);
        let dead =
            used_up.iter().filter(|&kind| is_complete(&hand.plus(kind), &lenient) == Ok(true));
        let live = waits(hand, table)?.iter().map(|kind| (kind, table));
        live.chain(dead.map(|kind| (kind, &lenient))).try_fold(None, |best, (kind, table)| {
            let won = hand.plus(kind);
            let win = Win::default().on(kind);
            let rating = rate_case(rules, &Case::new(&won, &win, table), &mut Sheet::discarded())?;
            Ok(best.max(Some(rating.total)))
        })
    }
}
