package org.parlor.app;

import android.content.Context;
import android.text.Editable;
import android.text.TextWatcher;
import android.view.KeyEvent;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputMethodManager;
import android.widget.EditText;
import android.widget.TextView;
import org.json.JSONObject;

/** An unseen text field, so that every input method works. Rust draws what it holds. */
final class Keyboard implements TextWatcher, TextView.OnEditorActionListener {
  final EditText field;

  Keyboard(Context context) {
    field = new EditText(context);
    field.setAlpha(0);
    field.setSingleLine();
    field.setImeOptions(EditorInfo.IME_ACTION_DONE | EditorInfo.IME_FLAG_NO_FULLSCREEN);
    field.setFocusable(false);
    field.addTextChangedListener(this);
    field.setOnEditorActionListener(this);
  }

  /** Reports a key press, and returns whether it means anything to Rust. */
  static boolean report(KeyEvent key) {
    int typed = key.getUnicodeChar(key.getMetaState() & ~KeyEvent.META_CTRL_MASK);
    String place = KeyEvent.keyCodeToString(key.getKeyCode());
    JSONObject press =
        Json.object(
            "name", typed > 0 ? String.valueOf((char) typed) : place,
            "code", place.replace("KEYCODE_", "Key"),
            "shift", key.isShiftPressed(),
            "command", key.isCtrlPressed(),
            "held", key.getRepeatCount() > 0);
    return Json.report("key", press);
  }

  static boolean report(int code) {
    return report(new KeyEvent(KeyEvent.ACTION_DOWN, code));
  }

  void show(boolean isShown, String text) {
    InputMethodManager methods = field.getContext().getSystemService(InputMethodManager.class);
    if (isShown) {
      field.setText(text);
      field.setFocusableInTouchMode(true);
      field.requestFocus();
      field.setSelection(field.length());
      methods.showSoftInput(field, 0);
    } else {
      methods.hideSoftInputFromWindow(field.getWindowToken(), 0);
      field.setFocusable(false);
    }
  }

  @Override
  public void afterTextChanged(Editable text) {
    Json.report("edited", text.toString());
  }

  @Override
  public boolean onEditorAction(TextView view, int action, KeyEvent key) {
    // A hardware Enter comes twice, down and up.
    return key != null && key.getAction() == KeyEvent.ACTION_UP || report(KeyEvent.KEYCODE_DPAD_CENTER);
  }

  @Override
  public void beforeTextChanged(CharSequence text, int start, int count, int after) {}

  @Override
  public void onTextChanged(CharSequence text, int start, int before, int count) {}
}
