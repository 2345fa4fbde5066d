//! What a server asks of the operating system.

use std::io;
use std::net::SocketAddr;

/// Lets the process have as many sockets as the system allows. Linux starts it with 1,024.
pub fn raise_file_limit() {
    #[cfg(target_os = "linux")]
    {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: both calls are given a valid `rlimit`.
        unsafe {
            if libc::getrlimit(libc::RLIMIT_NOFILE, &mut limit) == 0 {
                limit.rlim_cur = limit.rlim_max;
                libc::setrlimit(libc::RLIMIT_NOFILE, &limit);
            }
        }
    }
}

/// `bound`, with this machine's address on the local network in place of "everywhere".
pub fn reachable(bound: SocketAddr) -> SocketAddr {
    if !bound.ip().is_unspecified() {
        return bound;
    }
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| interface.ip().is_ipv4() && !interface.is_link_local());
    // A home network is most often 192.168, where containers and VPNs are not.
    let best = interfaces.iter().min_by_key(|interface| {
        let is_home = interface.ip().to_string().starts_with("192.168.");
        (interface.is_loopback(), !interface.is_oper_up(), !is_home)
    });
    SocketAddr::new(best.map_or(bound.ip(), if_addrs::Interface::ip), bound.port())
}

/// What ends when the process is told to, if `is_wanted`. It listens from this call on.
#[cfg(unix)]
pub fn signal(is_wanted: bool) -> io::Result<impl Future<Output = ()> + Send> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut signals = None;
    if is_wanted {
        signals = Some((signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?));
        // A limit on the size of files is then a full disk, and not the end of the process.
        #[cfg(target_os = "linux")]
        drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    }
    Ok(async move {
        let Some((mut interrupt, mut terminate)) = signals else {
            return std::future::pending().await;
        };
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// What ends when the process is told to, if `is_wanted`.
#[cfg(not(unix))]
pub fn signal(is_wanted: bool) -> io::Result<impl Future<Output = ()> + Send> {
    Ok(async move {
        if !is_wanted || tokio::signal::ctrl_c().await.is_err() {
            std::future::pending::<()>().await;
        }
    })
}
