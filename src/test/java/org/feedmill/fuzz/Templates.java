package org.feedmill.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.function.Supplier;
import org.feedmill.FeedmillException;
import org.feedmill.config.Setting;
import org.feedmill.template.Plan;

/** Loads the templates that a fuzzer makes. */
final class Templates {
    private Templates() {}

    /** A template that may name no file, or none if it has a mistake. */
    static Optional<Plan> load(String yaml) {
        return unlessMistaken(() -> Plan.read(Plan.sections(Setting.parseWithoutFiles(yaml, "template"))));
    }

    /** The only fault that may come of it is a mistake in the template, with a place and in words for its author. */
    static <T> Optional<T> unlessMistaken(Supplier<T> loading) {
        try {
            return Optional.of(loading.get());
        } catch (FeedmillException mistake) {
            if (mistake.kind() != FeedmillException.Kind.TEMPLATE) {
                throw mistake;
            }
            assertThat(mistake.getMessage()).doesNotEndWith(": null");
            return Optional.empty();
        }
    }

    /** Any text as one YAML value. */
    static String quoted(String text) {
        StringBuilder yaml = new StringBuilder("\"");
        text.codePoints().forEach(c -> {
            boolean isPlain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
            yaml.append(isPlain ? Character.toString(c) : "\\U%08x".formatted(c));
        });
        return yaml.append('"').toString();
    }
}
