package org.feedmill.camel;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.camel.CamelContext;
import org.apache.camel.RuntimeCamelException;
import org.apache.camel.component.file.FileEndpoint;
import org.feedmill.config.Names;
import org.feedmill.config.Setting;
import org.feedmill.engine.FileNames;

/** A {@code file:} endpoint of a feed. Its errors never repeat the URI, which may hold a secret. */
record FolderUri(String uri, Path folder) {
    /** These choose files and the pace. Camel's other options would move or lock files behind the feed's back. */
    private static final List<String> SOURCE_OPTIONS = List.of(
            "include", "exclude", "includeExt", "excludeExt", "antInclude", "antExclude", "delay", "initialDelay");

    static FolderUri source(Setting setting, CamelContext camel) {
        return read(setting, camel, SOURCE_OPTIONS);
    }

    static FolderUri target(Setting setting, CamelContext camel) {
        return read(setting, camel, List.of());
    }

    private static FolderUri read(Setting setting, CamelContext camel, List<String> options) {
        String uri;
        try {
            uri = camel.resolvePropertyPlaceholders(setting.text());
        } catch (IllegalArgumentException e) {
            throw setting.error("a {{placeholder}} in '" + setting.key()
                    + "' has no value. Set it, or give it a default, as in {{env:INBOX:data/inbox}}.");
        }
        if (!uri.startsWith("file:")) {
            throw setting.error("'" + setting.key() + "' must be a folder, written as file:PATH.");
        }
        Matcher option =
                Pattern.compile("[?&]([^=&]*)").matcher(uri).region(Math.max(uri.indexOf('?'), 0), uri.length());
        while (uri.contains("?") && option.find()) {
            if (options.isEmpty()) {
                throw setting.error("'" + setting.key() + "' takes a folder with no options.");
            }
            if (!options.contains(option.group(1))) {
                throw setting.error(Names.unknown("option", option.group(1), options));
            }
        }
        try {
            Path folder = camel.getEndpoint(uri, FileEndpoint.class).getFile().toPath();
            return new FolderUri(uri, FileNames.located(folder.toAbsolutePath().normalize()));
        } catch (RuntimeCamelException | IllegalArgumentException e) {
            throw setting.error(
                    "'" + setting.key() + "' is not a valid file: URI. Check its path and its options' values.");
        }
    }
}
