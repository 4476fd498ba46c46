//! A decision of random play, hands' ends and deals included: `cargo bench -p pungchow-benches referee`.

use std::time::Instant;

use criterion::{Criterion, criterion_group, criterion_main};
use fastrand::Rng;
use pungchow::engine::{Rules, Terms};
use pungchow::referee::Referee;

fn decisions(criterion: &mut Criterion) {
    for preset in
        ["riichi", "sanma", "mcr", "hong_kong", "sichuan", "taiwanese", "classical", "british"]
    {
        let rules: Rules = preset.parse().unwrap();
        let mut rng = Rng::with_seed(1);
        let start =
            |rng: &mut Rng| Referee::new(&rules, Terms::usual(&rules), rng.u64(..).into()).unwrap();
        let mut game = start(&mut rng);
        criterion.bench_function(&format!("referee/{preset}"), |bencher| {
            bencher.iter_custom(|decisions| {
                let began = Instant::now();
                for _ in 0..decisions {
                    if game.is_over() {
                        game = start(&mut rng);
                    }
                    let player = game.to_act().next().unwrap();
                    let legal = game.legal(player);
                    game.act(player, legal[rng.usize(..legal.len())]).unwrap();
                }
                began.elapsed()
            });
        });
    }
}

criterion_group!(benches, decisions);
criterion_main!(benches);
