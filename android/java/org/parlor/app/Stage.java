package org.parlor.app;

import android.content.Context;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.WindowInsets;
import java.util.Arrays;
import org.json.JSONArray;
import quad_native.QuadNative;

/** The surface that Rust draws on. It reports touches, its density and its insets. */
final class Stage extends SurfaceView implements SurfaceHolder.Callback {
  Stage(Context context) {
    super(context);
    getHolder().addCallback(this);
  }

  @Override
  public void surfaceCreated(SurfaceHolder holder) {
    QuadNative.surfaceOnSurfaceCreated(holder.getSurface());
  }

  @Override
  public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
    QuadNative.surfaceOnSurfaceChanged(holder.getSurface(), width, height);
    MainActivity.setSurface(true);
    requestApplyInsets();
  }

  @Override
  public void surfaceDestroyed(SurfaceHolder holder) {
    MainActivity.setSurface(false);
    QuadNative.surfaceOnSurfaceDestroyed(holder.getSurface());
  }

  @Override
  public WindowInsets onApplyWindowInsets(WindowInsets insets) {
    JSONArray sides =
        new JSONArray(
            Arrays.asList(
                insets.getSystemWindowInsetLeft(),
                insets.getSystemWindowInsetTop(),
                insets.getSystemWindowInsetRight(),
                insets.getSystemWindowInsetBottom()));
    float ratio = getResources().getDisplayMetrics().density;
    Json.report("metrics", Json.object("ratio", ratio, "insets", sides));
    return insets;
  }

  @Override
  public boolean onTouchEvent(MotionEvent event) {
    switch (event.getActionMasked()) {
      case MotionEvent.ACTION_DOWN:
      case MotionEvent.ACTION_POINTER_DOWN:
        report("down", event, event.getActionIndex());
        break;
      case MotionEvent.ACTION_UP:
      case MotionEvent.ACTION_POINTER_UP:
        report("up", event, event.getActionIndex());
        break;
      default:
        String phase = event.getActionMasked() == MotionEvent.ACTION_MOVE ? "move" : "cancel";
        for (int index = 0; index < event.getPointerCount(); index++) {
          report(phase, event, index);
        }
    }
    return true;
  }

  private static void report(String phase, MotionEvent event, int index) {
    int id = event.getPointerId(index);
    float x = event.getX(index);
    float y = event.getY(index);
    Json.report("pointer", Json.object("phase", phase, "id", id, "x", x, "y", y, "touch", true));
  }
}
