//! The native methods of `MainActivity`, and the Java methods that Rust calls.
//!
//! An error in a native method becomes a Java exception, and one thrown by Java is caught and logged.

use crate::platform::phone::{Order, documents};
use jni::errors::{Error, ThrowRuntimeExAndDefault};
use jni::objects::{JByteArray, JClass, JString};
use jni::refs::Global;
use jni::sys::{jboolean, jint};
use jni::{EnvUnowned, JavaVM, jni_sig, jni_str};
use std::fs::File;
use std::os::fd::{FromRawFd, OwnedFd};
use std::sync::OnceLock;

/// `MainActivity`. A thread that Rust started cannot look up the app's classes by name.
static CLASS: OnceLock<Global<JClass<'static>>> = OnceLock::new();

#[unsafe(no_mangle)]
extern "system" fn Java_org_parlor_app_MainActivity_prepare<'java>(
    mut env: EnvUnowned<'java>,
    class: JClass<'java>,
    start: JString<'java>,
) {
    env.with_env(|env| -> Result<(), Error> {
        let (class, start) = (env.new_global_ref(class)?, start.try_to_string(env)?);
        CLASS.get_or_init(|| class);
        super::START
            .get_or_init(|| serde_json::from_str(&start).expect("the activity describes itself"));
        Ok(())
    })
    .resolve::<ThrowRuntimeExAndDefault>()
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_parlor_app_MainActivity_receive<'java>(
    mut env: EnvUnowned<'java>,
    _: JClass<'java>,
    report: JString<'java>,
) -> jboolean {
    env.with_env(|env| -> Result<bool, Error> {
        let report = report.try_to_string(env)?;
        Ok(super::tell(|phone| phone.receive(&report)))
    })
    .resolve::<ThrowRuntimeExAndDefault>()
}

/// # Safety
/// `descriptor` is open, and is given up to this function.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_org_parlor_app_MainActivity_readDocument<'java>(
    mut env: EnvUnowned<'java>,
    _: JClass<'java>,
    name: JString<'java>,
    descriptor: jint,
) {
    // SAFETY: the activity has detached it, so nothing else closes it.
    let bytes = documents::read(unsafe { File::from_raw_fd(descriptor) });
    env.with_env(|env| -> Result<(), Error> {
        let name = if name.is_null() { None } else { Some(name.try_to_string(env)?) };
        super::tell(|phone| phone.receive_document(name, bytes));
        Ok(())
    })
    .resolve::<ThrowRuntimeExAndDefault>()
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_parlor_app_MainActivity_setSurface(
    _: EnvUnowned,
    _: JClass,
    has_surface: jboolean,
) {
    super::set_surface(has_surface);
}

/// Gives the activity an order. If Java throws, as it may when memory is short, the game goes on.
pub fn obey(order: &Order) {
    if let Err(error) = call_obey(order) {
        macroquad::logging::error!("an order was not carried out: {}", error);
    }
}

fn call_obey(order: &Order) -> Result<(), Error> {
    let class = CLASS.get().expect("the activity has prepared");
    let json = serde_json::to_string(order).expect("an order is plain data");
    JavaVM::singleton()?.attach_current_thread(|env| {
        let (json, bytes) = (env.new_string(json)?, env.byte_array_from_slice(order.bytes())?);
        let arguments = [(&json).into(), (&bytes).into()];
        env.call_static_method(
            class,
            jni_str!("obey"),
            jni_sig!("(Ljava/lang/String;[B)V"),
            &arguments,
        )?;
        Ok(())
    })
}

/// Java's answer to a question about text, or nothing if it throws.
pub fn ask_about_text(question: &impl serde::Serialize) -> Vec<u8> {
    let class = CLASS.get().expect("the activity has prepared");
    let json = serde_json::to_string(question).expect("a question is plain data");
    let ask = |env: &mut jni::Env| -> Result<Vec<u8>, Error> {
        let json = env.new_string(json)?;
        let answer = env.call_static_method(
            class,
            jni_str!("askAboutText"),
            jni_sig!("(Ljava/lang/String;)[B"),
            &[(&json).into()],
        )?;
        let bytes = env.cast_local::<JByteArray>(answer.l()?)?;
        env.convert_byte_array(&bytes)
    };
    JavaVM::singleton().and_then(|java| java.attach_current_thread(ask)).unwrap_or_default()
}

/// A socket whose bytes Java carries to `host` with TLS. It blocks until that is connected.
pub fn open_tunnel(host: &str, port: u16) -> Result<OwnedFd, Error> {
    let class = CLASS.get().expect("the activity has prepared");
    let descriptor = JavaVM::singleton()?.attach_current_thread(|env| {
        let host = env.new_string(host)?;
        let arguments = [(&host).into(), jint::from(port).into()];
        env.call_static_method(
            class,
            jni_str!("openTunnel"),
            jni_sig!("(Ljava/lang/String;I)I"),
            &arguments,
        )?
        .i()
    })?;
    // SAFETY: Java has detached it, so nothing else closes it.
    Ok(unsafe { OwnedFd::from_raw_fd(descriptor) })
}
