//! The sound cues, synthesised from a few decaying tones.

use std::f32::consts::TAU;

/// Samples a second.
pub const RATE: u32 = 44_100;

/// Something that makes a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A piece lands.
    Place,
    /// A card turns.
    Flip,
    /// Two cards match.
    Match,
    /// A move is refused.
    Refusal,
    /// A person wins.
    Win,
    /// Nobody wins.
    Draw,
    /// The computer wins.
    Loss,
}

/// When it starts, its pitch in hertz, how long it rings, and how loud it is.
type Tone = (f32, f32, f32, f32);

impl Cue {
    /// Every cue.
    #[cfg(test)]
    pub const ALL: [Self; 7] =
        [Self::Place, Self::Flip, Self::Match, Self::Refusal, Self::Win, Self::Draw, Self::Loss];

    fn tones(self) -> &'static [Tone] {
        match self {
            Self::Place => {
                &[(0.0, 310.0, 0.09, 0.3), (0.0, 740.0, 0.04, 0.14), (0.07, 330.0, 0.05, 0.07)]
            }
            Self::Flip => &[(0.0, 880.0, 0.03, 0.1), (0.035, 1175.0, 0.04, 0.08)],
            Self::Match => &[(0.0, 784.0, 0.25, 0.16), (0.09, 1175.0, 0.4, 0.16)],
            Self::Refusal => &[(0.0, 233.0, 0.12, 0.22), (0.1, 196.0, 0.16, 0.22)],
            Self::Win => &[
                (0.0, 523.0, 0.3, 0.16),
                (0.11, 659.0, 0.3, 0.16),
                (0.22, 784.0, 0.35, 0.16),
                (0.35, 1047.0, 0.7, 0.18),
            ],
            Self::Draw => &[(0.0, 587.0, 0.3, 0.16), (0.18, 587.0, 0.5, 0.14)],
            Self::Loss => {
                &[(0.0, 494.0, 0.3, 0.15), (0.17, 440.0, 0.3, 0.14), (0.34, 330.0, 0.6, 0.15)]
            }
        }
    }

    /// The cue as mono samples between -1 and 1.
    pub fn samples(self) -> Vec<f32> {
        let length =
            self.tones().iter().map(|(start, _, ring, _)| start + ring).fold(0.0, f32::max);
        let strike = |&(start, pitch, ring, level): &Tone, time: f32| {
            let age = time - start;
            let phase = TAU * pitch * age;
            // It rises for 3 ms and falls to nothing, so that it never clicks. The overtone is a marimba's.
            let envelope = (age / 0.003).clamp(0.0, 1.0) * (1.0 - age / ring).max(0.0).powi(3);
            level * envelope * (phase.sin() + 0.25 * envelope * (4.0 * phase).sin())
        };
        let sample = |index: usize| {
            self.tones().iter().map(|tone| strike(tone, index as f32 / RATE as f32)).sum()
        };
        (0..(length * RATE as f32) as usize).map(sample).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_is_short_audible_unclipped_and_starts_and_ends_in_silence() {
        for cue in Cue::ALL {
            let samples = cue.samples();
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.05..0.6).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(
                samples.len() < RATE as usize * 11 / 10,
                "{cue:?} has {} samples",
                samples.len()
            );
            assert_eq!(samples[0], 0.0, "{cue:?}");
            assert!(samples[samples.len() - 1].abs() < 1e-4, "{cue:?}");
        }
    }
}
