package org.parlor.app;

import android.app.Activity;
import android.os.Build;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/**
 * From Android 16 Back no longer reaches onBackPressed, but only a callback. That is newer than the
 * android.jar built against, so it is made by reflection.
 */
final class BackGesture implements InvocationHandler {
  private static final int ANDROID_16 = 36;
  private static final int PRIORITY_DEFAULT = 0;

  private BackGesture() {}

  static void listen(Activity activity) {
    if (Build.VERSION.SDK_INT < ANDROID_16) {
      return;
    }
    try {
      Class<?> callback = Class.forName("android.window.OnBackInvokedCallback");
      Class<?>[] interfaces = {callback};
      Class.forName("android.window.OnBackInvokedDispatcher")
          .getMethod("registerOnBackInvokedCallback", int.class, callback)
          .invoke(
              Activity.class.getMethod("getOnBackInvokedDispatcher").invoke(activity),
              PRIORITY_DEFAULT,
              Proxy.newProxyInstance(activity.getClassLoader(), interfaces, new BackGesture()));
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException(error);
    }
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments) throws ReflectiveOperationException {
    if (method.getDeclaringClass() == Object.class) {
      return method.getName().equals("equals") ? proxy == arguments[0] : method.invoke(this);
    }
    MainActivity.receive("\"back\"");
    return null;
  }
}
