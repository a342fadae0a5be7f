package org.feedmill.camel;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.camel.CamelContext;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;

/** Where the console listens. It is no record, so that its token is never printed. */
public final class ConsoleSettings {
    private static final int USUAL_PORT = 8480;
    private static final int LAST_PORT = 65_535;
    private static final int SHORTEST_TOKEN = 16;
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|::1|\\[::1]");

    private final String address;
    private final int port;
    private final Optional<String> token;

    private ConsoleSettings(Section console, CamelContext camel) {
        Placeholders placeholders = new Placeholders(camel);
        this.address = placeholders.find(console, "address").map(Setting::text).orElse("127.0.0.1");
        this.port = placeholders
                .find(console, "port")
                .map(setting -> setting.number(0, LAST_PORT))
                .orElse(USUAL_PORT);
        this.token = placeholders.find(console, "token").map(Setting::text);
        if (token.isPresent()
                && (token.get().length() < SHORTEST_TOKEN || !token.get().matches("\\p{Graph}+"))) {
            throw console.get("token")
                    .error("'token' takes at least " + SHORTEST_TOKEN
                            + " letters, digits and signs of ASCII. Make a random one.");
        }
        if (token.isEmpty() && !isLoopback(address)) {
            throw console.get("address")
                    .error(
                            "on an address that other machines can reach, the console needs a token. Add token: \"{{env:CONSOLE_TOKEN}}\".");
        }
    }

    static Optional<ConsoleSettings> read(Section shared, CamelContext camel) {
        Optional<Setting> word = shared.find("console").filter(setting -> !setting.isMap());
        if (word.isPresent() && word.get().choice(Map.of("off", true))) {
            return Optional.empty();
        }
        return Optional.of(new ConsoleSettings(shared.section("console", "address", "port", "token"), camel));
    }

    /** By its spelling alone, as a name that somebody else controls may lead anywhere. */
    public static boolean isLoopback(String host) {
        return LOOPBACK.matcher(host).matches();
    }

    public String address() {
        return address;
    }

    /** With 0, any free one. */
    public int port() {
        return port;
    }

    public Optional<String> token() {
        return token;
    }
}
