package org.parlor.app;

import java.util.HashMap;
import java.util.Map;
import org.json.JSONObject;

/** Writes the reports that src/platform/bridge.rs and src/platform/phone read. */
final class Json {
  private Json() {}

  /** An object from keys and values in turn. */
  static JSONObject object(Object... pairs) {
    Map<Object, Object> fields = new HashMap<>();
    for (int index = 0; index < pairs.length; index += 2) {
      fields.put(pairs[index], pairs[index + 1]);
    }
    return new JSONObject(fields);
  }

  /** Tells Rust something, and returns whether that means anything to it. */
  static boolean report(String kind, Object contents) {
    return MainActivity.receive(object(kind, contents).toString());
  }
}
