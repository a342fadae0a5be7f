package org.feedmill.deliver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.FeedmillException;
import org.feedmill.ledger.LedgerException;

/** Takes the passwords of URIs out of any text that is shown or stored, as libraries repeat them in their faults. */
public final class Secrets {
    private static final String MASK = "***";
    private static final String NAME =
            "[\\w.\\[\\]-]{0,60}(?:passw|pwd|passphrase|secret|token|credential|jaas|accesskey|apikey|api_key)[\\w.\\]-]{0,60}";
    private static final List<Pattern> PLACES = List.of(
            Pattern.compile("(?i)[?&;]" + NAME + "=RAW[({](.*?)[)}](?:&|$)"),
            Pattern.compile("(?i)[?&;]" + NAME + "=(?!RAW[({])([^&]+)"),
            Pattern.compile("(?i)password=\\\\?\"([^\"\\\\]+)"),
            Pattern.compile("://[^:@/?\\s]*:([^\\s?]+)@"),
            Pattern.compile("^jdbc:oracle:\\w+:[^/@]*/(.+)@"));
    private static final Pattern IN_YAML = Pattern.compile("(?i)" + NAME + ":\\s+[\"']?(.+)");

    /** The longest first, since one may be a part of another. */
    private final Set<String> known = new ConcurrentSkipListSet<>(
            Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));

    /** Takes note of the secrets in a URI whose placeholders are filled in, and gives it back. */
    public String learn(String uri) {
        for (Pattern place : PLACES) {
            place.matcher(uri).results().forEach(found -> add(found.group(1)));
        }
        return uri;
    }

    /** Takes note of the secrets in a line of a Camel route: in a URI, or as the value of a key. */
    public void learnFromYaml(String line) {
        String bare = StringUtils.stripEnd(line, " \"'");
        learn(bare);
        IN_YAML.matcher(bare).results().forEach(found -> add(found.group(1)));
    }

    private void add(String secret) {
        if (secret.isBlank()) {
            return;
        }
        known.add(secret);
        known.add(URLEncoder.encode(secret, UTF_8));
        if (!secret.matches("(?s).*%(?!\\p{XDigit}{2}).*")) {
            known.add(URLDecoder.decode(secret.replace("+", "%2B"), UTF_8));
        }
    }

    /** A fault in one line of plain words, fit to be shown and stored. */
    public String causeOf(Throwable fault) {
        return switch (fault) {
            case OutOfMemoryError _ -> FeedmillException.OUT_OF_MEMORY;
            case UncheckedIOException unchecked -> causeOf(requireNonNull(unchecked.getCause()));
            case IOException system -> line(FeedmillException.reason(system));
            case FeedmillException _, LedgerException _ -> line(String.valueOf(fault.getMessage()));
            default -> line(fault.toString());
        };
    }

    private String line(String text) {
        return StringUtils.normalizeSpace(hide(text));
    }

    public String hide(String text) {
        String hidden = text;
        for (String secret : known) {
            hidden = hidden.replace(secret, MASK);
        }
        return hidden;
    }
}
