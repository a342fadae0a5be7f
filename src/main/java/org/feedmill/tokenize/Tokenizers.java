package org.feedmill.tokenize;

import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.feedmill.config.Limits;
import org.feedmill.config.Plugins;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.spi.TokenizerPlugin;

/** The types of tokenizer, each with its keys. */
public final class Tokenizers {
    public static final String WORKBOOK_REJECTS = "xlsx";
    public static final String ARCHIVE_REJECTS = "zip";

    private static final String DELIMITED = "delimited";
    private static final String FIXED = "fixed";
    private static final String WORKBOOK = "workbook";
    private static final Map<String, List<String>> KEYS = new TreeMap<>(
            Map.of(DELIMITED, DelimitedTokenizer.KEYS, FIXED, FixedTokenizer.KEYS, WORKBOOK, WorkbookOptions.KEYS));

    private Tokenizers() {}

    /** Reads the {@code tokenizer} section of a template. */
    public static Tokenizer read(Section template, Limits limits) {
        Section options = options(template);
        List<String> types = options.has("type") ? List.of(options.get("type").text()) : List.of(DELIMITED, WORKBOOK);
        if (!KEYS.keySet().containsAll(types)) {
            return PluginTokenizer.read(
                    Plugins.named(TokenizerPlugin.class, options.get("type"), "tokenizer", KEYS.keySet()),
                    options,
                    limits);
        }
        checkKeys(options, types);
        return new FileTokenizer(
                types.contains(FIXED)
                        ? FixedTokenizer.read(options, limits)
                        : types.contains(DELIMITED) ? DelimitedTokenizer.read(options, limits) : null,
                types.contains(WORKBOOK) && !options.has("continuation") ? new WorkbookOptions(options) : null,
                options.find("zip")
                        .map(zip -> zip.choice(Map.of("imports", false, "sheets", true)))
                        .orElse(false),
                limits);
    }

    /** The encoding that a template's text files are in. */
    public static Charset encoding(Section template) {
        return Encodings.read(options(template));
    }

    private static Section options(Section template) {
        return template.find("tokenizer").map(Setting::openSection).orElseGet(Section::empty);
    }

    private static void checkKeys(Section options, List<String> types) {
        Set<String> valid = new HashSet<>(List.of("type", "zip"));
        types.forEach(type -> valid.addAll(requireNonNull(KEYS.get(type))));
        for (Setting setting : options.settings()) {
            KEYS.forEach((other, keys) -> {
                if (!valid.contains(setting.key()) && keys.contains(setting.key())) {
                    throw setting.error(
                            "'" + setting.key() + "' is a key of the " + other + " tokenizer, but this one is "
                                    + types.get(0) + ". Remove it, or set type: " + other + ".");
                }
            });
        }
        options.allowOnly(valid);
    }
}
