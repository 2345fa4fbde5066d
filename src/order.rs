//! One sort for every type. The standard one is compiled again for each, at 1.5 KB of the web download a time.

use std::cmp::Ordering;

/// Sorts `items` by `key`, which is found once for each. Equal items keep their order.
pub fn sort_by_key<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    let places = sorted_places(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
    let mut unsorted: Vec<Option<T>> = items.drain(..).map(Some).collect();
    items.extend(places.into_iter().filter_map(|place| unsorted[place].take()));
}

fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&a, &b| compare(a, b));
    places
}

#[cfg(test)]
mod tests {
    use crate::rng::mix;

    #[test]
    fn it_sorts_as_the_standard_sort_does() {
        for count in 0..60 {
            let mut items: Vec<u64> = (0..count).map(|index| mix(count, index)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item % 7);
            super::sort_by_key(&mut items, |item| item % 7);
            assert_eq!(items, expected);
        }
    }
}
