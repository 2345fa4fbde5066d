package org.parlor.app;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.provider.OpenableColumns;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Saving and loading through the system's document picker, which needs no permission. */
final class Documents {
  private static final int IMPORT = 1;
  private static final int EXPORT = 2;

  private final Activity activity;
  private volatile int limit = 1 << 20;
  private volatile String exported;

  Documents(Activity activity) {
    this.activity = activity;
  }

  void pickToRead(int mostBytes) {
    limit = mostBytes;
    pick(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), IMPORT);
  }

  void pickToWrite(String name, String text) {
    exported = text;
    Intent intent = new Intent(Intent.ACTION_CREATE_DOCUMENT).putExtra(Intent.EXTRA_TITLE, name);
    pick(intent.setType("application/octet-stream"), EXPORT);
  }

  private void pick(Intent intent, int request) {
    try {
      activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
    } catch (ActivityNotFoundException error) {
      fail(request, "The file", "this device has no document picker");
    }
  }

  /** Reads or writes what was picked. A provider may be slow, so call it on a thread of its own. */
  void picked(int request, Uri uri) {
    String name = "The file";
    try {
      if (request == IMPORT) {
        name = nameOf(uri);
        Json.report("imported", Json.object("name", name, "bytes", read(uri)));
      } else {
        write(uri);
        Json.report("exported", Json.object());
      }
    } catch (IOException | RuntimeException error) {
      fail(request, name, String.valueOf(error.getMessage()));
    }
  }

  private static void fail(int request, String name, String cause) {
    String kind = request == IMPORT ? "imported" : "exported";
    Json.report(kind, Json.object("name", name, "bytes", "", "error", cause));
  }

  private String nameOf(Uri uri) {
    String[] columns = {OpenableColumns.DISPLAY_NAME};
    try (Cursor row = activity.getContentResolver().query(uri, columns, null, null, null)) {
      return row != null && row.moveToFirst() && !row.isNull(0) ? row.getString(0) : "The file";
    }
  }

  private String read(Uri uri) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] buffer = new byte[8192];
    try (InputStream input = activity.getContentResolver().openInputStream(uri)) {
      for (int count = 0; count >= 0 && bytes.size() < limit; count = input.read(buffer)) {
        bytes.write(buffer, 0, count);
      }
    }
    return bytes.toString("ISO-8859-1");
  }

  private void write(Uri uri) throws IOException {
    if (exported == null) {
      throw new IOException("Parlor was closed in the meantime; save again");
    }
    try (OutputStream output = activity.getContentResolver().openOutputStream(uri, "wt")) {
      output.write(exported.getBytes(StandardCharsets.UTF_8));
    }
  }
}
