//! The one list of rule sets and presets. All else about a rule set is in files of its own.

pub mod british;
pub mod classical;
pub mod hong_kong;
pub mod house;
pub mod mcr;
pub mod riichi;
pub mod sanma;
pub mod sichuan;
pub mod taiwanese;

use std::sync::LazyLock;

use crate::named::named;
use crate::rules::{Flow, Rules};

/// Declares [`RuleSet`], [`Book`] and `with_book!`. A book is the type of its options, in a module
/// here. `$d` is a dollar sign, which the inner macro needs.
macro_rules! books {
    ($d:tt $($module:ident::$book:ident $(= $rule_set:literal)?,)+) => {
        $(use $module::$book;)+

        named! {
            /// A way of scoring. Each has a preset of its own name, and some have more; but `house` is
            /// that of every rule file with no base.
            #[non_exhaustive]
            pub enum RuleSet: "rule set" {
                $($($book = $rule_set,)?)+
            }
        }

        /// A rule book, with its options.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Book {
            $($book($book),)+
        }

        /// Evaluates `$body` with `$options` bound to a book's options, whichever their type.
        ///
        /// Shared code looks into a [`Book`] in no other way. A layer asks each book through a trait
        /// of its own, so the compiler names whatever a new one has yet to say.
        macro_rules! with_book {
            ($d which:expr, $d options:ident => $d body:expr) => {
                match $d which {
                    $($crate::rulesets::Book::$book($d options) => $d body,)+
                }
            };
        }
        pub(crate) use with_book;
    };
}

// A book with a name is a rule set. One without scores as another does.
books! { $
    mcr::Mcr = "mcr",
    riichi::Riichi = "riichi",
    hong_kong::HongKong = "hong_kong",
    classical::Classical = "classical",
    british::British = "british",
    sanma::Sanma,
    sichuan::Sichuan = "sichuan",
    taiwanese::Taiwanese = "taiwanese",
    house::House = "house",
}

impl Rules {
    /// Every preset. New ones come last.
    pub fn presets() -> &'static [Self] {
        static ALL: LazyLock<Vec<Rules>> =
            LazyLock::new(|| [COMPILED, &house::FILES.map(house::load_preset)].concat());
        &ALL
    }
}

/// Other names that presets answer to, each with the preset's own.
pub const ALIASES: &[(&str, &str)] = &[
    ("tenhou", "riichi"),
    ("japanese", "riichi"),
    ("majsoul", "mahjong_soul"),
    ("hk", "hong_kong"),
    ("tenhou_sanma", "sanma"),
    ("majsoul_sanma", "mahjong_soul_sanma"),
];

/// The presets whose books are compiled in.
pub const COMPILED: &[Rules] = &[
    Rules::new("mcr", Book::Mcr(Mcr::DEFAULT), mcr::FLOW),
    Rules::new("mcr_2006", Book::Mcr(Mcr::BOOK_2006), mcr::FLOW),
    Rules::new("botzone", Book::Mcr(Mcr::BOTZONE), mcr::BOTZONE_FLOW),
    Rules::new("riichi", Book::Riichi(Riichi::DEFAULT), riichi::FLOW),
    Rules::new("mahjong_soul", Book::Riichi(Riichi::MAHJONG_SOUL), riichi::FLOW_WITH_ROBBING),
    Rules::new("wrc", Book::Riichi(Riichi::WRC), riichi::FLOW),
    Rules::new("ema", Book::Riichi(Riichi::EMA), riichi::FLOW_WITH_ROBBING),
    Rules::new("hong_kong", Book::HongKong(HongKong::DEFAULT), Flow::DEFAULT),
    Rules::new("hkma", Book::HongKong(HongKong::HKMA), hong_kong::HKMA_FLOW),
    Rules::new("classical", Book::Classical(Classical::DEFAULT), classical::FLOW),
    Rules::new("xmj", Book::Classical(Classical::XMJ), classical::FLOW),
    Rules::new("millington", Book::Classical(Classical::MILLINGTON), classical::MILLINGTON_FLOW),
    Rules::new("british", Book::British(British::DEFAULT), british::FLOW),
    Rules::new("multimahjong", Book::British(British::MULTIMAHJONG), british::FLOW),
    Rules::new("ema_2025", Book::Riichi(Riichi::EMA_2025), riichi::FLOW_WITH_ROBBING),
    Rules::new("sanma", Book::Sanma(Sanma::TENHOU), sanma::FLOW),
    Rules::new("mahjong_soul_sanma", Book::Sanma(Sanma::MAHJONG_SOUL), sanma::MAHJONG_SOUL_FLOW),
    Rules::new("sichuan", Book::Sichuan(Sichuan::DEFAULT), sichuan::FLOW),
    Rules::new("sichuan_online", Book::Sichuan(Sichuan::ONLINE), sichuan::ONLINE_FLOW),
    Rules::new("taiwanese", Book::Taiwanese(Taiwanese::DEFAULT), taiwanese::FLOW),
];
