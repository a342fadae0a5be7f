package org.feedmill.analyze;

import java.time.Month;
import java.time.format.TextStyle;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.value.Spellings;

/** The names of the months in one language, each meaning its number. */
record MonthNames(Locale locale, Spellings abbreviated, Spellings full, Spellings any) {
    static final MonthNames ENGLISH = english();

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
            for (TextStyle style : List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE)) {
                names.add(names.full, month.getDisplayName(style, locale), month);
            }
            for (TextStyle style : List.of(TextStyle.SHORT, TextStyle.SHORT_STANDALONE)) {
                String name = month.getDisplayName(style, locale);
                names.add(names.abbreviated, name, month);
                names.add(names.abbreviated, name.replace(".", ""), month);
            }
        }
        return names;
    }

    private static MonthNames empty(Locale locale) {
        return new MonthNames(locale, new Spellings(), new Spellings(), new Spellings());
    }

    private void add(Spellings style, String name, Month month) {
        style.add(name, month.getValue());
        any.add(name, month.getValue());
    }
}
