//! The three native methods of `MainActivity`, and the one Java method that Rust calls.
//!
//! Text crosses as UTF-16, because JNI's "UTF-8" is not UTF-8 for emoji.

use macroquad::miniquad::native::android::ndk_sys::{JNIEnv, jboolean, jobject, jstring};
use macroquad::miniquad::native::android::{ACTIVITY, attach_jni_env};

/// Calls the JNI function of this name.
macro_rules! jni {
    ($env:ident.$function:ident($($argument:expr),*)) => {
        (**$env).$function.expect("JNI has every function")($env, $($argument),*)
    };
}

/// # Safety
/// `env` is the calling thread's, and `text` is a string.
unsafe fn read(env: *mut JNIEnv, text: jstring) -> String {
    // SAFETY: the buffer has room for every unit that is asked for.
    unsafe {
        let mut units = vec![0; jni!(env.GetStringLength(text)) as usize];
        jni!(env.GetStringRegion(text, 0, units.len() as i32, units.as_mut_ptr()));
        String::from_utf16_lossy(&units)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn Java_org_parlor_app_MainActivity_prepare(
    env: *mut JNIEnv,
    _: jobject,
    start: jstring,
) {
    // SAFETY: the virtual machine passes its environment and the declared string.
    let start = unsafe { read(env, start) };
    super::START
        .get_or_init(|| serde_json::from_str(&start).expect("the activity describes itself"));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn Java_org_parlor_app_MainActivity_receive(
    env: *mut JNIEnv,
    _: jobject,
    report: jstring,
) -> jboolean {
    // SAFETY: as above.
    super::receive(&unsafe { read(env, report) }).into()
}

#[unsafe(no_mangle)]
extern "C" fn Java_org_parlor_app_MainActivity_setSurface(
    _: *mut JNIEnv,
    _: jobject,
    has_surface: jboolean,
) {
    super::set_surface(has_surface != 0);
}

/// Gives the activity an order. Only the drawing thread may call this: it never ends, so it need not detach.
pub fn obey(order: &serde_json::Value) {
    let units: Vec<u16> = order.to_string().encode_utf16().collect();
    // SAFETY: miniquad stored a global reference to the activity before this thread began, and the method
    // has this signature. The thread never returns to Java, so it frees its local references itself.
    unsafe {
        let (env, activity) = (attach_jni_env(), ACTIVITY);
        let (class, text) = (
            jni!(env.GetObjectClass(activity)),
            jni!(env.NewString(units.as_ptr(), units.len() as i32)),
        );
        let method =
            jni!(env.GetMethodID(class, c"obey".as_ptr(), c"(Ljava/lang/String;)V".as_ptr()));
        jni!(env.CallVoidMethod(activity, method, text));
        jni!(env.DeleteLocalRef(text));
        jni!(env.DeleteLocalRef(class));
    }
}
