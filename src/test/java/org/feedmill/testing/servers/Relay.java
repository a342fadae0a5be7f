package org.feedmill.testing.servers;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A TCP relay on loopback that plays a bad network between a client and a server.
 *
 * <p>Predicates see the bytes of one read. On loopback, a short message that was written at once comes in one read.
 */
public final class Relay implements AutoCloseable {
    private static final int BUFFER_BYTES = 64 * 1024;

    private enum Sender {
        CLIENT,
        SERVER
    }

    private record Trap(Sender sender, Predicate<byte[]> bytes, boolean goesDown) {}

    private final ServerSocket listener;
    private final int serverPort;
    private final Set<Link> links = new HashSet<>();
    private final AtomicReference<@Nullable Trap> armed = new AtomicReference<>();
    private final AtomicInteger repliesLost = new AtomicInteger();
    private boolean isDown;

    private Relay(ServerSocket listener, int serverPort) {
        this.listener = listener;
        this.serverPort = serverPort;
    }

    /** Starts a relay to a server on loopback. */
    public static Relay to(int serverPort) {
        try {
            Relay relay = new Relay(Loopback.listen(), serverPort);
            relay.inBackground(relay::acceptClients);
            return relay;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public int port() {
        return listener.getLocalPort();
    }

    /** Cuts the open connections, and closes new ones at once. The port stays bound, so nothing else can take it. */
    public synchronized void down() {
        isDown = true;
        List.copyOf(links).forEach(Link::cut);
    }

    public synchronized void up() {
        isDown = false;
    }

    /** Once: forwards the request that matches, and cuts its connection when the server replies. */
    public void loseNextReplyTo(Predicate<byte[]> request) {
        armed.set(new Trap(Sender.CLIENT, request, false));
    }

    /** As {@link #loseNextReplyTo}, and then stays down until {@link #up}, so that the client cannot ask again. */
    public void loseNextReplyToAndGoDown(Predicate<byte[]> request) {
        armed.set(new Trap(Sender.CLIENT, request, true));
    }

    /** Once: cuts the connection on which the server sends a reply that matches. */
    public void loseNextReply(Predicate<byte[]> reply) {
        armed.set(new Trap(Sender.SERVER, reply, false));
    }

    public int repliesLost() {
        return repliesLost.get();
    }

    @Override
    public void close() {
        down();
        closeQuietly(listener);
    }

    private void acceptClients() {
        while (!listener.isClosed()) {
            try {
                admit(listener.accept());
            } catch (IOException e) {
                // Either the relay was closed, which ends the loop, or one client went away.
            }
        }
    }

    private synchronized void admit(Socket client) {
        if (isDown) {
            closeQuietly(client);
            return;
        }
        try {
            Link link = new Link(client, new Socket(listener.getInetAddress(), serverPort));
            links.add(link);
            inBackground(() -> link.carry(Sender.CLIENT));
            inBackground(() -> link.carry(Sender.SERVER));
        } catch (IOException serverIsGone) {
            closeQuietly(client);
        }
    }

    private @Nullable Trap spring(Sender sender, byte[] buffer, int length) {
        Trap trap = armed.get();
        boolean matches =
                trap != null && trap.sender() == sender && trap.bytes().test(Arrays.copyOf(buffer, length));
        return matches && armed.compareAndSet(trap, null) ? trap : null;
    }

    private synchronized void countLostReply(Trap trap) {
        // Counted first: a client that sees the cut may ask for the count at once.
        repliesLost.incrementAndGet();
        if (trap.goesDown()) {
            down();
        }
    }

    private void inBackground(Runnable work) {
        Thread thread = new Thread(work, "relay-" + port());
        thread.setDaemon(true);
        thread.start();
    }

    private static void closeQuietly(AutoCloseable socket) {
        try {
            socket.close();
        } catch (Exception e) {
            // A socket that fails to close is as dead as one that closed.
        }
    }

    /** A client's connection, and the one to the server that stands for it. */
    private final class Link {
        private final Socket client;
        private final Socket server;
        private volatile @Nullable Trap sprung;

        Link(Socket client, Socket server) {
            this.client = client;
            this.server = server;
        }

        void carry(Sender sender) {
            Socket from = sender == Sender.CLIENT ? client : server;
            Socket to = sender == Sender.CLIENT ? server : client;
            try {
                to.setTcpNoDelay(true);
                copy(sender, from.getInputStream(), to.getOutputStream());
            } catch (IOException e) {
                // One side hung up, and the cut below tells the other.
            } finally {
                cut();
            }
        }

        private void copy(Sender sender, InputStream in, OutputStream out) throws IOException {
            byte[] buffer = new byte[BUFFER_BYTES];
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                Trap justSprung = spring(sender, buffer, length);
                if (justSprung != null) {
                    sprung = justSprung;
                }
                Trap trap = sprung;
                if (trap != null && sender == Sender.SERVER) {
                    countLostReply(trap);
                    return;
                }
                out.write(buffer, 0, length);
            }
        }

        void cut() {
            synchronized (Relay.this) {
                links.remove(this);
            }
            closeQuietly(client);
            closeQuietly(server);
        }
    }
}
