//! The `Referee` class.

pub mod action;
pub mod story;
pub mod view;
mod watcher;

use std::sync::{Mutex, MutexGuard, PoisonError};

use pungchow::engine::{ErrorKind, Player, Seats, Terms};
use pungchow::referee::{Event, MAX_SAVED_BYTES, Menu, Referee, Seed, Setup};
use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use pyo3::types::{PyBytes, PyDict, PyList, PyString, PyTuple, PyType};

use crate::classes::{PyRules, pydantic_hook};
use crate::error::{Result, refusal, wrong_type};
use crate::logs::{PyLog, parsed};
use crate::objects::objects;
use crate::{Object, game, read};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    action::export(module)?;
    module.add_class::<watcher::PyWatcher>()?;
    module.add_class::<PyReferee>()
}

/// A whole game: the wall, the turns, the claims, the scores, and who may see what.
///
/// Players are the numbers from 0, in turn order. The game is dealt and run to its first choice.
/// Threads may share it: each call is whole.
///
/// Args:
///     rules: `Rules`, or a preset's name such as `"riichi"`.
///     seed: A whole number or 32 bytes, which fix every wall. Without one the system gives it.
///     deals: The most hands to play, up to 1,000.
///     setup: A `Setup` that stacks the first hand.
///     start: The points that each starts with. It and the rest default to the preset's usual game.
///     rounds: The game's length. Sichuan rules count deals.
///     uma: What first and second place gain, and fourth and third lose; or every place's amount.
///     oka: A prize for first place, to which all give equally.
#[pyclass(name = "Referee", module = "pungchow", frozen)]
pub struct PyReferee {
    /// No Python code runs while it is locked, so none can wait for it for ever.
    game: Mutex<Referee>,
    seats: Seats,
}

impl From<Referee> for PyReferee {
    fn from(game: Referee) -> Self {
        Self { seats: game.rules().seats(), game: Mutex::new(game) }
    }
}

impl PyReferee {
    #[inline]
    fn lock(&self, py: Python) -> MutexGuard<'_, Referee> {
        self.game.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }

    /// The game as it stands, to be read at leisure.
    pub fn snapshot(&self, py: Python) -> Referee {
        self.lock(py).clone()
    }

    fn viewer(&self, player: &Object) -> Result<Option<Player>> {
        read::optional(player, |player| read_player(player, self.seats))
    }
}

