//! What has been done in lessons and drills, and what is on offer next.

use std::path::PathBuf;
use std::{fs, io};

use anyhow::{Context, anyhow};
use battleship_session::coach::{Done, Offer, Plan, Source};
use battleship_session::profile::rating_sentence;
use battleship_text::{Message, msg, shown};

use super::staged::Staged;
use super::{Archive, Survey, load};

/// All that can be practised.
#[derive(Clone, Debug)]
pub struct PracticeMenu {
    pub rating: Message,
    /// Each under its heading. None is empty.
    pub sections: Vec<(Message, Vec<PracticeChoice>)>,
    /// The player's own, as far as there are any.
    pub mistakes: Vec<Source>,
}

#[derive(Clone, Debug)]
pub struct PracticeChoice {
    pub title: Message,
    pub about: Message,
    pub sources: Vec<Source>,
}

impl PracticeMenu {
    pub fn choices(&self) -> impl Iterator<Item = &PracticeChoice> {
        self.sections.iter().flat_map(|section| &section.1)
    }
}

impl Archive {
    pub(super) fn practice_file(&self) -> PathBuf {
        self.home.join("practice.json")
    }

    /// # Errors
    /// If the file is there, and cannot be read.
    pub fn done(&self) -> anyhow::Result<Done> {
        let path = self.practice_file();
        let done = match fs::read_to_string(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Done::default()),
            read => Done::from_json(&read.with_context(|| shown(&path))?),
        };
        let done = done.unwrap_or(Err(msg!("practice-unreadable")));
        done.map_err(|cause| anyhow!(cause)).with_context(|| shown(&path))
    }

    /// # Errors
    /// If it cannot be stored. A file that cannot be read is left as it is.
    pub fn add_done(&self, more: Done) -> anyhow::Result<()> {
        let (path, mut done) = (self.practice_file(), self.done()?);
        if done.add(more) {
            let staged =
                fs::create_dir_all(&self.home).and_then(|()| Staged::new(&path, &done.to_json()));
            staged.and_then(Staged::replace).with_context(|| shown(&path))?;
        }
        Ok(())
    }

    /// Stores what an answer earned, if anything. Gives a warning if that fails.
    #[must_use]
    pub fn keep_done(&self, done: Option<Done>) -> Option<Message> {
        let cause = self.add_done(done?).err()?;
        Some(msg!("terminal-practice-unsaved", cause = format!("{cause:#}")))
    }

    /// This reviews the latest games first, if they have not been. `seed` chooses the positions.
    ///
    /// # Errors
    /// As [`Archive::done`].
    pub fn practice_menu(&self, seed: u32) -> anyhow::Result<PracticeMenu> {
        let (done, Survey { stats, records, .. }) = (self.done()?, self.reviewed_survey());
        let Plan { focus, mistakes, lessons, drills } = Plan::of(&stats, &done);
        let source = |(game, shot): (String, usize)| {
            let table = load(&records[&game]).ok()?;
            Some(Source::Shot {
                record: table.to_json(),
                side: table.you()?,
                shot,
                seed: Some(seed),
            })
        };
        let mistakes: Vec<_> = mistakes.into_iter().filter_map(source).collect();
        let own = (!mistakes.is_empty()).then(|| PracticeChoice {
            title: msg!("practice-mistakes"),
            about: msg!("practice-mistakes-about", count = mistakes.len()),
            sources: mistakes.clone(),
        });
        let choice = |offer: Offer| PracticeChoice {
            sources: vec![offer.source(seed)],
            title: offer.title,
            about: offer.about,
        };
        let focus =
            focus.map(|offer| PracticeChoice { about: msg!("practice-focus"), ..choice(offer) });
        let mut sections = vec![
            (msg!("practice-for-you"), focus.into_iter().chain(own).collect::<Vec<_>>()),
            (msg!("practice-lessons"), lessons.into_iter().map(choice).collect()),
            (msg!("practice-drills"), drills.into_iter().map(choice).collect()),
        ];
        sections.retain(|section| !section.1.is_empty());
        Ok(PracticeMenu { rating: rating_sentence(stats.ratings().last()), sections, mistakes })
    }
}
