package org.parlor.app;

import android.content.Context;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.WindowInsets;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.Arrays;
import org.json.JSONArray;
import quad_native.QuadNative;

/** The surface that Rust draws on. It reports touches, its density and its insets. */
final class Stage extends SurfaceView
    implements SurfaceHolder.Callback, AccessibilityManager.AccessibilityStateChangeListener {
  /** The stage whose surface Rust has. An activity's may be destroyed after the next one's is made. */
  private static Stage current;

  final Controls controls;
  private final AccessibilityManager accessibility;

  Stage(Context context) {
    super(context);
    controls = new Controls(this);
    accessibility = context.getSystemService(AccessibilityManager.class);
    setImportantForAccessibility(IMPORTANT_FOR_ACCESSIBILITY_YES);
    getHolder().addCallback(this);
  }

  @Override
  protected void onAttachedToWindow() {
    super.onAttachedToWindow();
    accessibility.addAccessibilityStateChangeListener(this);
    onAccessibilityStateChanged(accessibility.isEnabled());
  }

  @Override
  protected void onDetachedFromWindow() {
    accessibility.removeAccessibilityStateChangeListener(this);
    super.onDetachedFromWindow();
  }

  @Override
  public void onAccessibilityStateChanged(boolean isEnabled) {
    Json.report("screen_reader", isEnabled);
  }

  @Override
  public AccessibilityNodeProvider getAccessibilityNodeProvider() {
    return controls;
  }

  @Override
  protected boolean dispatchHoverEvent(MotionEvent event) {
    return accessibility.isTouchExplorationEnabled() && controls.hover(event)
        || super.dispatchHoverEvent(event);
  }

  @Override
  public void surfaceCreated(SurfaceHolder holder) {
    current = this;
    QuadNative.surfaceOnSurfaceCreated(holder.getSurface());
  }

  @Override
  public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
    if (current == this) {
      QuadNative.surfaceOnSurfaceChanged(holder.getSurface(), width, height);
      MainActivity.setSurface(true);
      requestApplyInsets();
    }
  }

  @Override
  public void surfaceDestroyed(SurfaceHolder holder) {
    if (current == this) {
      MainActivity.setSurface(false);
      QuadNative.surfaceOnSurfaceDestroyed(holder.getSurface());
    }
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
