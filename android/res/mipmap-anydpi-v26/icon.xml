<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
  <background>
    <color android:color="#2052c4" />
  </background>
  <foreground android:drawable="@drawable/discs" />
</adaptive-icon>
