package org.parlor.app;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.ContentResolver;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.provider.OpenableColumns;
import android.webkit.MimeTypeMap;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** Saving and loading through the system's document picker, which needs no permission. */
final class Documents {
  private static final int OPEN = 1;
  private static final int SAVE = 2;
  /** A provider may be slow. One thread also keeps a save's two steps in order. */
  private static final Executor WORKER = Executors.newSingleThreadExecutor();

  private final Activity activity;
  private final ContentResolver resolver;
  /** What is being saved waits here, because Parlor may be killed while the picker is open. */
  private final File outgoing;

  Documents(Activity activity) {
    this.activity = activity;
    resolver = activity.getContentResolver();
    outgoing = new File(activity.getCacheDir(), "outgoing");
  }

  void open() {
    pick(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), OPEN);
  }

  void save(String name, final byte[] bytes) {
    // With the type that the provider expects, a second save is "game (1).json".
    String extension = name.substring(name.lastIndexOf('.') + 1);
    String type = MimeTypeMap.getSingleton().getMimeTypeFromExtension(extension);
    final Intent intent = new Intent(Intent.ACTION_CREATE_DOCUMENT).putExtra(Intent.EXTRA_TITLE, name);
    intent.setType(type == null ? "application/octet-stream" : type);
    WORKER.execute(
        new Runnable() {
          @Override
          public void run() {
            try (OutputStream output = new FileOutputStream(outgoing)) {
              output.write(bytes);
            } catch (IOException error) {
              Json.report("exported", Json.object("error", causeOf(error)));
              return;
            }
            activity.runOnUiThread(
                new Runnable() {
                  @Override
                  public void run() {
                    pick(intent, SAVE);
                  }
                });
          }
        });
  }

  private void pick(Intent intent, int request) {
    try {
      activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
    } catch (ActivityNotFoundException error) {
      Json.report("no_picker", Json.object("is_saving", request == SAVE));
    }
  }

  /** Reads or writes what was picked. */
  void picked(final int request, final Uri uri) {
    WORKER.execute(
        new Runnable() {
          @Override
          public void run() {
            if (request == OPEN) {
              read(uri);
            } else {
              write(uri);
            }
          }
        });
  }

  /** Rust does the reading, so that a large file never enters Java's small heap. */
  private void read(Uri uri) {
    String name = null;
    try {
      name = nameOf(uri);
      MainActivity.readDocument(name, resolver.openFileDescriptor(uri, "r").detachFd());
    } catch (IOException | RuntimeException error) {
      Json.report("unreadable", Json.object("name", name, "cause", causeOf(error)));
    }
  }

  private String nameOf(Uri uri) {
    String[] columns = {OpenableColumns.DISPLAY_NAME};
    try (Cursor row = resolver.query(uri, columns, null, null, null)) {
      return row != null && row.moveToFirst() ? row.getString(0) : null;
    }
  }

  private void write(Uri uri) {
    String cause = null;
    try (InputStream input = new FileInputStream(outgoing);
        OutputStream output = openToWrite(uri)) {
      byte[] buffer = new byte[8192];
      for (int count = input.read(buffer); count >= 0; count = input.read(buffer)) {
        output.write(buffer, 0, count);
      }
    } catch (IOException | RuntimeException error) {
      cause = causeOf(error);
    }
    outgoing.delete();
    Json.report("exported", Json.object("error", cause));
  }

  /** "w" may leave the end of a longer file in place, but some providers refuse "wt". */
  private OutputStream openToWrite(Uri uri) throws FileNotFoundException {
    try {
      return resolver.openOutputStream(uri, "wt");
    } catch (FileNotFoundException | IllegalArgumentException | UnsupportedOperationException refusal) {
      return resolver.openOutputStream(uri, "w");
    }
  }

  private static String causeOf(Exception error) {
    String message = error.getLocalizedMessage();
    return message == null ? error.getClass().getSimpleName() : message;
  }
}
