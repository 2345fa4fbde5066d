//! TLS for a client, with the certificates that the system trusts.

use super::wire::{self, Stream, Wire};
use std::error::Error;
use std::io;
use std::net::TcpStream;

/// A secure stream to `host`, over the wire that `lay` makes.
#[cfg(not(any(windows, target_os = "macos", target_os = "android")))]
pub fn connect(
    host: &str,
    port: u16,
    lay: impl FnOnce(TcpStream) -> io::Result<Wire>,
) -> Result<Box<dyn Stream>, Box<dyn Error>> {
    let mut roots = rustls::RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    #[allow(
        deprecated,
        reason = "the other provider is minutes of C to compile, and rooms hold no lasting secret"
    )]
    let provider = rustls::crypto::ring::default_provider().into();
    let config = rustls::ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth();
    let session = rustls::ClientConnection::new(config.into(), host.to_owned().try_into()?)?;
    Ok(Box::new(rustls::StreamOwned::new(session, lay(wire::connect(host, port)?)?)))
}

/// A secure stream to `host`, over the wire that `lay` makes.
#[cfg(any(windows, target_os = "macos"))]
pub fn connect(
    host: &str,
    port: u16,
    lay: impl FnOnce(TcpStream) -> io::Result<Wire>,
) -> Result<Box<dyn Stream>, Box<dyn Error>> {
    let wire = lay(wire::connect(host, port)?)?;
    Ok(Box::new(native_tls::TlsConnector::new()?.connect(host, wire)?))
}

/// A stream to `host` that the system makes secure, over the wire that `lay` makes.
#[cfg(target_os = "android")]
pub fn connect(
    host: &str,
    port: u16,
    lay: impl FnOnce(TcpStream) -> io::Result<Wire>,
) -> Result<Box<dyn Stream>, Box<dyn Error>> {
    // It is one of a pair of sockets, which take all the calls that a wire makes.
    Ok(Box::new(lay(crate::platform::android::jni::open_tunnel(host, port)?.into())?))
}