#[pymethods]
impl PyReferee {
    #[new]
    #[pyo3(signature = (rules, *, seed=None, deals=None, setup=None, start=None, rounds=None, uma=None, oka=None))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        rules: &Object,
        seed: Option<&Object>,
        deals: Option<&Object>,
        setup: Option<&Object>,
        start: Option<&Object>,
        rounds: Option<&Object>,
        uma: Option<&Object>,
        oka: Option<&Object>,
    ) -> Result<Self> {
        let seed = read_seed(rules.py(), seed)?;
        let rules = read::rules(rules)?;
        let mut terms = game::read_terms(Terms::usual(rules), start, rounds, uma, oka)?;
        if let Some(deals) = deals {
            let deals = read::number(deals, "deals")?;
            terms = if rounds.is_some() { terms } else { terms.lasting(deals, rules) };
            terms.deals = Some(deals);
        }
        let game = match setup {
            Some(setup) => Referee::stacked(rules, terms, seed, &read_setup(setup, rules.seats())?),
            None => Referee::new(rules, terms, seed),
        };
        Ok(game?.into())
    }

    /// The players who owe an answer, ascending: several for a claim, and none at the end.
    #[getter]
    fn to_act<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        let asked = self.lock(py).to_act();
        action::players_tuple(py, asked)
    }

    /// Every legal action of `player`; none unless they owe an answer.
    ///
    /// The first is the mildest, and so serves as the move on a time-out.
    fn legal<'py>(&self, player: &Object<'py>) -> Result<Bound<'py, PyList>> {
        let py = player.py();
        let player = read_player(player, self.seats)?;
        let menu = Menu::from_iter(self.lock(py).legal(player).iter().copied());
        Ok(PyList::new(py, action::objects_of(py, &menu)?)?)
    }

    /// Takes an answer, and runs on to the next choice. A `MoveError` changes nothing.
    ///
    /// Args:
    ///     player: Who answers.
    ///     action: An `Action`, its text or its JSON.
    fn act(&self, player: &Object, action: &Object) -> Result<()> {
        let py = player.py();
        let player = read_player(player, self.seats)?;
        let mut game = self.lock(py);
        if let Some(listed) = action::find_in(game.legal(player), action) {
            return Ok(game.act(player, listed)?);
        }
        drop(game);
        let answer = action::read(action)?;
        Ok(self.lock(py).act(player, answer)?)
    }

    /// All that `player` may know, and nothing else. `None` is a spectator.
    fn view<'py>(&self, player: &Object<'py>) -> Result<Object<'py>> {
        let viewer = self.viewer(player)?;
        let view = self.lock(player.py()).view(viewer);
        view::object(player.py(), &view)
    }

    /// What has happened, as one player may see it.
    ///
    /// Args:
    ///     player: Whose events; `None` for a spectator's.
    ///     since: How many of those to leave out, as a client has them already.
    #[pyo3(signature = (player, since=None), text_signature = "($self, player, since=0)")]
    fn events<'py>(&self, player: &Object<'py>, since: Option<&Object>) -> Result<Object<'py>> {
        let py = player.py();
        let viewer = self.viewer(player)?;
        let since = read_since(since)?;
        let game = self.lock(py);
        let events = Vec::from_iter(game.events(viewer, since));
        let rules = game.hand_rules();
        drop(game);
        story::events(py, &events, &rules)
    }

    /// Every event, with nothing hidden, less the first `since`. Keep them from players.
    #[pyo3(signature = (since=None), text_signature = "($self, since=0)")]
    fn all_events<'py>(&self, py: Python<'py>, since: Option<&Object>) -> Result<Object<'py>> {
        let game = self.snapshot(py);
        let events: Vec<Event> = game.all_events().skip(read_since(since)?).cloned().collect();
        story::events(py, &events, &game.hand_rules())
    }

    /// The rules of the game.
    #[getter]
    fn rules(&self, py: Python) -> PyRules {
        PyRules(self.lock(py).rules().clone())
    }

    /// What each player holds. At the end that includes any riichi sticks that were left.
    #[getter]
    fn points<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyTuple>> {
        let points = self.lock(py).points();
        Ok(PyTuple::new(py, points)?)
    }

    /// How each finished hand came out.
    #[getter]
    fn outcomes<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyTuple>> {
        let game = self.snapshot(py);
        let rules = game.hand_rules();
        let outcomes = game.outcomes().map(|outcome| story::outcome(py, outcome, &rules));
        Ok(PyTuple::new(py, outcomes.collect::<Result<Vec<_>>>()?)?)
    }

    /// Whether the last hand has ended.
    #[getter]
    fn is_over(&self, py: Python) -> bool {
        self.lock(py).is_over()
    }

    /// How the players finish if the game ends after the finished hands, first place first.
    ///
    /// Each is named by their number.
    #[getter]
    fn placings<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        let accounts = self.lock(py).accounts().clone();
        let name = |number: usize| PyString::new(py, &number.to_string()).into_any();
        game::placing_objects(py, &accounts, &Vec::from_iter((0..self.seats.count()).map(name)))
    }

    /// The finished hands as a `Ledger`, with these `names` for the players, in order.
    fn ledger<'py>(&self, names: &Object<'py>) -> Result<Object<'py>> {
        let game = self.snapshot(names.py());
        game::ledger_object(names, game.accounts(), game.entries())
    }

    /// The finished hands as a `Log`, with these `names` for the players, in order.
    #[pyo3(signature = (names=None))]
    fn log(&self, py: Python, names: Option<&Object>) -> Result<PyLog> {
        PyLog::of_game(&self.snapshot(py), names)
    }

    /// A game of its own, at the same moment.
    fn copy(&self, py: Python) -> Self {
        self.snapshot(py).into()
    }

    /// A copy for search, in which all that is hidden from one player is shuffled.
    ///
    /// Hands that are declared ready are still ready. In a claim, who else is asked is worked out
    /// afresh.
    ///
    /// Args:
    ///     player: Whose view and events stay as they are.
    ///     seed: As for a new game.
    #[pyo3(signature = (player, seed=None))]
    fn redeal(&self, player: &Object, seed: Option<&Object>) -> Result<Self> {
        let py = player.py();
        let seed = read_seed(py, seed)?;
        let player = read_player(player, self.seats)?;
        let copy = self.lock(py).redeal(player, seed);
        Ok(copy?.into())
    }

    /// The whole game as plain JSON values, wall and seed too: keep them from players.
    fn to_json<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        parsed(py, self.snapshot(py).to_json())
    }

    /// The game that `to_json` gave this `value` for, or the text of that.
    ///
    /// One that is damaged, altered, newer or above 64 MiB is refused.
    #[classmethod]
    fn from_json(_class: &Bound<PyType>, value: &Object) -> Result<Self> {
        let module = value.py().import("pungchow._json")?;
        let text = module.call_method1("saved_text", (value, MAX_SAVED_BYTES))?;
        Ok(Referee::from_json(&text.extract::<String>()?)?.into())
    }

    fn __copy__(&self, py: Python) -> Self {
        self.copy(py)
    }

    fn __deepcopy__(&self, py: Python, _memo: &Bound<PyDict>) -> Self {
        self.copy(py)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let text = this.get().snapshot(this.py()).to_json();
        this.py().import("pungchow._pickling")?.call_method1("by_name", (this, text))
    }

    fn __repr__(&self, py: Python) -> String {
        let game = self.lock(py);
        let hands = game.outcomes().len();
        let state = if game.is_over() {
            format!("over after hand {hands}")
        } else {
            format!("hand {}", hands + 1)
        };
        format!("<Referee {}, {state}: {:?}>", game.rules().preset(), &game.points()[..])
    }

    #[classattr]
    fn __get_pydantic_core_schema__(py: Python) -> PyResult<Object> {
        pydantic_hook(py, "__get_pydantic_core_schema__")
    }

    #[classattr]
    fn __get_pydantic_json_schema__(py: Python) -> PyResult<Object> {
        pydantic_hook(py, "__get_pydantic_json_schema__")
    }

    #[classattr]
    fn __pydantic_serializer__(py: Python) -> PyResult<Object> {
        pydantic_hook(py, "__pydantic_serializer__")
    }
}

