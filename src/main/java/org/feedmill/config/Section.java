package org.feedmill.config;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.feedmill.FeedmillException;

/** A YAML map, with its settings in the order written. */
public final class Section {
    private final Function<String, FeedmillException> errors;
    private final Map<String, Setting> entries;

    Section(Function<String, FeedmillException> errors, Map<String, Setting> entries) {
        this.errors = errors;
        this.entries = entries;
    }

    /** A section that stands in no file, and leaves every option at its default. */
    public static Section empty() {
        return new Section(message -> new FeedmillException(FeedmillException.Kind.TEMPLATE, message), Map.of());
    }

    public Section allowOnly(Collection<String> validKeys) {
        for (Setting setting : entries.values()) {
            if (!validKeys.contains(setting.key())) {
                throw setting.error(Names.unknown("key", setting.key(), validKeys));
            }
        }
        return this;
    }

    public Optional<Setting> find(String key) {
        return Optional.ofNullable(entries.get(key));
    }

    public Setting get(String key) {
        return find(key).orElseThrow(() -> error("'" + key + "' is missing."));
    }

    public boolean has(String key) {
        return entries.containsKey(key);
    }

    public boolean flag(String key, boolean otherwise) {
        return find(key).map(Setting::flag).orElse(otherwise);
    }

    /** The items of a list that may be absent. */
    public List<Setting> items(String key) {
        return find(key).map(Setting::items).orElse(List.of());
    }

    /** The map under a key, which is empty if the key is absent. */
    public Section section(String key, String... validKeys) {
        return find(key).map(setting -> setting.section(validKeys)).orElseGet(() -> new Section(errors, Map.of()));
    }

    public Collection<Setting> settings() {
        return entries.values();
    }

    /** This section, with those of the given keys that it lacks taken from an enclosing one. */
    public Section inherit(Section outer, Collection<String> keys) {
        Map<String, Setting> merged = new LinkedHashMap<>(entries);
        for (String key : keys) {
            outer.find(key).ifPresent(setting -> merged.putIfAbsent(key, setting));
        }
        return new Section(errors, merged);
    }

    /** This section with a setting added, in place of any with the same key. */
    public Section with(Setting setting) {
        Map<String, Setting> changed = new LinkedHashMap<>(entries);
        changed.put(setting.key(), setting);
        return new Section(errors, changed);
    }

    public Section without(String... keys) {
        Map<String, Setting> changed = new LinkedHashMap<>(entries);
        changed.keySet().removeAll(Set.of(keys));
        return new Section(errors, changed);
    }

    /** An error at the line where this section starts. */
    public FeedmillException error(String message) {
        return errors.apply(message);
    }
}
