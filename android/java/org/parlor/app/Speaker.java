package org.parlor.app;

import android.media.AudioAttributes;
import android.media.AudioFormat;
import android.media.AudioTrack;
import android.os.Handler;
import android.util.Log;

/** Plays one cue. With no output there is silence, and the game goes on. */
final class Speaker implements Runnable {
  private static final int BYTES_PER_SAMPLE = 2;
  /** A track is kept this long after its end, because a wireless headset plays late. */
  private static final long LINGER_MILLISECONDS = 1000;

  private final Handler handler;
  private final byte[] samples;
  private final int rate;

  Speaker(Handler handler, byte[] samples, int rate) {
    this.handler = handler;
    this.samples = samples;
    this.rate = rate;
  }

  @Override
  public void run() {
    try {
      final AudioTrack track = newTrack();
      Runnable release =
          new Runnable() {
            @Override
            public void run() {
              track.release();
            }
          };
      handler.postDelayed(release, 1000L * samples.length / BYTES_PER_SAMPLE / rate + LINGER_MILLISECONDS);
      track.write(samples, 0, samples.length);
      track.play();
    } catch (IllegalArgumentException | IllegalStateException | UnsupportedOperationException error) {
      Log.w("Parlor", error);
    }
  }

  private AudioTrack newTrack() {
    AudioFormat format =
        new AudioFormat.Builder()
            .setEncoding(AudioFormat.ENCODING_PCM_16BIT)
            .setChannelMask(AudioFormat.CHANNEL_OUT_MONO)
            .setSampleRate(rate)
            .build();
    return new AudioTrack.Builder()
        .setAudioAttributes(new AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build())
        .setAudioFormat(format)
        .setTransferMode(AudioTrack.MODE_STATIC)
        .setBufferSizeInBytes(samples.length)
        .build();
  }
}
