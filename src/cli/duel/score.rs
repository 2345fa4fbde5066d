//! A match's results, and the difference in rating that they show.

/// 95% of a normal distribution lies within this many standard deviations of its mean.
const DEVIATIONS: f64 = 1.96;

/// The results so far. Each pair is in the order in which the players were named.
#[derive(Clone, Copy, Default)]
pub struct Score {
    /// Games won, by forfeit too.
    pub wins: [u32; 2],
    /// Games lost by forfeit.
    pub forfeits: [u32; 2],
    /// Games that nobody won.
    pub draws: u32,
}

/// How much stronger the first player is, in Elo points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The estimate.
    pub difference: i32,
    /// Half the width of its 95% interval.
    pub error: u32,
}

impl Score {
    /// How many games have been played.
    pub fn games(self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }

    /// The rating difference, once there is a game. Each player is given half a win more, so that a
    /// match with no losses has a finite difference, and one with only draws has an error.
    pub fn rating(self) -> Option<Rating> {
        let [wins, losses] = self.wins.map(|wins| f64::from(wins) + 0.5);
        let draws = f64::from(self.draws);
        let games = wins + losses + draws;
        let mean = (wins + draws / 2.0) / games;
        let variance = (wins + draws / 4.0) / games - mean * mean;
        let slope = 400.0 / (std::f64::consts::LN_10 * mean * (1.0 - mean));
        (self.games() > 0).then(|| Rating {
            difference: (400.0 * (mean / (1.0 - mean)).log10()).round() as i32,
            error: (DEVIATIONS * slope * (variance / games).sqrt()).round() as u32,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::{Rng, Stream};

    #[test]
    fn the_interval_holds_the_true_difference_nineteen_times_in_twenty() {
        let rng = &mut Rng::new(1, Stream::Games);
        // Wins and draws in a hundred games, and the difference that such a score means.
        for (wins, draws, truth) in [(50, 0, 0), (61, 30, 200), (5, 8, -402)] {
            let mut holds = || {
                let mut score = Score::default();
                for _ in 0..100 {
                    match rng.below(100) {
                        roll if roll < wins => score.wins[0] += 1,
                        roll if roll < wins + draws => score.draws += 1,
                        _ => score.wins[1] += 1,
                    }
                }
                score
                    .rating()
                    .is_some_and(|rating| rating.difference.abs_diff(truth) <= rating.error)
            };
            let held = (0..2000).filter(|_| holds()).count();
            assert!((1860..=1950).contains(&held), "{held} of 2000 for {truth}");
        }
    }

    #[test]
    fn a_match_with_no_losses_has_a_difference_and_one_with_no_games_has_none() {
        let rating = Score { wins: [0, 10], ..Score::default() }.rating().unwrap();
        assert_eq!(rating, Rating { difference: -529, error: 493 });
        assert_eq!(Score::default().rating(), None);
    }
}
