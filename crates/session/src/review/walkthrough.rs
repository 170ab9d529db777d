//! Where a reader has got to in a review.

use battleship_rules::Side;

use super::{GameReview, PlayerReview, Step};

#[derive(Debug)]
pub struct Walkthrough {
    game: GameReview,
    side: Side,
    page: Page,
}

/// A player's pages come in this order. Moments and shots count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Headline,
    Moment(usize),
    Figures,
    Shot(usize),
}

impl Walkthrough {
    /// It opens on the headline of whoever the game is told to.
    pub fn new(game: GameReview) -> Self {
        Self { side: game.players[0].table.point_of_view(), page: Page::Headline, game }
    }

    pub fn player(&self) -> &PlayerReview {
        self.game.player(self.side)
    }

    pub fn page(&self) -> Page {
        self.page
    }

    pub fn pages(&self) -> Vec<Page> {
        let moments = (0..self.player().moments().len()).map(Page::Moment);
        let shots = (0..self.player().steps().len()).map(Page::Shot);
        [Page::Headline].into_iter().chain(moments).chain([Page::Figures]).chain(shots).collect()
    }

    /// That of this page among them.
    pub fn place(&self) -> usize {
        self.pages().iter().position(|&page| page == self.page).unwrap_or(0)
    }

    /// The shot of this page, if it has one.
    pub fn step(&self) -> Option<Step<'_>> {
        match self.page {
            Page::Moment(number) => self.player().moments().get(number).copied(),
            Page::Shot(index) => self.player().steps().nth(index),
            Page::Headline | Page::Figures => None,
        }
    }

    /// The next shot with a grade, or after the last the first.
    pub fn next_mistake(&self) -> Option<usize> {
        self.player().mistake_from(if let Page::Shot(index) = self.page { index + 1 } else { 0 })
    }

    /// The shots to try again from here: the key moments, or among the shots every mistake.
    pub fn tries(&self) -> Vec<usize> {
        let first = match self.page {
            Page::Shot(index) => return self.player().tries_from(index),
            Page::Moment(number) => number,
            Page::Headline | Page::Figures => 0,
        };
        let moments = self.player().moments().into_iter().skip(first);
        moments.filter(|step| step.can_be_tried_again()).map(|step| step.index).collect()
    }

    /// Says whether there is such a page.
    pub fn turn_to(&mut self, page: Page) -> bool {
        let exists = self.pages().contains(&page);
        if exists {
            self.page = page;
        }
        exists
    }

    pub fn change_player(&mut self) {
        (self.side, self.page) = (self.side.other(), Page::Headline);
    }
}
