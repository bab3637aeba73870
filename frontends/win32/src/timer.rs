use windows_sys::Win32::Media::{timeBeginPeriod, timeEndPeriod};

const PERIOD_MS: u32 = 1;

/// While one exists, this program's waits time out to the millisecond. Otherwise they end on the
/// system's tick, every 15.6 ms, which is nearly a whole frame.
#[derive(Debug)]
pub struct FineTimer(());

impl FineTimer {
    /// Asks for it. A system that refuses keeps its tick.
    pub fn start() -> Self {
        // SAFETY: it takes a number and touches no memory of ours.
        unsafe { timeBeginPeriod(PERIOD_MS) };
        Self(())
    }
}

impl Drop for FineTimer {
    fn drop(&mut self) {
        // SAFETY: as above. Each beginning must have its end.
        unsafe { timeEndPeriod(PERIOD_MS) };
    }
}
