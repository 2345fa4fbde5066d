<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
  <path android:fillColor="#f2594b" android:strokeColor="#fff" android:strokeWidth="1.7"
      android:pathData="M32,42a10,10 0 1,0 20,0a10,10 0 1,0 -20,0zM56,66a10,10 0 1,0 20,0a10,10 0 1,0 -20,0z" />
  <path android:fillColor="#ffdf5c" android:strokeColor="#fff" android:strokeWidth="1.7"
      android:pathData="M56,42a10,10 0 1,0 20,0a10,10 0 1,0 -20,0zM32,66a10,10 0 1,0 20,0a10,10 0 1,0 -20,0z" />
</vector>
