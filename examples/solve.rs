//! Solves a Connect Four position with the library: `cargo run --example solve -- 4453`.

use parlor::connect_four::{Position, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let position: Position = std::env::args().nth(1).unwrap_or_default().parse()?;
    let mut solver = Solver::new();
    println!("score: {}", solver.score(&position));
    println!("columns: {:?}", solver.column_scores(&position));
    println!("best move: {:?}", solver.best_move(&position));
    Ok(())
}
