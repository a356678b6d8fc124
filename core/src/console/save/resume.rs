//! Going back into the game that a save holds.

use core::hash::{Hash, Hasher};

use super::decode::{Save, SavedGame, SavedShark, SavedTetromino};
use crate::Puzzle;
use crate::console::fingerprint::Fingerprint;
use crate::console::game::{Checkpoint, GameName, Playing, Session, TetrominoGame};
use crate::tetromino::Grid;

impl Save<'_> {
    /// Takes on the game and the settings, and merges the progress; or else changes nothing.
    pub fn resume(&self, session: &mut Session, checkpoints: &mut [Checkpoint]) -> Option<()> {
        match &self.game {
            Some(SavedGame::Shark(saved)) => resume_shark(saved, session, checkpoints)?,
            Some(SavedGame::Tetromino(saved)) => resume_tetromino(saved, session)?,
            None => session.playing = Playing::None,
        }
        session.settings = self.settings;
        // Merged this way round, help that only the session knew of makes the game hinted.
        let known = core::mem::replace(&mut session.progress, self.progress);
        session.merge(&known);
        Some(())
    }

    pub fn unfinished_game(&self) -> Option<GameName> {
        let (puzzle, origin, moves) = match self.game.as_ref()? {
            SavedGame::Shark(game) if !game.is_over => {
                (Puzzle::Shark, game.origin, game.played as u32)
            }
            SavedGame::Tetromino(game) if game.moves() < TetrominoGame::rounds(game.origin) => {
                (Puzzle::Tetromino, game.origin, game.moves().into())
            }
            _ => return None,
        };
        Some(GameName { puzzle, origin, moves })
    }

    pub fn game_fingerprint(&self) -> u32 {
        let mut hash = Fingerprint::NONE;
        match &self.game {
            None => return 0,
            Some(SavedGame::Shark(game)) => {
                (game.origin, game.first_board(), game.played).hash(&mut hash);
                game.moves.iter().for_each(|it| it.0.hash(&mut hash));
            }
            Some(SavedGame::Tetromino(game)) => {
                (game.origin, game.moves(), game.tally.score, game.tally.streak).hash(&mut hash);
                if let Some(grid) = game.grid {
                    grid.columns.hash(&mut hash);
                    grid.values().for_each(|it| it.hash(&mut hash));
                }
            }
        }
        (hash.finish() as u32).max(1)
    }

    /// Whether this holds the same puzzle and moves. The cursor and the hint do not count.
    pub fn has_same_game(&self, playing: &Playing) -> bool {
        match (&self.game, playing) {
            (Some(SavedGame::Shark(saved)), Playing::Shark(game)) => {
                saved.origin == game.origin
                    && saved.played == game.history.played()
                    && saved.moves.iter().eq(game.history.moves().iter().copied())
                    && saved.first_board().as_ref() == Some(game.history.first_board())
            }
            (Some(SavedGame::Tetromino(saved)), Playing::Tetromino(game)) => {
                saved.origin == game.origin
                    && saved.tally == game.tally
                    && saved.moves() == game.submitted()
                    && saved.grid.is_none_or(|grid| {
                        grid.columns == game.grid.columns() && grid.values().eq(game.grid.values())
                    })
            }
            _ => false,
        }
    }
}

#[inline(never)] // Its board must not be on the stack while the save is decoded.
fn resume_shark(
    saved: &SavedShark,
    session: &mut Session,
    checkpoints: &mut [Checkpoint],
) -> Option<()> {
    session.set_shark(saved.origin, &saved.first_board()?);
    let Playing::Shark(game) = &mut session.playing else { return None };
    game.aid = saved.aid;
    game.history.restore(saved.moves.iter());
    game.history.go_to(saved.played, checkpoints);
    game.adviser.follow(saved.line.iter(), saved.planned_score);
    game.refresh(saved.cursor);
    Some(())
}

#[inline(never)] // Nor must its grid.
fn resume_tetromino(saved: &SavedTetromino, session: &mut Session) -> Option<()> {
    let mut grid = Grid::EMPTY;
    match saved.grid {
        Some(loaded) => grid.fill(loaded.rows, loaded.columns, loaded.values()).ok()?,
        None => saved.origin.fill_grid(&mut grid),
    }
    session.set_tetromino(saved.origin, &grid);
    let Playing::Tetromino(game) = &mut session.playing else { return None };
    game.begin_round(saved.tally);
    game.hinted = saved.hinted;
    game.piece = saved.piece;
    if saved.submitted {
        game.submit();
    }
    Some(())
}
