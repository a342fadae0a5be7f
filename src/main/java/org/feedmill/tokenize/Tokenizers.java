package org.feedmill.tokenize;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.feedmill.config.Limits;
import org.feedmill.config.Plugins;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.spi.TokenizerPlugin;

/** The types of tokenizer, each with its keys. */
public final class Tokenizers {
    private record Sort(List<String> keys, BiFunction<Section, Limits, Tokenizer> reader) {}

    private static final String DEFAULT_TYPE = "delimited";
    private static final Sort DELIMITED = new Sort(DelimitedTokenizer.KEYS, DelimitedTokenizer::read);
    private static final Sort FIXED = new Sort(FixedTokenizer.KEYS, FixedTokenizer::read);
    private static final Map<String, Sort> TYPES = new TreeMap<>(Map.of(DEFAULT_TYPE, DELIMITED, "fixed", FIXED));

    private Tokenizers() {}

    /** Reads the {@code tokenizer} section of a template. */
    public static Tokenizer read(Section template, Limits limits) {
        Section options = template.find("tokenizer").map(Setting::openSection).orElseGet(Section::empty);
        Sort type = TYPES.get(options.find("type").map(Setting::text).orElse(DEFAULT_TYPE));
        if (type == null) {
            return PluginTokenizer.read(
                    Plugins.named(TokenizerPlugin.class, options.get("type"), "tokenizer", TYPES.keySet()),
                    options,
                    limits);
        }
        List<String> keys = new ArrayList<>(List.of("type"));
        keys.addAll(type.keys());
        for (Setting setting : options.settings()) {
            if (!keys.contains(setting.key())) {
                refuseKeyOfOtherType(
                        setting, options.find("type").map(Setting::text).orElse(DEFAULT_TYPE));
            }
        }
        return type.reader().apply(options.allowOnly(keys), limits);
    }

    private static void refuseKeyOfOtherType(Setting setting, String chosen) {
        TYPES.forEach((name, type) -> {
            if (type.keys().contains(setting.key())) {
                throw setting.error("'" + setting.key() + "' is a key of the " + name + " tokenizer, but this one is "
                        + chosen + ". Remove it, or set type: " + name + ".");
            }
        });
    }
}
