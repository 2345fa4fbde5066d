package quad_native;

import android.view.Surface;

/** The entry points of miniquad that Parlor uses. miniquad fixes their names. */
public final class QuadNative {
  private QuadNative() {}

  /** Starts the drawing thread. */
  public static native void activityOnCreate(Object activity);

  /** Gives it a surface to draw on. */
  public static native void surfaceOnSurfaceCreated(Surface surface);

  /** Tells it the surface's size in pixels. */
  public static native void surfaceOnSurfaceChanged(Surface surface, int width, int height);

  /** Takes the surface away. */
  public static native void surfaceOnSurfaceDestroyed(Surface surface);
}
