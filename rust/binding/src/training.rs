//! Planes, masks and many games at once, as bytes that `pungchow.training` shapes into arrays.

use std::sync::{Mutex, PoisonError};

use pungchow::engine::{ErrorKind, Terms};
use pungchow::training::{Encoder, Games, Step};
use pyo3::buffer::PyBuffer;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyTuple};

use crate::error::{Result, refusal};
use crate::logs::log_of;
use crate::referee::{PyReferee, action, read_seed, view};
use crate::{Object, read};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<PyEncoder>()?;
    module.add_class::<PyGames>()
}

type Bytes<'py> = Bound<'py, PyByteArray>;

#[pyclass(name = "Encoder", module = "pungchow._native", frozen)]
struct PyEncoder(Encoder);

#[pymethods]
impl PyEncoder {
    #[new]
    fn new(rules: &Object) -> Result<Self> {
        Ok(Self(Encoder::new(read::rules(rules)?)))
    }

    fn actions<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyTuple>> {
        Ok(PyTuple::new(py, action::objects_of(py, self.0.actions())?)?)
    }

    fn planes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.plane_names())
    }

    /// A view's planes, and then its mask.
    fn encode<'py>(&self, seen: &Object<'py>) -> Result<Bytes<'py>> {
        let view = view::read(seen)?;
        let planes = self.0.planes_len();
        filled(seen.py(), planes + self.0.actions().len(), |bytes| {
            let (planes, mask) = bytes.split_at_mut(planes);
            Ok(self.0.encode(&view, planes, mask)?)
        })
    }

    /// The planes, the masks and the chosen indices of a log's decisions that have an action.
    fn encode_log<'py>(&self, log: &Object<'py>) -> Result<(Bytes<'py>, Bytes<'py>, Vec<usize>)> {
        let py = log.py();
        let log = log_of(log)?;
        let rows = py.detach(|| self.0.encode_log(log))?;
        Ok((PyByteArray::new(py, &rows.planes), PyByteArray::new(py, &rows.masks), rows.chosen))
    }
}

#[pyclass(name = "Games", module = "pungchow._native", frozen)]
struct PyGames {
    /// It is locked only while detached from Python, so no thread waits for it with the GIL.
    games: Mutex<Games>,
    count: usize,
    widths: [usize; 5],
}

#[pymethods]
impl PyGames {
    #[new]
    fn new(
        rules: &Object,
        count: &Object,
        seed: Option<&Object>,
        threads: &Object,
        deals: Option<&Object>,
    ) -> Result<Self> {
        let py = rules.py();
        let rules = read::rules(rules)?;
        let count = read::number(count, "n")? as usize;
        let seed = read_seed(py, seed)?;
        let threads = read::number(threads, "threads")? as usize;
        let mut terms = Terms::usual(rules);
        if let Some(deals) = deals {
            terms = terms.lasting(read::number(deals, "deals")?, rules);
        }
        let games = py.detach(|| Games::new(rules, terms, count, seed, threads))?;
        Ok(Self { widths: games.widths(), games: Mutex::new(games), count })
    }

    /// The rewards as 64-bit numbers; and then the players, planes, masks and ends, a byte each.
    fn step<'py>(&self, py: Python<'py>, indices: Option<PyBuffer<i64>>) -> Result<Bytes<'py>> {
        let indices = indices.map(|indices| indices.to_vec(py)).transpose()?;
        let [player, planes, mask, rewards, done] = self.widths.map(|width| width * self.count);
        let mut nets = vec![0; rewards];
        filled(py, size_of_val(&nets[..]) + player + planes + mask + done, |bytes| {
            let (first, rest) = bytes.split_at_mut(size_of_val(&nets[..]));
            let (player, rest) = rest.split_at_mut(player);
            let (planes, rest) = rest.split_at_mut(planes);
            let (mask, done) = rest.split_at_mut(mask);
            let out = Step { player, planes, mask, rewards: &mut nets, done };
            py.detach(|| {
                self.games
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .step(indices.as_deref(), out)
            })?;
            first
                .as_chunks_mut()
                .0
                .iter_mut()
                .zip(&nets)
                .for_each(|(to, net)| *to = net.to_ne_bytes());
            Ok(())
        })
    }

    fn game(&self, number: &Object) -> Result<PyReferee> {
        let index = read::number(number, "a game's number")? as usize;
        let copy = || {
            self.games.lock().unwrap_or_else(PoisonError::into_inner).games().nth(index).cloned()
        };
        let missing = || {
            refusal(
                ErrorKind::Argument,
                format_args!("there is no game {index}: they are 0 to {}", self.count - 1),
            )
        };
        Ok(number.py().detach(copy).ok_or_else(missing)?.into())
    }
}

/// New bytes, which start as zeros and which no other thread can see until `fill` is done.
fn filled(
    py: Python<'_>,
    len: usize,
    fill: impl FnOnce(&mut [u8]) -> Result<()>,
) -> Result<Bytes<'_>> {
    Ok(PyByteArray::new_with(py, len, |bytes| Ok(fill(bytes)?))?)
}
