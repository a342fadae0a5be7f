package org.feedmill.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.ext.web.RoutingContext;
import java.security.MessageDigest;
import java.util.Objects;
import java.util.Optional;
import org.feedmill.camel.ConsoleSettings;

/**
 * Keeps out other sites' pages and, where a token is set, all who lack it. With no token, a name other than loopback's is one
 * that a hostile site has pointed at this machine.
 */
record Guard(Optional<String> token) {
    private static final String POLICY =
            "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    void checkAny(RoutingContext request) {
        request.response()
                .putHeader("Content-Security-Policy", POLICY)
                .putHeader("X-Content-Type-Options", "nosniff")
                .putHeader("Cross-Origin-Resource-Policy", "same-origin")
                .putHeader("Cache-Control", "no-store");
        String host = Objects.toString(request.request().authority(), "");
        if (token.isEmpty() && !ConsoleSettings.isLoopback(host.replaceFirst(":\\d+$", ""))) {
            throw new Answers.Denial(
                    403,
                    "With no token, the console answers only as localhost or 127.0.0.1. Set console.token to use another name.");
        }
        String origin = request.request().getHeader("Origin");
        if (origin != null && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(host)) {
            throw new Answers.Denial(
                    403, "The request comes from another site. A proxy must pass the Host header on as it is.");
        }
        request.next();
    }

    /** For all but the page's own files, which hold no data. */
    void checkData(RoutingContext request) {
        String site = request.request().getHeader("Sec-Fetch-Site");
        if (site != null && !site.equals("same-origin") && !site.equals("none")) {
            throw new Answers.Denial(403, "The request comes from another site.");
        }
        String given = Objects.toString(request.request().getHeader("Authorization"), "");
        if (token.isPresent()
                && !MessageDigest.isEqual(given.getBytes(UTF_8), ("Bearer " + token.get()).getBytes(UTF_8))) {
            request.response().putHeader("WWW-Authenticate", "Bearer");
            throw new Answers.Denial(401, "This needs the console's token, as in Authorization: Bearer TOKEN.");
        }
        request.next();
    }

    @Override
    public String toString() {
        return "Guard";
    }
}
