package org.feedmill.schema;

import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.feedmill.spi.AnalyzerPlugin;
import org.feedmill.spi.ModelPlugin;
import org.feedmill.spi.Plugin;
import org.feedmill.spi.RulePlugin;
import org.feedmill.spi.TokenizerPlugin;

/** The built-in names that a loader offers in place of an unknown one. */
record Offer(boolean isOfKeys, List<String> names) {
    /** With its {@code $}, it is unknown even among the free keys of a shape. */
    static final String UNKNOWN_KEY = "$zzz";

    static final String UNKNOWN_WORD = "zzz";

    private static final Pattern NAMES =
            Pattern.compile("unknown (.+?) '\\$?zzz'\\. Did you mean '(.+?)'\\?(?: Valid here: (.+?)\\.(?:\\s|$))?");
    private static final Pattern SIGNS = Pattern.compile("takes \"(.+)\", not 'zzz'");

    /** Kinds of name that are the user's or a library's, so that no schema lists them. */
    private static final Pattern NOT_FIXED =
            Pattern.compile("(column|field)( of .*)?|table or record|dataset.*|count|encoding|zone|region");

    private static final Set<String> PLUGINS = Stream.of(
                    TokenizerPlugin.class, AnalyzerPlugin.class, RulePlugin.class, ModelPlugin.class)
            .<Plugin>flatMap(kind -> ServiceLoader.load(kind).stream().map(ServiceLoader.Provider::get))
            .map(Plugin::name)
            .collect(Collectors.toSet());

    static Optional<Offer> in(String refusal) {
        Matcher signs = SIGNS.matcher(refusal);
        if (signs.find()) {
            return Optional.of(new Offer(false, List.of(signs.group(1).split("\" or \"", -1))));
        }
        Matcher names = NAMES.matcher(refusal);
        if (!names.find() || NOT_FIXED.matcher(names.group(1)).matches()) {
            return Optional.empty();
        }
        // A single name comes with no list.
        String listed = names.group(names.group(3) == null ? 2 : 3);
        return Optional.of(new Offer(
                names.group().contains("'" + UNKNOWN_KEY + "'"),
                Stream.of(listed.split(", ", -1))
                        .filter(name -> !PLUGINS.contains(name))
                        .toList()));
    }
}
