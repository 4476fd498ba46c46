//! Which format a text is in, and where one game in it ends and the next begins.

use memchr::{memchr, memchr_iter, memmem, memrchr};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::record::{Record, bad_json, damaged};
use super::{MAX_LOG_BYTES, botzone, ijcai, mjai, mjlog, own, tenhou};
use crate::error::{Result, refuse};
use crate::rules::Rules;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const XML_END: &[u8] = b"</mjloggm>";

fn unmarked(text: &[u8]) -> &[u8] {
    text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text)
}

fn trimmed(text: &[u8]) -> &[u8] {
    unmarked(text).trim_ascii_start()
}

/// The text of each game in a text: IJCAI's matches, XML or mjai games in a row, or a game of JSON
/// a line. Any other text is one game. Together the parts are the whole.
pub fn games(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut is_done = false;
    std::iter::from_fn(move || {
        let end = second_game(text).unwrap_or(text.len());
        let game = text.split_off(..end).filter(|_| !is_done)?;
        is_done = text.is_empty();
        Some(game)
    })
}

fn second_game(text: &[u8]) -> Option<usize> {
    let body = trimmed(text);
    let at = if body.starts_with(b"Match") {
        // Files that were joined may each have a byte-order mark.
        let mut starts = memchr_iter(b'\n', body).map(|end| end + 1);
        starts.find(|&line| unmarked(&body[line..]).starts_with(b"Match "))?
    } else if body.starts_with(b"<") {
        let end = memmem::find(body, XML_END)? + XML_END.len();
        let rest = trimmed(body[end..].trim_ascii_start());
        (rest.starts_with(b"<mjloggm") || rest.starts_with(b"<?xml"))
            .then(|| body.len() - rest.len())?
    } else if let Some(line) = game_on_first_line(body) {
        line.len()
    } else if matches!(body.first(), Some(b'{' | b'[')) {
        let mut marks = memmem::find_iter(body, br#""start_game""#);
        let first = marks.next()?;
        let mut searched = first;
        marks.find_map(|mark| {
            let from = std::mem::replace(&mut searched, mark);
            let line = from + memrchr(b'\n', &body[from..mark])? + 1;
            matches!(unmarked(&body[line..]).first(), Some(b'{' | b'[')).then_some(line)
        })?
    } else {
        return None;
    };
    Some(text.len() - body.len() + at)
}

/// The first line with its end, if that is the JSON of a whole game: an object, or Botzone's array.
fn game_on_first_line(body: &[u8]) -> Option<&[u8]> {
    let line = &body[..=memchr(b'\n', body)?];
    // A line that is damaged within is still one game, so it is not parsed.
    let keys: [&[u8]; 3] = [br#""log""#, br#""hands""#, br#""events""#];
    let has = |key: &[u8]| memmem::find(line, key).is_some();
    let is_game = match (line.first(), line.trim_ascii_end().last()) {
        (Some(b'{'), Some(b'}')) => {
            keys.into_iter().any(has) && (has(br#""end_game""#) || !has(br#""start_game""#))
        }
        (Some(b'['), Some(b']')) => has(br#""output""#) && has(br#""display""#),
        _ => false,
    };
    (is_game && trimmed(&body[line.len()..]).first() == line.first()).then_some(line)
}

/// The keys by which the first JSON object tells its format.
#[derive(Deserialize)]
struct Head<'a> {
    #[serde(rename = "type")]
    kind: Option<IgnoredAny>,
    events: Option<IgnoredAny>,
    output: Option<IgnoredAny>,
    #[serde(borrow)]
    format: Option<&'a RawValue>,
    #[serde(borrow)]
    log: Option<&'a RawValue>,
}

pub fn read(text: &[u8], rules: Option<&Rules>) -> Result<Record> {
    if text.len() > MAX_LOG_BYTES {
        refuse!(Log, "one game has at most {} MiB of text", MAX_LOG_BYTES >> 20);
    }
    let body = trimmed(text);
    if body.starts_with(b"Match") {
        // Only the names of the fan are not ASCII, and those are not read.
        return ijcai::read(&String::from_utf8_lossy(body), rules);
    }
    let text = || {
        let text =
            std::str::from_utf8(text).map_err(|why| damaged(format!("it is not UTF-8: {why}")));
        text.map(|text| text.trim_start_matches('\u{feff}'))
    };
    match body.first() {
        Some(b'<') => mjlog::read(text()?, rules),
        Some(b'{' | b'[') => read_json(text()?, rules),
        Some(0xfe | 0xff) => refuse!(Log, "it is not UTF-8: if it is UTF-16, save it as UTF-8"),
        Some(_) => Err(unknown_format()),
        None => refuse!(Log, "it is empty"),
    }
}

fn read_json(text: &str, rules: Option<&Rules>) -> Result<Record> {
    let items = text.trim_start().strip_prefix('[');
    let head = Head::deserialize(&mut serde_json::Deserializer::from_str(items.unwrap_or(text)));
    let is_of_objects =
        |log: &RawValue| log.get().trim_start_matches('[').trim_start().starts_with('{');
    match head.map_err(|why| if why.is_data() { unknown_format() } else { bad_json(why) })? {
        Head { kind: Some(_), .. } | Head { events: Some(_), .. } => mjai::read(text, rules),
        Head { format: Some(name), .. } if name.get().contains("pungchow") => {
            own::read(text, rules)
        }
        Head { output: Some(_), .. } => botzone::read(text, rules),
        Head { log: Some(log), .. } if is_of_objects(log) => botzone::read(log.get(), rules),
        Head { log: Some(_), .. } => tenhou::read(text, rules),
        _ => Err(unknown_format()),
    }
}

fn unknown_format() -> crate::error::Error {
    damaged(
        "it is in no known format: Tenhou's XML, tenhou.net/6, mjai, Botzone, IJCAI or pungchow",
    )
}
