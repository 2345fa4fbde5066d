//! The moves that have been tried on the analysis board, as a tree.

use crate::games::Move;

struct Node {
    parent: usize,
    played: Option<Move>,
    /// The first is the main line.
    children: Vec<usize>,
    /// The child that was visited last.
    latest: Option<usize>,
}

/// One move of the written list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed {
    /// Names it for [`Variations::go_to`].
    pub node: usize,
    /// The move.
    pub played: Move,
    /// How many moves lead up to it.
    pub index: usize,
    /// How many variations it lies within.
    pub depth: usize,
    /// Whether it starts a variation, or takes up a line again after one.
    pub starts_line: bool,
}

/// Every line that has been tried, and the place on show. Node 0 is the start.
pub struct Variations {
    nodes: Vec<Node>,
    current: usize,
}

impl Variations {
    /// With `moves` as the main line, and the place after the first `made` of them on show.
    pub fn new(moves: impl Iterator<Item = Move>, made: usize) -> Self {
        let start = Node { parent: 0, played: None, children: Vec::new(), latest: None };
        let mut variations = Self { nodes: vec![start], current: 0 };
        for played in moves {
            variations.play(played);
        }
        variations.current = made.min(variations.current);
        variations
    }

    /// The node on show.
    pub fn current(&self) -> usize {
        self.current
    }

    /// Follows `played`, which starts a variation if another move has been tried here.
    pub fn play(&mut self, played: Move) {
        let parent = self.current;
        let mut children = self.nodes[parent].children.iter().copied();
        let known = children.find(|&child| self.nodes[child].played == Some(played));
        self.current = known.unwrap_or(self.nodes.len());
        self.nodes[parent].latest = Some(self.current);
        if known.is_none() {
            self.nodes[parent].children.push(self.current);
            let played = Some(played);
            self.nodes.push(Node { parent, played, children: Vec::new(), latest: None });
        }
    }

    /// The node before the one on show, unless that is the start.
    pub fn previous(&self) -> Option<usize> {
        (self.current != 0).then(|| self.nodes[self.current].parent)
    }

    /// The move that was last made from the node on show.
    pub fn next_move(&self) -> Option<Move> {
        self.nodes[self.nodes[self.current].latest?].played
    }

    /// The moves that were last made from the node on show, to the end of their line.
    pub fn rest_of_line(&self) -> Vec<Move> {
        let later =
            std::iter::successors(self.nodes[self.current].latest, |&node| self.nodes[node].latest);
        later.filter_map(|node| self.nodes[node].played).collect()
    }

    /// Shows `node`, and returns the moves that lead to it.
    pub fn go_to(&mut self, mut node: usize) -> Vec<Move> {
        self.current = node;
        let mut moves = Vec::new();
        while let Node { parent, played: Some(played), .. } = self.nodes[node] {
            moves.insert(0, played);
            self.nodes[parent].latest = Some(node);
            node = parent;
        }
        moves
    }

    /// Every move as a book would list them: each variation comes after the move that it replaces.
    pub fn list(&self) -> Vec<Listed> {
        let mut listed = Vec::new();
        self.list_after(0, 0, 0, &mut listed);
        listed
    }

    fn list_after(&self, mut node: usize, mut index: usize, depth: usize, list: &mut Vec<Listed>) {
        let entry = |node: usize, index, depth, starts_line| {
            Some(Listed { node, played: self.nodes[node].played?, index, depth, starts_line })
        };
        let mut was_interrupted = false;
        while let Some((&main, others)) = self.nodes[node].children.split_first() {
            list.extend(entry(main, index, depth, was_interrupted));
            for &other in others {
                list.extend(entry(other, index, depth + 1, true));
                self.list_after(other, index + 1, depth + 1, list);
            }
            was_interrupted = !others.is_empty();
            node = main;
            index += 1;
        }
    }
}
