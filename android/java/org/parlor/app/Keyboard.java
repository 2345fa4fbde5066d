package org.parlor.app;

import android.content.Context;
import android.text.Editable;
import android.text.TextWatcher;
import android.view.KeyEvent;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputMethodManager;
import android.widget.EditText;
import android.widget.TextView;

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
    return key != null && key.getAction() == KeyEvent.ACTION_UP
        || MainActivity.reportKey("Enter", new KeyEvent(KeyEvent.ACTION_DOWN, 0));
  }

  @Override
  public void beforeTextChanged(CharSequence text, int start, int count, int after) {}

  @Override
  public void onTextChanged(CharSequence text, int start, int before, int count) {}
}
