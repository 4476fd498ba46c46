//! The reason for a piece of advice, in a player's words.

use super::Advice;
use super::outlook::Outlook;
use super::weigh::Weighed;
use crate::named::Named;
use crate::referee::Action;
use crate::shape::{Form, UNREACHABLE};
use crate::tile::Kinds;

/// An opponent who is this likely to be ready is worth a word.
pub const LIKELY: f32 = 0.5;

pub fn why(advice: &Advice, weighed: &Weighed, outlook: &Outlook) -> String {
    match advice.action {
        Action::Win if advice.target.is_some() => {
            let points = advice.value.round();
            return format!("wins {points} point{}", if points == 1.0 { "" } else { "s" });
        }
        Action::Win => return "wins".into(),
        Action::Abort => return "ends the hand at no cost".into(),
        Action::Void(suit) => {
            let held: u8 = weighed.hand.concealed().suit(suit.index()).iter().sum();
            return format!("gives up {}", tiles(held));
        }
        Action::Give(tile) => {
            let held = weighed.hand.tiles().filter(|held| held.suit() == tile.suit()).count();
            return format!("comes from a suit of {}", tiles(held as u8));
        }
        _ if !weighed.hand.is_waiting() => return "plays on".into(),
        _ => {}
    }
    let mut parts = Vec::new();
    if advice.folds {
        parts.push("folds".to_owned());
    }
    parts.push(progress(advice, weighed, outlook));
    if advice.furiten {
        parts.push(furiten(advice, weighed, outlook));
    }
    parts.extend(safety(advice, outlook));
    parts.join("; ")
}

fn progress(advice: &Advice, weighed: &Weighed, outlook: &Outlook) -> String {
    let Advice { shanten, useful, count, .. } = *advice;
    let waiting = weighed.standing.waiting;
    let form = match advice.form {
        None | Some(Form::Standard) => String::new(),
        Some(form) => format!(" for {}", form.name().replace('_', " ")),
    };
    let lead = if waiting.prospect.ready > 0.0 { "no wait counts yet; " } else { "" };
    match shanten {
        0 if !waiting.valid.is_empty() => {
            let drawn_only = match waiting.valid - waiting.on_discard {
                Kinds::NONE => String::new(),
                only if only == waiting.valid => ", but only self-drawn".to_owned(),
                only => format!(", {only} only self-drawn"),
            };
            let live = if count == 0 { "none".to_owned() } else { count.to_string() };
            format!("ready{form} on {useful}, {live} live{drawn_only}")
        }
        UNREACHABLE.. => "no complete hand has these melds".to_owned(),
        _ if advice.win == 0.0 && i32::from(shanten) >= outlook.reach().into() => {
            format!("{lead}too few draws are left to win")
        }
        _ if useful.is_empty() => format!("{lead}no win that counts is in sight"),
        _ => format!("{lead}{} from ready{form}, with {count} live to help", tiles(shanten as u8)),
    }
}

fn furiten(advice: &Advice, weighed: &Weighed, outlook: &Outlook) -> String {
    let discarded = outlook.barred.unwrap_or_default() | Kinds::from_iter(advice.discard);
    match weighed.standing.waiting.all & discarded {
        Kinds::NONE => "furiten, as you let a win go by".to_owned(),
        waits => format!("furiten, as you discarded {waits}"),
    }
}

/// How the discard stands against each opponent who is likely to be ready.
fn safety(advice: &Advice, outlook: &Outlook) -> Vec<String> {
    let Some(tile) = advice.discard else { return Vec::new() };
    let players = outlook.view.rules.seats().players().iter();
    let threats = players.filter(|&&player| outlook.threats[player].ready >= LIKELY);
    let against = |&player| {
        let seat = outlook.view.seat_of(player);
        match 100.0 * advice.dangers[player] {
            0.0 => format!("{tile} is safe against {seat}"),
            percent => format!("{tile} deals in to {seat} {:.1}% of the time", percent.max(0.1)),
        }
    };
    threats.map(against).collect()
}

fn tiles(count: u8) -> String {
    if count == 1 { "1 tile".to_owned() } else { format!("{count} tiles") }
}
