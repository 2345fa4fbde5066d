package org.parlor.app;

import android.os.ParcelFileDescriptor;
import android.system.ErrnoException;
import android.system.Os;
import android.system.OsConstants;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;

/** The system's TLS, behind a plain socket that Rust can read and write. */
final class Tunnel {
  private static final int PATIENCE_MILLISECONDS = 10000;

  private final SSLSocket remote;
  private final ParcelFileDescriptor local;
  private int running = 2;

  private Tunnel(SSLSocket remote, ParcelFileDescriptor local) {
    this.remote = remote;
    this.local = local;
  }

  /** Connects, and returns a file descriptor that the caller closes to hang up. It blocks. */
  static int open(String host, int port) throws IOException {
    Socket plain = new Socket();
    try {
      plain.connect(new InetSocketAddress(host, port), PATIENCE_MILLISECONDS);
      plain.setSoTimeout(PATIENCE_MILLISECONDS);
      plain.setTcpNoDelay(true);
      SSLSocketFactory factory = (SSLSocketFactory) SSLSocketFactory.getDefault();
      SSLSocket remote = (SSLSocket) factory.createSocket(plain, host, port, true);
      remote.startHandshake();
      // A socket checks the certificate, but not whose it is.
      if (!HttpsURLConnection.getDefaultHostnameVerifier().verify(host, remote.getSession())) {
        throw new SSLPeerUnverifiedException(host);
      }
      InputStream incoming = remote.getInputStream();
      OutputStream outgoing = remote.getOutputStream();
      ParcelFileDescriptor[] ends = ParcelFileDescriptor.createSocketPair();
      Tunnel tunnel = new Tunnel(remote, ends[0]);
      tunnel.pump(incoming, new FileOutputStream(ends[0].getFileDescriptor()));
      tunnel.pump(new FileInputStream(ends[0].getFileDescriptor()), outgoing);
      return ends[1].detachFd();
    } catch (IOException failure) {
      plain.close();
      throw failure;
    }
  }

  /** Copies on a thread of its own until either side ends. */
  private void pump(final InputStream from, final OutputStream to) {
    new Thread() {
      @Override
      public void run() {
        byte[] buffer = new byte[4096];
        try {
          for (int length = from.read(buffer); length > 0; length = from.read(buffer)) {
            to.write(buffer, 0, length);
          }
        } catch (IOException ended) {
          // Rust learns of it when its own end closes.
        }
        finish();
      }
    }.start();
  }

  /** The first pump to end wakes the other, and the last closes what both used. */
  private synchronized void finish() {
    running--;
    try {
      if (running == 0) {
        local.close();
      } else {
        stopReading();
        remote.close();
      }
    } catch (IOException alreadyClosed) {
      // There is nothing more to end.
    }
  }

  private void stopReading() {
    try {
      Os.shutdown(local.getFileDescriptor(), OsConstants.SHUT_RDWR);
    } catch (ErrnoException notConnected) {
      // Rust has hung up first.
    }
  }
}
