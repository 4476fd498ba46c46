//! `rate` gives what `score` does, and allocates nothing.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use pungchow::engine::{Hand, Rules, Win, rate, score};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: the system's allocator does all the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

const HANDS: [&str; 5] = [
    "11122233344455p",
    "111p123999s55p pung(777p)",
    "22p ckong(1111p) kong(9999s) pung(333s) pung(444s)",
    "111333p444s777z11z 15f",
    "111222333p789s11z pung(555z)",
];

#[test]
fn a_rating_is_the_score_without_its_allocations() {
    for rules in Rules::presets() {
        let mut rated = 0;
        for hand in HANDS.iter().flat_map(|text| Hand::parse(text, rules.table().sets())) {
            for win in hand.tiles().map(|tile| Win::default().on(tile)) {
                let before = ALLOCATIONS.get();
                let Ok(rating) = rate(&hand, &win, rules) else { continue };
                assert_eq!(ALLOCATIONS.get(), before, "{hand} under {}", rules.preset());
                let score = score(&hand, &win, rules).unwrap();
                assert!(ALLOCATIONS.get() > before);
                assert_eq!((rating.total, rating.valid), (score.total, score.is_valid()));
                rated += 1;
            }
        }
        assert!(rated > 0, "no hand is complete under {}", rules.preset());
    }
}
