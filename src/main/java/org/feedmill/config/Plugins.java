package org.feedmill.config;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.feedmill.FeedmillException;
import org.feedmill.spi.Option;
import org.feedmill.spi.Options;
import org.feedmill.spi.Plugin;

/** Finds the plug-ins that a template names. The class path is searched only for a name that is not built in. */
public final class Plugins {
    private Plugins() {}

    /** The plug-ins of one kind, by name. An error gets the line of the setting. */
    public static <T extends Plugin> Map<String, T> of(Class<T> kind, Setting wantedBy) {
        Map<String, T> plugins = new TreeMap<>();
        try {
            for (T plugin : ServiceLoader.load(kind)) {
                T other = plugins.put(plugin.name(), plugin);
                if (other != null) {
                    throw wantedBy.error(other.getClass().getName() + " and "
                            + plugin.getClass().getName() + " are both named '" + plugin.name()
                            + "'. Take one off the class path.");
                }
            }
        } catch (ServiceConfigurationError | LinkageError e) {
            throw wantedBy.error("a plug-in cannot be loaded: " + e.getMessage());
        }
        return plugins;
    }

    /** The plug-in that a setting names; the built-in names only serve to suggest the nearest. */
    public static <T extends Plugin> T named(Class<T> kind, Setting name, String kindName, Collection<String> builtIn) {
        Map<String, T> plugins = of(kind, name);
        T plugin = plugins.get(name.text());
        if (plugin == null) {
            throw name.error(Names.unknown(
                    kindName,
                    name.text(),
                    Stream.concat(builtIn.stream(), plugins.keySet().stream()).toList()));
        }
        return plugin;
    }

    /** Checks that the section has the plug-in's options and the other keys given, and no more. */
    public static Options options(Plugin plugin, Section section, Collection<String> otherKeys) {
        section.allowOnly(
                Stream.concat(otherKeys.stream(), plugin.options().stream().map(Option::key))
                        .toList());
        plugin.options().stream().filter(Option::isRequired).forEach(option -> section.get(option.key()));
        return new SectionOptions(section);
    }

    /** Runs a plug-in's code, and turns a fault of its own into one that names it. */
    public static <T> T call(Plugin plugin, Supplier<T> code) {
        try {
            return code.get();
        } catch (RuntimeException | LinkageError e) {
            throw failure(plugin, 0, e);
        }
    }

    /** The line is that of the row that it failed on, or 0. */
    public static FeedmillException failure(Plugin plugin, long line, Throwable cause) {
        if (cause instanceof FeedmillException own) {
            return own;
        }
        FeedmillException failure = new FeedmillException(
                FeedmillException.Kind.TEMPLATE,
                "The plug-in '" + plugin.name() + "' failed" + (line > 0 ? " on line " + line : "") + ": " + cause);
        failure.initCause(cause);
        return failure;
    }

    private record SectionOptions(Section section) implements Options {
        @Override
        public Optional<String> text(String key) {
            return section.find(key).map(Setting::textOrEmpty);
        }

        @Override
        public List<String> texts(String key) {
            return section.items(key).stream().map(Setting::textOrEmpty).toList();
        }

        @Override
        public Optional<Integer> number(String key, int least, int most) {
            return section.find(key).map(setting -> setting.number(least, most));
        }

        @Override
        public Optional<Boolean> flag(String key) {
            return section.find(key).map(Setting::flag);
        }

        @Override
        public Optional<Path> path(String key) {
            return section.find(key).map(Setting::path);
        }

        @Override
        public FeedmillException error(String key, String message) {
            return section.find(key).map(setting -> setting.error(message)).orElseGet(() -> section.error(message));
        }
    }
}
