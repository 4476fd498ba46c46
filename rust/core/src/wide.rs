//! Newer instructions, chosen at run time.

/// Runs `work` as compiled for the newer instructions, where the processor has them. Only what is
/// inlined into `work` gains.
#[inline]
pub fn widely<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        use std::is_x86_feature_detected as has;

        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt") {
            // SAFETY: the processor has these features, as just checked.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}
