//! A pretend server for the screen driver, which answers at once.

use super::rooms::{InMemoryRooms, hub, visitor};
use crate::rooms::{ClientId, Code, Delivery, Hub, Request, SocketEvent, SocketOrder, Visitor};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

/// The address that a driver's own hosting has.
pub const HOSTED_AT: &str = "http://192.168.1.20:8437";

struct Server {
    hub: Hub<InMemoryRooms>,
    is_down: bool,
    connections: ClientId,
    /// What each open connection has yet to hear.
    inboxes: HashMap<ClientId, Vec<SocketEvent>>,
}

/// One device's socket.
pub struct Network {
    server: Rc<RefCell<Server>>,
    connection: Option<Visitor>,
}

impl Default for Network {
    /// With a server of its own.
    fn default() -> Self {
        let hub = hub(InMemoryRooms::default(), 1);
        let server = Server { hub, is_down: false, connections: 0, inboxes: HashMap::new() };
        Self { server: Rc::new(RefCell::new(server)), connection: None }
    }
}

impl Network {
    /// Another device's way to the same server.
    pub fn neighbour(&self) -> Self {
        Self { server: self.server.clone(), connection: None }
    }

    /// Kills the server, or starts it again.
    pub fn set_down(&self, is_down: bool) {
        let server = &mut *self.server.borrow_mut();
        server.is_down = is_down;
        server.hub = hub(server.hub.store.clone(), server.connections);
        server
            .inboxes
            .values_mut()
            .for_each(|inbox| inbox.push(SocketEvent::Closed(String::new())));
    }

    /// Carries out `order`. The server's clock stands still.
    pub fn obey(&mut self, order: &SocketOrder) {
        let server = &mut *self.server.borrow_mut();
        match (order, self.connection) {
            (SocketOrder::Send(text), Some(visitor)) if !server.is_down => {
                server.hub.receive(visitor, &Request::read(text).expect("a client's request"), 0);
            }
            (SocketOrder::Send(_), _) | (_, None) => {}
            (_, Some(visitor)) => {
                server.hub.leave(visitor, 0);
                server.inboxes.remove(&visitor.client);
                self.connection = None;
            }
        }
        if let SocketOrder::Open(address) = order {
            let code = address.rsplit('/').next().and_then(Code::parse).expect("a room's address");
            server.connections += 1;
            self.connection = Some(visitor(server.connections, code));
            let first = if server.is_down {
                SocketEvent::Closed(String::new())
            } else {
                SocketEvent::Opened
            };
            server.inboxes.insert(server.connections, vec![first]);
        }
        for (client, Delivery::Send(update) | Delivery::Last(update)) in server.hub.commit(0).0 {
            server.inboxes.entry(client).or_default().push(SocketEvent::Text(update.write()));
        }
    }

    /// What this device has yet to hear.
    pub fn take_events(&mut self) -> Vec<SocketEvent> {
        let mut server = self.server.borrow_mut();
        let inbox = self.connection.and_then(|visitor| server.inboxes.get_mut(&visitor.client));
        inbox.map(std::mem::take).unwrap_or_default()
    }
}
