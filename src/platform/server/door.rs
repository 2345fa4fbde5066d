//! Counts the connections, in all and from each address.

use crate::rooms::limits;
use axum::http::HeaderMap;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, PoisonError};

/// The counts. That of all connections is under `None`.
pub struct Door {
    proxy: Option<IpAddr>,
    counts: Mutex<HashMap<Option<IpAddr>, usize>>,
}

/// A place in the counts, until it is dropped.
pub struct Pass {
    door: Arc<Door>,
    counted: Vec<Option<IpAddr>>,
    /// Where the connection comes from, as limits count it.
    pub address: IpAddr,
    is_proxied: bool,
}

impl Door {
    /// Loopback and `proxy` may speak for other addresses.
    pub fn new(proxy: Option<IpAddr>) -> Self {
        Self { proxy, counts: Mutex::default() }
    }

    /// Counts a new connection from `peer`, if there is room.
    pub fn enter(self: &Arc<Self>, peer: IpAddr) -> Option<Pass> {
        let peer = peer.to_canonical();
        let is_proxied = peer.is_loopback() || self.proxy == Some(peer);
        let mut pass =
            Pass { door: self.clone(), counted: Vec::new(), address: network(peer), is_proxied };
        pass.count(None, limits::CONNECTIONS)?;
        if !is_proxied {
            pass.count(Some(pass.address), limits::CONNECTIONS_OF_AN_ADDRESS)?;
        }
        Some(pass)
    }
}

impl Pass {
    /// Counts a proxied connection under the address that its proxy names, if there is room.
    pub fn for_request(&self, headers: &HeaderMap) -> Option<Self> {
        let mut pass = Self { door: self.door.clone(), counted: Vec::new(), ..*self };
        if self.is_proxied {
            pass.address = forwarded_for(headers).map_or(self.address, network);
            pass.count(Some(pass.address), limits::CONNECTIONS_OF_AN_ADDRESS)?;
        }
        Some(pass)
    }

    fn count(&mut self, key: Option<IpAddr>, most: usize) -> Option<()> {
        let mut counts = self.door.counts.lock().unwrap_or_else(PoisonError::into_inner);
        let count = counts.entry(key).or_default();
        if *count >= most {
            return None;
        }
        *count += 1;
        self.counted.push(key);
        Some(())
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut counts = self.door.counts.lock().unwrap_or_else(PoisonError::into_inner);
        for key in &self.counted {
            match counts.get_mut(key) {
                Some(count @ 2..) => *count -= 1,
                _ => _ = counts.remove(key),
            }
        }
    }
}

/// The last address, which the proxy wrote. The client could have written the others.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}

/// One subscriber has a whole /64 of IPv6.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(forwarded: &str) -> HeaderMap {
        HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), forwarded.parse().unwrap())])
    }

    #[test]
    fn a_full_address_is_turned_away_and_others_are_not() {
        let door = Arc::new(Door::new(None));
        let enter = |address: &str| door.enter(address.parse().unwrap());
        let mut passes: Vec<_> = (0..limits::CONNECTIONS_OF_AN_ADDRESS)
            .map(|host| enter(&format!("2001:db8::{host:x}")).unwrap())
            .collect();
        assert!(enter("2001:db8::ffff").is_none());
        assert!(enter("2001:db8:1::1").is_some());
        passes.pop();
        assert!(enter("2001:db8::ffff").is_some());
        passes.extend(std::iter::from_fn(|| enter("127.0.0.1")));
        assert_eq!(passes.len(), limits::CONNECTIONS);
    }

    #[test]
    fn only_a_proxy_is_believed_about_the_address() {
        let door = Arc::new(Door::new("192.0.2.9".parse().ok()));
        let address = |peer: &str| {
            let pass = door.enter(peer.parse().unwrap()).unwrap();
            pass.for_request(&headers("192.0.2.1, 192.0.2.2")).unwrap().address.to_string()
        };
        assert_eq!(address("127.0.0.1"), "192.0.2.2");
        assert_eq!(address("192.0.2.9"), "192.0.2.2");
        assert_eq!(address("192.0.2.7"), "192.0.2.7");
    }
}
