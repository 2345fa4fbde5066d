//! The library's profiles, and who sits in which seat.

use super::UserData;
use crate::engine::Level;
use crate::play::{GameConfig, Person, Seat, Session};
use crate::store::StoreError;
use crate::store::profile::{self, Profile, UNNAMED};
use crate::uid::Uid;

const PREFIX: &str = "profile-";

fn file_name(id: Uid) -> String {
    format!("{PREFIX}{id}.json")
}

impl UserData {
    /// Every profile, by name.
    pub fn profiles(&self) -> &[Profile] {
        &self.profiles
    }

    /// The profile with this id.
    pub fn profile(&self, id: Uid) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.id == id)
    }

    /// The profile chosen for the first or the second person at the table.
    pub fn chosen(&self, place: usize) -> Option<&Profile> {
        self.profile(self.settings.people[place]?)
    }

    /// Chooses a profile for the first or the second person. If the other has it, they swap.
    pub fn choose(&mut self, place: usize, id: Uid) {
        let people = &mut self.settings.people;
        if people[1 - place] == Some(id) {
            people.swap(0, 1);
        }
        people[place] = Some(id);
    }

    /// Seats the computer at `levels`, and the chosen people in the other seats. Someone who has no
    /// profile yet gets one, so that no result is lost for want of a name.
    pub fn seats(&mut self, levels: [Option<Level>; 2], solo: bool) -> [Seat; 2] {
        let mut places = 0..if solo { 1 } else { 2 };
        levels.map(|level| match level {
            Some(level) => Seat::Computer(level),
            None => Seat::Person(places.next().map(|place| self.person(place)).unwrap_or_default()),
        })
    }

    /// Starts `round` under a new id, with the computer at `levels` and the chosen people in the other seats.
    pub fn begin(&mut self, round: GameConfig, levels: [Option<Level>; 2]) -> Session {
        let round = GameConfig {
            id: self.new_id(),
            seats: self.seats(levels, round.variant.is_solo()),
            ..round
        };
        Session::start(round).expect("a new round's options have been checked")
    }

    /// Gives the people in `session` their profiles' present names.
    pub fn update_names(&self, session: &mut Session) {
        let seats = session.config().seats.clone().map(|seat| {
            match seat.person().and_then(|person| self.profile(person.profile?)) {
                Some(profile) => Seat::Person(as_person(profile)),
                None => seat,
            }
        });
        session.reseat(seats);
    }

    /// Makes a profile. An error says what is wrong with the name.
    pub fn create_profile(&mut self, name: &str) -> Result<Uid, StoreError> {
        let name = self.check_name(name, None)?;
        let id = self.new_id();
        self.put_profile(Profile::new(id, name), true);
        self.flush();
        Ok(id)
    }

    /// Renames a profile. An error says what is wrong with the name.
    pub fn rename_profile(&mut self, id: Uid, name: &str) -> Result<(), StoreError> {
        let name = self.check_name(name, Some(id))?;
        if let Some(mut profile) = self.profile(id).cloned() {
            profile.name = name;
            self.put_profile(profile, true);
            self.flush();
        }
        Ok(())
    }

    /// Deletes a profile and its results.
    pub fn delete_profile(&mut self, id: Uid) {
        self.profiles.retain(|profile| profile.id != id);
        self.backlog.profiles.remove(&id);
        self.backlog.removals.push(file_name(id));
        self.flush();
    }

    /// Takes in a profile from a file, and returns how many of its results were new.
    pub fn import_profile(&mut self, loaded: &Profile) -> usize {
        let mut profile = self
            .profile(loaded.id)
            .cloned()
            .unwrap_or_else(|| Profile::new(loaded.id, loaded.name.clone()));
        let added = profile.merge(loaded);
        self.backlog.removals.retain(|name| *name != file_name(loaded.id));
        self.put_profile(profile, false);
        self.flush();
        added
    }

    fn check_name(&self, name: &str, own: Option<Uid>) -> Result<String, StoreError> {
        let name = name.trim();
        profile::check_name(name)?;
        if self.profiles.iter().any(|profile| profile.name == name && Some(profile.id) != own) {
            return Err(StoreError::new("another profile has that name"));
        }
        Ok(name.to_owned())
    }

    pub(super) fn person(&mut self, place: usize) -> Person {
        if self.chosen(place).is_none() {
            // Under the lock and from the files, so that two copies that start together share one.
            let lock = self.vault.storage.lock();
            self.read_profiles();
            let other = self.settings.people[1 - place];
            let spare = self
                .profiles
                .iter()
                .find(|profile| profile.name == UNNAMED[place] && Some(profile.id) != other)
                .cloned();
            let profile =
                spare.unwrap_or_else(|| Profile::new(self.new_id(), UNNAMED[place].to_owned()));
            self.settings.people[place] = Some(profile.id);
            self.put_profile(profile, false);
            // If this fails, it stays in the backlog and the flush reports it.
            let _ = lock.map_err(StoreError::from).and_then(|_lock| self.write_profiles());
            self.flush();
        }
        self.chosen(place).map(as_person).unwrap_or_default()
    }

    /// Replaces or adds a profile in memory, and notes that it must be written.
    pub(super) fn put_profile(&mut self, profile: Profile, is_renamed: bool) {
        *self.backlog.profiles.entry(profile.id).or_default() |= is_renamed;
        self.remember(profile);
    }

    fn remember(&mut self, profile: Profile) {
        self.profiles.retain(|other| other.id != profile.id);
        self.profiles.push(profile);
        self.profiles.sort_by_cached_key(|profile| (profile.name.to_lowercase(), profile.id));
    }

    pub(super) fn read_profiles(&mut self) {
        self.profiles.retain(|profile| self.backlog.profiles.contains_key(&profile.id));
        for name in self.vault.names(PREFIX) {
            if let Ok(Some(stored)) = self.vault.load(&name, Profile::read)
                && !self.backlog.removals.contains(&name)
            {
                let mut merged = self
                    .profile(stored.id)
                    .cloned()
                    .unwrap_or_else(|| Profile::new(stored.id, stored.name.clone()));
                merged.merge(&stored);
                self.remember(merged);
            }
        }
    }

    pub(super) fn write_profiles(&mut self) -> Result<(), StoreError> {
        let results: Vec<_> = self
            .backlog
            .profiles
            .clone()
            .into_iter()
            .map(|(id, is_renamed)| self.write_profile(id, is_renamed))
            .collect();
        results.into_iter().collect()
    }

    fn write_profile(&mut self, id: Uid, is_renamed: bool) -> Result<(), StoreError> {
        let Some(ours) = self.profile(id).cloned() else { return Ok(()) };
        let mut merged = self
            .vault
            .load(&file_name(id), Profile::read)?
            .filter(|stored| stored.id == id)
            .unwrap_or_else(|| ours.clone());
        merged.merge(&ours);
        if is_renamed {
            merged.name = ours.name;
        }
        self.vault.save(&file_name(id), &merged.write()?)?;
        self.backlog.profiles.remove(&id);
        self.remember(merged);
        Ok(())
    }
}

/// Until a profile is given a name of its own, its player is called after the seat.
fn as_person(profile: &Profile) -> Person {
    Person {
        name: Some(crate::play::Name::Given(profile.name.clone()))
            .filter(|_| !profile.is_unnamed()),
        profile: Some(profile.id),
    }
}
