package org.parlor.app;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.content.res.Configuration;
import android.graphics.Color;
import android.media.AudioManager;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.os.Process;
import android.provider.Settings;
import android.view.HapticFeedbackConstants;
import android.view.KeyEvent;
import android.view.View;
import android.widget.FrameLayout;
import java.io.IOException;
import java.util.TimeZone;
import org.json.JSONException;
import org.json.JSONObject;
import quad_native.QuadNative;

/**
 * Reports what happens to Rust, and obeys its orders. It decides nothing.
 *
 * <p>Rust starts once in a process, and outlives an activity that Android replaces.
 */
public final class MainActivity extends Activity {
  private static final String BOOKMARK = "bookmark";
  /** View.SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR, which is newer than the android.jar built against. */
  private static final int LIGHT_NAVIGATION_BAR = 0x10;
  private static final Handler HANDLER = new Handler(Looper.getMainLooper());
  private static final Runnable WAKE =
      new Runnable() {
        @Override
        public void run() {
          receive("\"wake\"");
        }
      };

  /** The latest activity, which takes the orders. */
  private static MainActivity current;
  private static String bookmark = "";

  private Stage stage;
  private Documents documents;
  private Keyboard keyboard;
  private ClipboardManager clipboard;

  static {
    System.loadLibrary("parlor");
  }

  private static native void prepare(String start);

  static native boolean receive(String report);

  /** Reads and closes the file descriptor. The name may be null. */
  static native void readDocument(String name, int descriptor);

  static native void setSurface(boolean hasSurface);

  @Override
  protected void onCreate(Bundle saved) {
    super.onCreate(saved);
    clipboard = getSystemService(ClipboardManager.class);
    documents = new Documents(this);
    keyboard = new Keyboard(this);
    stage = new Stage(this);
    FrameLayout layout = new FrameLayout(this);
    layout.addView(stage);
    layout.addView(keyboard.field, 1, 1);
    setContentView(layout);
    getWindow().setStatusBarColor(Color.TRANSPARENT);
    getWindow().setNavigationBarColor(Color.TRANSPARENT);
    setBars(false, false);
    setVolumeControlStream(AudioManager.STREAM_MUSIC);
    BackGesture.listen(this);

    // A task that comes back still has the intent that began it.
    boolean isFromRecents = (getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0;
    Intent intent = saved != null || isFromRecents ? new Intent() : getIntent();
    if (current == null) {
      startRust(saved != null || intent.getData() != null ? saved : intent.getExtras());
    }
    current = this;
    receive("\"created\"");
    onNewIntent(intent);
  }

  private void startRust(Bundle state) {
    int night = getResources().getConfiguration().uiMode & Configuration.UI_MODE_NIGHT_MASK;
    float speed =
        Settings.Global.getFloat(getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1);
    JSONObject start =
        Json.object(
            "folder", getFilesDir().getPath(),
            "utc_offset", TimeZone.getDefault().getOffset(System.currentTimeMillis()) / 1000,
            "dark", night == Configuration.UI_MODE_NIGHT_YES,
            "languages", getResources().getConfiguration().locale.toLanguageTag(),
            "reduce_motion", speed == 0);
    prepare(start.toString());
    bookmark = state == null ? "" : state.getString(BOOKMARK, "");
    Json.report("resume", bookmark);
    QuadNative.activityOnCreate(this);
  }

  @Override
  protected void onNewIntent(Intent intent) {
    if (intent.getData() != null) {
      Json.report("link", intent.getDataString());
    }
  }

  @Override
  protected void onSaveInstanceState(Bundle state) {
    super.onSaveInstanceState(state);
    state.putString(BOOKMARK, bookmark);
  }

  /** Leaving ends the process, so that no search goes on. Every move has been saved already. */
  @Override
  protected void onDestroy() {
    super.onDestroy();
    if (isFinishing() && current == this) {
      Process.killProcess(Process.myPid());
    }
  }

  @Override
  public void onBackPressed() {
    receive("\"back\"");
  }

  /** A key that means nothing to Rust, such as the volume or Back, goes on to the system. */
  @Override
  public boolean onKeyDown(int code, KeyEvent key) {
    return Keyboard.report(key) || super.onKeyDown(code, key);
  }

  @Override
  protected void onActivityResult(int request, int result, Intent data) {
    if (result == RESULT_OK && data != null) {
      documents.picked(request, data.getData());
    }
  }

  /** Rust calls this from its drawing thread. */
  public static void obey(String json, final byte[] bytes) throws JSONException {
    final JSONObject order = new JSONObject(json);
    HANDLER.post(
        new Runnable() {
          @Override
          public void run() {
            current.carryOut(order, bytes);
          }
        });
  }

  /** Rust calls this from its drawing thread, and waits for the answer. */
  public static byte[] askAboutText(String json) throws JSONException {
    return SystemText.answer(new JSONObject(json));
  }

  /** Rust calls this from a thread that may wait. */
  public static int openTunnel(String host, int port) throws IOException {
    return Tunnel.open(host, port);
  }

  private void carryOut(JSONObject order, byte[] bytes) {
    String text = order.optString("text");
    switch (order.optString("do")) {
      case "wake":
        HANDLER.removeCallbacks(WAKE);
        HANDLER.postDelayed(WAKE, order.optLong("milliseconds"));
        break;
      case "bookmark":
        bookmark = text;
        break;
      case "keyboard":
        keyboard.show(order.optBoolean("show"), text);
        break;
      case "bars":
        setBars(order.optBoolean("light"), order.optBoolean("hidden"));
        break;
      case "open":
        documents.open();
        break;
      case "save":
        documents.save(order.optString("name"), bytes);
        break;
      case "copy":
        Json.report("copied", Json.object("succeeded", copy(text)));
        break;
      case "paste":
        Json.report("pasted", getClipboardText());
        break;
      case "sound":
        HANDLER.postDelayed(new Speaker(HANDLER, bytes, order.optInt("rate")), order.optLong("delay"));
        break;
      case "vibrate":
        // The system's own tick needs no permission, and follows the player's setting.
        stage.performHapticFeedback(HapticFeedbackConstants.VIRTUAL_KEY);
        break;
      case "announce":
        stage.announceForAccessibility(text);
        break;
      case "controls":
        stage.controls.replace(order.optJSONArray("controls"));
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
  private void setBars(boolean isLight, boolean isHidden) {
    int flags = View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION;
    if (isLight) {
      flags |= View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR | LIGHT_NAVIGATION_BAR;
    }
    if (isHidden) {
      flags |= View.SYSTEM_UI_FLAG_FULLSCREEN | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION;
      flags |= View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY;
    } else {
      flags |= View.SYSTEM_UI_FLAG_LAYOUT_STABLE;
    }
    getWindow().getDecorView().setSystemUiVisibility(flags);
  }

  /** Returns whether the clipboard took the text. It throws if that is too long, or not allowed. */
  private boolean copy(String text) {
    try {
      setClipboardText(text);
      return true;
    } catch (RuntimeException refusal) {
      return false;
    }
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

  /** miniquad looks this up by name. Parlor hides the bars through {@link #obey}. */
  public void setFullScreen(boolean isFullScreen) {}

  /** miniquad looks this up by name. Parlor orders its keyboard through {@link #obey}. */
  public void showKeyboard(boolean isShown) {}
}
