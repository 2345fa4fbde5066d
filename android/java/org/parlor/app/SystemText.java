package org.parlor.app;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.Paint;
import android.graphics.Typeface;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.text.BreakIterator;
import java.util.Locale;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** Splits, measures and paints the text that Rust's typefaces lack. bridged.rs asks. */
final class SystemText {
  /** Text is measured this large, so that no rounding shows. */
  private static final float MEASURING_SIZE = 128;

  private SystemText() {}

  /** It uses no view, so any thread may call it. */
  static byte[] answer(JSONObject question) throws JSONException {
    String task = question.getString("do");
    String text = question.getString("text");
    if (task.equals("splitText")) {
      return split(text);
    }
    return task.equals("measureText") ? measure(question, text) : paint(question, text);
  }

  private static byte[] split(String text) {
    BreakIterator characters = BreakIterator.getCharacterInstance();
    characters.setText(text);
    byte[] starts = new byte[text.codePointCount(0, text.length())];
    int at = 0;
    for (int index = 0; index < starts.length; index++) {
      starts[index] = (byte) (characters.isBoundary(at) ? 1 : 0);
      at = text.offsetByCodePoints(at, 1);
    }
    return starts;
  }

  private static byte[] measure(JSONObject run, String text) throws JSONException {
    int end = text.length();
    float width =
        brush(run, MEASURING_SIZE).getRunAdvance(text, 0, end, 0, end, run.getBoolean("rtl"), end);
    return ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).putFloat(width / MEASURING_SIZE).array();
  }

  private static byte[] paint(JSONObject run, String text) throws JSONException {
    JSONArray sheet = run.getJSONArray("sheet");
    Bitmap bitmap = Bitmap.createBitmap(sheet.getInt(0), sheet.getInt(1), Bitmap.Config.ARGB_8888);
    Paint brush = brush(run, (float) sheet.getDouble(4));
    int end = text.length();
    new Canvas(bitmap)
        .drawTextRun(text, 0, end, 0, end, sheet.getInt(2), sheet.getInt(3), run.getBoolean("rtl"), brush);
    // In memory, such a bitmap is premultiplied RGBA.
    ByteBuffer pixels = ByteBuffer.allocate(bitmap.getByteCount());
    bitmap.copyPixelsToBuffer(pixels);
    bitmap.recycle();
    return pixels.array();
  }

  private static Paint brush(JSONObject run, float size) throws JSONException {
    Paint brush = new Paint(Paint.ANTI_ALIAS_FLAG | Paint.SUBPIXEL_TEXT_FLAG | Paint.LINEAR_TEXT_FLAG);
    int style = run.getBoolean("bold") ? Typeface.BOLD : Typeface.NORMAL;
    brush.setTypeface(Typeface.create(run.getString("family"), style));
    brush.setTextLocale(Locale.forLanguageTag(run.getString("language")));
    brush.setTextSize(size);
    brush.setColor(Color.WHITE);
    return brush;
  }
}
