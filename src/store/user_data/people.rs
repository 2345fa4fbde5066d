//! The profiles, and who sits in which seat.

use super::UserData;
use crate::engine::Level;
use crate::order;
use crate::play::{Name, Person, Seat};
use crate::store::profile::{check_name, is_invisible};
use crate::store::service::Change;
use crate::store::{Picture, Profile, ProfileFile, Statistics, StoreError, Ticket};
use crate::text;
use crate::uid::Uid;
use std::sync::LazyLock;

impl UserData {
    /// Every profile, by name.
    pub fn profiles(&self) -> impl Iterator<Item = &Profile> {
        self.profiles.iter().filter(|profile| !profile.deleted)
    }

    /// The profile with this id.
    pub fn profile(&self, id: Uid) -> Option<&Profile> {
        self.profiles().find(|profile| profile.id == id)
    }

    /// What the games of the profile with this id add up to.
    pub fn statistics(&self, id: Uid) -> &Statistics {
        static NONE: LazyLock<Statistics> = LazyLock::new(Statistics::default);
        self.summary.people.get(&id).unwrap_or(&NONE)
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

    /// The first or the second person at the table. Someone who has no profile yet gets one, so
    /// that no result is lost for want of a name.
    pub fn person(&mut self, place: usize) -> Person {
        if let Some(profile) = self.chosen(place) {
            return profile.person();
        }
        let name = Name::Unnamed(place as u8 + 1);
        let other = self.settings.people[1 - place];
        let spare =
            self.profiles().find(|profile| profile.name == name && Some(profile.id) != other);
        let profile = spare.cloned().unwrap_or_else(|| {
            let mut id = self.summary.device.derive(&place.to_string());
            while self.profiles.iter().any(|profile| profile.id == id) {
                id = id.derive("next");
            }
            self.with_own_picture(Profile::new(id, name))
        });
        self.settings.people[place] = Some(profile.id);
        let person = profile.person();
        self.put_profile(profile);
        person
    }

    /// Seats the computer at `levels`, and the chosen people in the other seats.
    pub fn seats(&mut self, levels: [Option<Level>; 2], is_solo: bool) -> [Seat; 2] {
        let mut places = 0..if is_solo { 1 } else { 2 };
        levels.map(|level| match level {
            Some(level) => Seat::Computer(level),
            None => Seat::Person(places.next().map(|place| self.person(place)).unwrap_or_default()),
        })
    }

    /// `seats`, with each profile under its present name.
    pub fn renamed(&self, seats: &[Seat; 2]) -> [Seat; 2] {
        seats.each_ref().map(|seat| match seat.profile().and_then(|id| self.profile(id)) {
            Some(profile) => Seat::Person(profile.person()),
            None => seat.clone(),
        })
    }

    /// `seats`, with the people here in place of guests and of profiles that are not here.
    pub fn with_people_here(&mut self, seats: &[Seat; 2], is_solo: bool) -> [Seat; 2] {
        let mut seats = self.renamed(seats);
        for index in 0..if is_solo { 1 } else { 2 } {
            let is_here = seats[index].profile().is_some_and(|id| self.profile(id).is_some());
            if seats[index].person().is_some() && !is_here {
                let opponent = seats[1 - index].profile();
                let first_is_seated =
                    opponent.is_some() && opponent == self.chosen(0).map(|first| first.id);
                seats[index] = Seat::Person(self.person(usize::from(first_is_seated)));
            }
        }
        seats
    }

    /// Makes a profile. An error says what is wrong with the name.
    pub fn create_profile(&mut self, name: &str) -> Result<Uid, StoreError> {
        let name = self.accept_name(name, None)?;
        let profile = Profile { revision: self.clock.now(), ..Profile::new(self.new_id(), name) };
        let id = profile.id;
        self.put_profile(self.with_own_picture(profile));
        Ok(id)
    }

    /// Renames a profile. An error says what is wrong with the name.
    pub fn rename_profile(&mut self, id: Uid, name: &str) -> Result<(), StoreError> {
        let name = self.accept_name(name, Some(id))?;
        self.revise_profile(id, |profile| {
            profile.name = name;
            profile.namesake = None;
        });
        Ok(())
    }

    /// Changes a profile's name, picture or series, so that this copy of it wins over older ones.
    pub fn revise_profile(&mut self, id: Uid, revise: impl FnOnce(&mut Profile)) {
        if let Some(mut profile) = self.profile(id).cloned() {
            revise(&mut profile);
            profile.revision = self.clock.now().max(profile.revision.saturating_add(1));
            self.put_profile(profile);
        }
    }

    /// Deletes a profile, and the games that no other profile played.
    pub fn delete_profile(&mut self, id: Uid) {
        for profile in self.profiles.iter_mut().filter(|profile| profile.id == id) {
            profile.deleted = true;
        }
        self.change(Change::DeleteProfile(id));
    }

    /// Takes in a profile from a file. The answer says how many of its results were new.
    pub fn import_profile(&mut self, mut file: Box<ProfileFile>) -> Ticket {
        if self.profile(file.profile.id).is_none() {
            file.profile = self.with_own_picture(file.profile);
            self.remember(file.profile.clone());
        }
        self.change(Change::Import(file))
    }

    /// A newcomer who has chosen no picture, with one that nobody here has while there is any.
    fn with_own_picture(&self, mut profile: Profile) -> Profile {
        let usual = Picture::of(&profile);
        let rarest = Picture::rarest(&self.profiles().collect::<Vec<_>>(), usual);
        if profile.picture.is_none() && rarest != usual {
            profile.picture = Some(rarest.id.to_owned());
        }
        profile
    }

    fn accept_name(&self, name: &str, own: Option<Uid>) -> Result<Name, StoreError> {
        let name = name.trim();
        check_name(name)?;
        if name.chars().all(is_invisible) {
            return Err(StoreError::new(text::name_blank()));
        }
        if self
            .profiles()
            .any(|profile| profile.label().to_string() == name && Some(profile.id) != own)
        {
            return Err(StoreError::new(text::name_taken()));
        }
        Ok(Name::Given(name.to_owned()))
    }

    /// Replaces or adds a profile, and has it written.
    pub(super) fn put_profile(&mut self, profile: Profile) {
        self.change(Change::Profile(profile.clone()));
        self.remember(profile);
    }

    fn remember(&mut self, profile: Profile) {
        self.profiles.retain(|other| other.id != profile.id);
        self.profiles.push(profile);
        self.sort_profiles();
    }

    pub(super) fn sort_profiles(&mut self) {
        order::sort_by_key(&mut self.profiles, |profile| {
            (profile.label().to_string().to_ascii_lowercase(), profile.id)
        });
    }
}
