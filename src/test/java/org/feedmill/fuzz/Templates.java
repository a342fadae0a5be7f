package org.feedmill.fuzz;

import java.util.Optional;
import org.feedmill.FeedmillException;
import org.feedmill.config.Setting;
import org.feedmill.template.Plan;

/** Loads the templates that a fuzzer makes. */
final class Templates {
    private Templates() {}

    /** A template that may name no file, or none if it has a mistake. */
    static Optional<Plan> load(String yaml) {
        try {
            return Optional.of(Plan.read(Plan.sections(Setting.parseWithoutFiles(yaml, "template"))));
        } catch (FeedmillException fault) {
            requireMistake(fault);
            return Optional.empty();
        }
    }

    /** The only fault that may come of a template is a mistake in it, told with its line. */
    static void requireMistake(FeedmillException fault) {
        if (fault.kind() != FeedmillException.Kind.TEMPLATE
                || !fault.getMessage().contains(", line ")) {
            throw fault;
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
