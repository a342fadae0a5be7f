package org.feedmill.camel;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.camel.component.file.FileEndpoint;
import org.apache.camel.component.file.GenericFileEndpoint;
import org.apache.camel.util.AntPathMatcher;
import org.feedmill.FeedmillException;
import org.feedmill.config.BoundedPattern;
import org.feedmill.config.Limits;
import org.feedmill.config.Refusal;
import org.feedmill.engine.FileNames;
import org.feedmill.store.LocalStore;
import org.feedmill.store.Store;
import org.jspecify.annotations.Nullable;

/** Reads {@code file:} and {@code sftp:} URIs. */
final class Folders {
    /** These choose files and the pace. Camel's read locks and moves could archive a new upload unread. */
    static final List<String> SOURCE_OPTIONS = List.of(
            "include",
            "exclude",
            "includeExt",
            "excludeExt",
            "antInclude",
            "antExclude",
            "delay",
            "initialDelay",
            "noop");

    private Folders() {}

    static boolean isOne(Uri uri) {
        return uri.scheme().equals("file") || uri.scheme().equals("sftp");
    }

    /** The URI may have these options, beside those of its connection. */
    static Store store(Uri uri, List<String> options) {
        if (uri.scheme().equals("file")) {
            uri.allowOnly(options);
            return new LocalStore(path(uri));
        }
        uri.requireComponent();
        uri.allowOnly(
                Stream.concat(options.stream(), SftpEndpoints.OPTIONS.stream()).toList());
        return new SftpEndpoints(uri).store();
    }

    /** Camel's reading of the URI's options. */
    static GenericFileEndpoint<?> options(Uri uri) {
        return uri.scheme().equals("file") ? uri.endpoint(FileEndpoint.class) : new SftpEndpoints(uri).endpoint();
    }

    static Path path(Uri local) {
        return FileNames.located(local.endpoint(FileEndpoint.class)
                .getFile()
                .toPath()
                .toAbsolutePath()
                .normalize());
    }

    /** Equal for two URIs of one folder. */
    static String placeOf(Store store) {
        return store.describe(Store.ROOT);
    }

    /** The names that the endpoint's options let through, as Camel's own consumer would. */
    static Predicate<String> filterOf(GenericFileEndpoint<?> endpoint) {
        return name -> allows(endpoint.getInclude(), endpoint.getExclude(), regex -> matches(regex, name))
                && allows(
                        endpoint.getIncludeExt(),
                        endpoint.getExcludeExt(),
                        list -> Stream.of(list.toLowerCase(Locale.ROOT).split(","))
                                .anyMatch(extension ->
                                        name.toLowerCase(Locale.ROOT).endsWith("." + extension.strip())))
                && allows(
                        endpoint.getAntInclude(),
                        endpoint.getAntExclude(),
                        list -> AntPathMatcher.INSTANCE.anyMatch(list.split("\\s*,\\s*"), name));
    }

    private static boolean matches(String regex, String name) {
        try {
            return new BoundedPattern(Pattern.compile(regex, Pattern.CASE_INSENSITIVE), Limits.DEFAULTS).match(name, 0)
                    != null;
        } catch (Refusal _) {
            throw new FeedmillException(
                    FeedmillException.Kind.SOURCE,
                    "The pattern " + regex + " takes too long on the name " + name
                            + ". Rewrite it with no repeat inside a repeat.");
        }
    }

    private static boolean allows(@Nullable String include, @Nullable String exclude, Predicate<String> matches) {
        return (include == null || matches.test(include)) && (exclude == null || !matches.test(exclude));
    }
}
