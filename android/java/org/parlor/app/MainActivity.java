package org.parlor.app;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.content.res.Configuration;
import android.graphics.Color;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.os.Process;
import android.provider.Settings;
import android.view.KeyEvent;
import android.view.View;
import android.widget.FrameLayout;
import java.util.TimeZone;
import org.json.JSONException;
import org.json.JSONObject;
import quad_native.QuadNative;

/** Reports what happens to Rust, and obeys its orders. It decides nothing. */
public final class MainActivity extends Activity {
  private static final String BOOKMARK = "bookmark";
  /** View.SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR, which is newer than the android.jar built against. */
  private static final int LIGHT_NAVIGATION_BAR = 0x10;

  private final Handler handler = new Handler(Looper.getMainLooper());
  private final Documents documents = new Documents(this);
  private final Runnable wake =
      new Runnable() {
        @Override
        public void run() {
          receive("\"wake\"");
        }
      };
  private Keyboard keyboard;
  private ClipboardManager clipboard;
  private String bookmark = "";

  static {
    System.loadLibrary("parlor");
  }

  private static native void prepare(String start);

  static native boolean receive(String report);

  static native void setSurface(boolean hasSurface);

  @Override
  protected void onCreate(Bundle saved) {
    super.onCreate(saved);
    clipboard = getSystemService(ClipboardManager.class);
    keyboard = new Keyboard(this);
    FrameLayout layout = new FrameLayout(this);
    layout.addView(new Stage(this));
    layout.addView(keyboard.field, 1, 1);
    setContentView(layout);
    getWindow().setStatusBarColor(Color.TRANSPARENT);
    getWindow().setNavigationBarColor(Color.TRANSPARENT);
    setBars(false);
    BackGesture.listen(this);

    int night = getResources().getConfiguration().uiMode & Configuration.UI_MODE_NIGHT_MASK;
    float speed =
        Settings.Global.getFloat(getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1);
    JSONObject start =
        Json.object(
            "folder", getFilesDir().getPath(),
            "utc_offset", TimeZone.getDefault().getOffset(System.currentTimeMillis()) / 1000,
            "dark", night == Configuration.UI_MODE_NIGHT_YES,
            "reduce_motion", speed == 0);
    prepare(start.toString());
    boolean isFromRecents = (getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0;
    Bundle state = saved != null || isFromRecents ? saved : getIntent().getExtras();
    bookmark = state == null ? "" : state.getString(BOOKMARK, "");
    Json.report("resume", bookmark);
    QuadNative.activityOnCreate(this);
  }

  @Override
  protected void onSaveInstanceState(Bundle state) {
    super.onSaveInstanceState(state);
    state.putString(BOOKMARK, bookmark);
  }

  /** miniquad can start only once in a process. Every move has been saved already. */
  @Override
  protected void onDestroy() {
    super.onDestroy();
    Process.killProcess(Process.myPid());
  }

  @Override
  public void onBackPressed() {
    receive("\"back\"");
  }

  /** A key that means nothing to Rust, such as the volume or Back, goes on to the system. */
  @Override
  public boolean onKeyDown(int code, KeyEvent key) {
    int typed = key.getUnicodeChar(key.getMetaState() & ~KeyEvent.META_CTRL_MASK);
    String name = typed > 0 ? String.valueOf((char) typed) : KeyEvent.keyCodeToString(code);
    return reportKey(name, key) || super.onKeyDown(code, key);
  }

  static boolean reportKey(String name, KeyEvent key) {
    boolean shift = key.isShiftPressed();
    boolean command = key.isCtrlPressed();
    boolean held = key.getRepeatCount() > 0;
    return Json.report(
        "key", Json.object("name", name, "shift", shift, "command", command, "held", held));
  }

  @Override
  protected void onActivityResult(final int request, int result, final Intent data) {
    if (result == RESULT_OK && data != null) {
      new Thread() {
        @Override
        public void run() {
          documents.picked(request, data.getData());
        }
      }.start();
    }
  }

  /** Rust calls this from its drawing thread. */
  public void obey(String json) throws JSONException {
    final JSONObject order = new JSONObject(json);
    handler.post(
        new Runnable() {
          @Override
          public void run() {
            carryOut(order, order.optString("text"));
          }
        });
  }

  private void carryOut(JSONObject order, String text) {
    switch (order.optString("do")) {
      case "wake":
        handler.removeCallbacks(wake);
        handler.postDelayed(wake, order.optLong("milliseconds"));
        break;
      case "bookmark":
        bookmark = text;
        break;
      case "keyboard":
        keyboard.show(order.optBoolean("show"), text);
        break;
      case "bars":
        setBars(order.optBoolean("light"));
        break;
      case "import":
        documents.pickToRead(order.optInt("limit"));
        break;
      case "export":
        documents.pickToWrite(order.optString("name"), text);
        break;
      case "copy":
        setClipboardText(text);
        break;
      case "paste":
        Json.report("pasted", getClipboardText());
        break;
      case "restart":
        startActivity(Intent.makeRestartActivityTask(getComponentName()).putExtra(BOOKMARK, bookmark));
        Process.killProcess(Process.myPid());
        break;
      case "quit":
        finish();
        break;
      default:
        throw new IllegalArgumentException(order.toString());
    }
  }

  /** Draws under the system's bars, whose icons are dark over a light theme. */
  private void setBars(boolean isLight) {
    int layout =
        View.SYSTEM_UI_FLAG_LAYOUT_STABLE
            | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
            | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION;
    int light = View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR | LIGHT_NAVIGATION_BAR;
    getWindow().getDecorView().setSystemUiVisibility(isLight ? layout | light : layout);
  }

  /** miniquad looks this up by name. */
  public String getClipboardText() {
    ClipData clip = clipboard.getPrimaryClip();
    return clip == null ? "" : clip.getItemAt(0).coerceToText(this).toString();
  }

  /** miniquad looks this up by name. */
  public void setClipboardText(String text) {
    clipboard.setPrimaryClip(ClipData.newPlainText("Parlor", text));
  }

  /** miniquad looks this up by name. Parlor never asks to hide the bars. */
  public void setFullScreen(boolean isFullScreen) {}

  /** miniquad looks this up by name. Parlor orders its keyboard through {@link #obey}. */
  public void showKeyboard(boolean isShown) {}
}
