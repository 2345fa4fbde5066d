//! How often something may be done.

/// A limit: so many at once, and one more after each period.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    /// How many may come at once.
    pub burst: u64,
    /// The period, in milliseconds.
    pub every_ms: u64,
}

/// What has been used of a [`Rate`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance {
    /// When the whole burst is there again.
    whole_at: u64,
}

impl Allowance {
    /// Whether one more is allowed.
    pub fn has_room(self, rate: Rate, now: u64) -> bool {
        self.whole_at + rate.every_ms <= now + rate.burst * rate.every_ms
    }

    /// Uses one. Returns whether there was one.
    pub fn take(&mut self, rate: Rate, now: u64) -> bool {
        if !self.has_room(rate, now) {
            return false;
        }
        self.whole_at = self.whole_at.max(now) + rate.every_ms;
        true
    }

    /// Whether nothing is used, so that it need not be remembered.
    pub fn is_whole(self, now: u64) -> bool {
        self.whole_at <= now
    }
}
