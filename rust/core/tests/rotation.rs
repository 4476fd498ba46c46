//! The outcomes that only a Rust program can give a deal.

use pungchow::engine::{Deal, Outcome, Result, Rules, Wind};

#[test]
fn a_deal_is_played_out_where_a_win_does_not_end_it() -> Result<()> {
    let (sichuan, deal): (Rules, _) = ("sichuan".parse()?, Deal::default());
    let (won, played_out) = (Outcome::won(&[Wind::West]), Outcome::played_out(Wind::West));
    assert_eq!(deal.after(played_out, &[], &sichuan)?.dealer, Wind::West);
    assert_eq!(deal.after(Outcome::drawn(&[]), &[], &sichuan)?, deal);
    assert!(deal.after(won, &[], &sichuan).is_err());
    assert!(deal.after(played_out, &[], &Rules::RIICHI).is_err());
    Ok(())
}
