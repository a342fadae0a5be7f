package org.feedmill.analyze;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Month;
import java.time.format.TextStyle;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.value.Spellings;

/** The names of the months in one language, each meaning its number. */
record MonthNames(Locale locale, Spellings abbreviated, Spellings full, Spellings any) {
    static final MonthNames ENGLISH = english();
    private static final List<TextStyle> FULL_STYLES = List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE);
    private static final int SHORTEST = 3;

    static MonthNames read(Section options) {
        return options.find("locale").map(MonthNames::of).orElse(ENGLISH);
    }

    /** Spelt out here because loading the JDK's locale data would slow the start of every command. */
    private static MonthNames english() {
        MonthNames names = empty(Locale.ENGLISH);
        for (Month month : Month.values()) {
            names.add(names.full, month.name(), month);
            names.add(names.abbreviated, month.name().substring(0, 3), month);
        }
        names.add(names.abbreviated, "Sept", Month.SEPTEMBER);
        return names;
    }

    private static MonthNames of(Setting setting) {
        Locale locale = Locale.forLanguageTag(setting.text().replace('_', '-'));
        if (Arrays.stream(Locale.getAvailableLocales())
                .noneMatch(known ->
                        !locale.getLanguage().isEmpty() && known.getLanguage().equals(locale.getLanguage()))) {
            throw setting.expected("a language tag such as de or pt-BR");
        }
        if (locale.getLanguage().equals(Locale.ENGLISH.getLanguage())) {
            return ENGLISH;
        }
        MonthNames names = empty(locale);
        for (Month month : Month.values()) {
            for (TextStyle style : FULL_STYLES) {
                names.add(names.full, month.getDisplayName(style, locale), month);
            }
            for (TextStyle style : List.of(TextStyle.SHORT, TextStyle.SHORT_STANDALONE)) {
                String name = month.getDisplayName(style, locale);
                names.add(names.abbreviated, name, month);
                names.add(names.abbreviated, name.replace(".", ""), month);
            }
        }
        names.addBeginnings();
        return names;
    }

    /** People shorten a name where they like, and the JDK's own choice changes between releases. */
    private void addBeginnings() {
        Map<String, Set<Month>> byBeginning = new HashMap<>();
        for (Month month : Month.values()) {
            for (TextStyle style : FULL_STYLES) {
                String name = month.getDisplayName(style, locale).toLowerCase(locale);
                for (int length = SHORTEST;
                        length < name.length() && Character.isLetter(name.charAt(length - 1));
                        length++) {
                    byBeginning
                            .computeIfAbsent(name.substring(0, length), _ -> EnumSet.noneOf(Month.class))
                            .add(month);
                }
            }
        }
        byBeginning.entrySet().removeIf(it -> it.getValue().size() > 1 || isKnown(it.getKey()));
        byBeginning.forEach(
                (beginning, sole) -> add(abbreviated, beginning, sole.iterator().next()));
    }

    private boolean isKnown(String name) {
        byte[] bytes = name.getBytes(UTF_8);
        return any.find(bytes, 0, bytes.length) != Spellings.NONE;
    }

    private static MonthNames empty(Locale locale) {
        return new MonthNames(locale, new Spellings(), new Spellings(), new Spellings());
    }

    private void add(Spellings style, String name, Month month) {
        style.add(name, month.getValue());
        any.add(name, month.getValue());
    }
}
