package org.parlor.app;

import android.graphics.Rect;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.LinkedHashMap;
import java.util.Map;
import org.json.JSONArray;
import org.json.JSONObject;

/** Shows TalkBack the controls that src/platform/phone/controls.rs describes. */
final class Controls extends AccessibilityNodeProvider {
  /** The number of the view itself, and of no control. */
  private static final int HOST = HOST_VIEW_ID;

  private final View view;
  private final AccessibilityManager manager;
  private final Map<Integer, JSONObject> controls = new LinkedHashMap<>();
  private int focused = HOST;
  private int hovered = HOST;

  Controls(View view) {
    this.view = view;
    manager = view.getContext().getSystemService(AccessibilityManager.class);
  }

  void replace(JSONArray list) {
    controls.clear();
    for (int index = 0; index < list.length(); index++) {
      JSONObject control = list.optJSONObject(index);
      controls.put(control.optInt("number"), control);
    }
    if (!controls.containsKey(focused)) {
      moveFocus(HOST);
    }
    send(HOST, AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED);
  }

  @Override
  public AccessibilityNodeInfo createAccessibilityNodeInfo(int number) {
    if (number != HOST) {
      return controls.containsKey(number) ? describe(number, controls.get(number)) : null;
    }
    AccessibilityNodeInfo info = AccessibilityNodeInfo.obtain(view);
    view.onInitializeAccessibilityNodeInfo(info);
    for (int child : controls.keySet()) {
      info.addChild(view, child);
    }
    return info;
  }

  private AccessibilityNodeInfo describe(int number, JSONObject control) {
    AccessibilityNodeInfo info = AccessibilityNodeInfo.obtain(view, number);
    info.setParent(view);
    info.setPackageName(view.getContext().getPackageName());
    info.setClassName("android.widget." + control.optString("widget"));
    info.setText(control.optString("text"));
    info.setVisibleToUser(true);
    info.setFocusable(true);
    info.setEnabled(control.optBoolean("enabled"));
    info.setCheckable(!control.isNull("checked"));
    info.setChecked(control.optBoolean("checked"));
    int[] corner = new int[2];
    view.getLocationOnScreen(corner);
    Rect bounds = boundsOf(control);
    bounds.offset(corner[0], corner[1]);
    info.setBoundsInScreen(bounds);
    info.setAccessibilityFocused(number == focused);
    info.addAction(
        number == focused
            ? AccessibilityAction.ACTION_CLEAR_ACCESSIBILITY_FOCUS
            : AccessibilityAction.ACTION_ACCESSIBILITY_FOCUS);
    if (control.optBoolean("clickable")) {
      info.setClickable(true);
      info.addAction(AccessibilityAction.ACTION_CLICK);
    }
    if (control.optBoolean("adjustable")) {
      info.addAction(AccessibilityAction.ACTION_SCROLL_FORWARD);
      info.addAction(AccessibilityAction.ACTION_SCROLL_BACKWARD);
    }
    return info;
  }

  @Override
  public boolean performAction(int number, int action, Bundle arguments) {
    JSONObject control = controls.get(number);
    if (control == null) {
      return number == HOST && view.performAccessibilityAction(action, arguments);
    }
    switch (action) {
      case AccessibilityNodeInfo.ACTION_ACCESSIBILITY_FOCUS:
        moveFocus(number);
        return Json.report("focus", control.optString("id"));
      case AccessibilityNodeInfo.ACTION_CLEAR_ACCESSIBILITY_FOCUS:
        moveFocus(number == focused ? HOST : focused);
        return true;
      case AccessibilityNodeInfo.ACTION_CLICK:
        return Json.report("activate", control.optString("id"));
      case AccessibilityNodeInfo.ACTION_SCROLL_FORWARD:
        return Keyboard.report(KeyEvent.KEYCODE_DPAD_RIGHT);
      case AccessibilityNodeInfo.ACTION_SCROLL_BACKWARD:
        return Keyboard.report(KeyEvent.KEYCODE_DPAD_LEFT);
      default:
        return false;
    }
  }

  /** Follows a finger that explores the screen. Returns whether it is on a control. */
  boolean hover(MotionEvent event) {
    int found = HOST;
    for (Map.Entry<Integer, JSONObject> entry : controls.entrySet()) {
      if (boundsOf(entry.getValue()).contains((int) event.getX(), (int) event.getY())) {
        found = entry.getKey();
      }
    }
    int next = event.getActionMasked() == MotionEvent.ACTION_HOVER_EXIT ? HOST : found;
    if (next != hovered) {
      sendForControl(next, AccessibilityEvent.TYPE_VIEW_HOVER_ENTER);
      sendForControl(hovered, AccessibilityEvent.TYPE_VIEW_HOVER_EXIT);
      hovered = next;
    }
    return found != HOST;
  }

  private void moveFocus(int number) {
    int previous = focused;
    if (number != previous) {
      focused = HOST;
      sendForControl(previous, AccessibilityEvent.TYPE_VIEW_ACCESSIBILITY_FOCUS_CLEARED);
      focused = number;
      sendForControl(number, AccessibilityEvent.TYPE_VIEW_ACCESSIBILITY_FOCUSED);
      view.invalidate();
    }
  }

  private void sendForControl(int number, int type) {
    if (number != HOST) {
      send(number, type);
    }
  }

  private void send(int number, int type) {
    // Sending throws once the last service has gone.
    if (!manager.isEnabled() || view.getParent() == null) {
      return;
    }
    AccessibilityEvent event = AccessibilityEvent.obtain(type);
    event.setPackageName(view.getContext().getPackageName());
    event.setSource(view, number);
    if (type == AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED) {
      event.setContentChangeTypes(AccessibilityEvent.CONTENT_CHANGE_TYPE_SUBTREE);
    }
    view.getParent().requestSendAccessibilityEvent(view, event);
  }

  private static Rect boundsOf(JSONObject control) {
    JSONArray sides = control.optJSONArray("bounds");
    return new Rect(sides.optInt(0), sides.optInt(1), sides.optInt(2), sides.optInt(3));
  }
}