/// A player's number.
#[inline]
pub fn read_player(object: &Object, seats: Seats) -> Result<Player> {
    let known = objects().counts[..seats.count()].iter().position(|number| object.is(number));
    if known.is_none() && !read::is_integer(object) {
        return Err(wrong_type("a player's number", object));
    }
    let player =
        known.or_else(|| object.extract().ok()).and_then(|number| seats.player(number).ok());
    player.ok_or_else(|| {
        let shown =
            object.extract::<i64>().map_or("of that number".into(), |number| number.to_string());
        refusal(
            ErrorKind::Move,
            format_args!("there is no player {shown}: they are 0 to {}", seats.count() - 1),
        )
    })
}

/// A whole number, 32 bytes, or else a seed from the system.
pub fn read_seed(py: Python, seed: Option<&Object>) -> Result<Seed> {
    let misfit = || {
        refusal(ErrorKind::Argument, "a seed is 32 bytes, or a whole number from 0 to 2**256 - 1")
    };
    let bytes = match seed {
        None => py.import("os")?.call_method1("urandom", (32,))?,
        Some(seed) if seed.is_instance_of::<PyBytes>() => seed.clone(),
        Some(seed) if !read::is_integer(seed) => {
            return Err(wrong_type("a whole number or bytes for seed", seed));
        }
        Some(seed) => match seed.extract::<u64>() {
            Ok(number) => return Ok(number.into()),
            Err(_) => seed.call_method1("to_bytes", (32, "little")).map_err(|_| misfit())?,
        },
    };
    Ok(Seed(bytes.extract().map_err(|_| misfit())?))
}

fn read_since(since: Option<&Object>) -> Result<usize> {
    since.map_or(Ok(0), |since| Ok(read::number(since, "since")? as usize))
}

fn read_setup(object: &Object, seats: Seats) -> Result<Setup> {
    if !object.is_instance(&object.py().import("pungchow._results")?.getattr("Setup")?)? {
        return Err(wrong_type("a Setup", object));
    }
    let tiles =
        |name| Ok::<_, crate::error::Error>(read::tiles(&object.getattr(name)?, name)?.to_vec());
    let items = |name| read::items(&object.getattr(name)?, name, ErrorKind::Argument);
    let hand =
        |hand: &Object| read::optional(hand, |hand| Ok(read::tiles(hand, "hands")?.to_vec()));
    let mut setup = Setup::default();
    setup.hands = items("hands")?.iter().map(hand).collect::<Result<_>>()?;
    setup.draws = tiles("draws")?;
    setup.replacements = tiles("replacements")?;
    setup.dora = tiles("dora")?;
    setup.ura = tiles("ura")?;
    setup.turned = read::optional(&object.getattr("turned")?, read::tile)?;
    setup.round = read::named(&object.getattr("round")?, "round")?;
    setup.dealer = read_player(&object.getattr("dealer")?, seats)?;
    setup.honba = read::number(&object.getattr("honba")?, "honba")?;
    setup.sticks = read::number(&object.getattr("sticks")?, "sticks")?;
    setup.points = items("points")?
        .iter()
        .map(|points| game::saturated(points, "points"))
        .collect::<Result<_>>()?;
    Ok(setup)
}
