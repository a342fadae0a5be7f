package org.feedmill.tokenize;

import java.util.Optional;
import java.util.regex.Pattern;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;

/**
 * The signs that give a text file its shape. A token may be {@link Token#NONE}: with no cell separator each record is
 * one cell, and with no record separator or pattern a record ends at CR, LF or CRLF. An empty table separator is a blank line.
 *
 * @param endMark whether a last character 0x1A, as DOS wrote it, is no part of the text
 */
record Dialect(
        Token cellSeparator,
        Token recordSeparator,
        Optional<Pattern> recordPattern,
        Optional<Token> tableSeparator,
        Token quote,
        Token escape,
        Token comment,
        Optional<Pattern> continuation,
        boolean endMark) {

    static Dialect read(Section options) {
        Token quote = options.find("quote")
                .map(setting -> setting.text().equals("none") ? Token.NONE : character(setting))
                .orElseGet(() -> new Token("\""));
        Token escape = options.find("escape")
                .map(Dialect::character)
                .filter(token -> !token.text().equals(quote.text()))
                .orElse(Token.NONE);
        Optional<Pattern> recordPattern = options.find("recordSeparator")
                .filter(Setting::isMap)
                .map(setting -> pattern(setting.section("pattern").get("pattern")));
        Dialect dialect = new Dialect(
                token(options, "cellSeparator"),
                recordPattern.isPresent() ? Token.NONE : token(options, "recordSeparator"),
                recordPattern,
                options.find("tableSeparator").map(line -> new Token(line.textOrEmpty())),
                quote,
                escape,
                token(options, "comment"),
                options.find("continuation").map(Dialect::continuation),
                false);
        if (dialect.cellSeparator.isPresent() && dialect.clashesWith(dialect.cellSeparator.text())) {
            throw options.get("cellSeparator")
                    .error("'cellSeparator' must differ from the quote, the escape and the record separator.");
        }
        return dialect;
    }

    /** A fixed-width record is one cell, in which no sign has a meaning. */
    static Dialect readFixed(Section options) {
        Dialect dialect = read(options);
        return new Dialect(
                Token.NONE,
                dialect.recordSeparator,
                dialect.recordPattern,
                dialect.tableSeparator,
                Token.NONE,
                Token.NONE,
                dialect.comment,
                Optional.empty(),
                true);
    }

    /** It may take no character if it says what a continuation does not start with. */
    private static Pattern continuation(Setting setting) {
        return setting.text().contains("(?!") ? setting.pattern() : pattern(setting);
    }

    private static Pattern pattern(Setting setting) {
        Pattern pattern = setting.pattern();
        if (pattern.matcher("").find()) {
            throw setting.error("The pattern '" + pattern + "' matches empty text. Make it need at least one character,"
                    + " as with + in place of *.");
        }
        return pattern;
    }

    private static Token token(Section options, String key) {
        return options.find(key).map(Dialect::token).orElse(Token.NONE);
    }

    private static Token token(Setting setting) {
        if (setting.text().matches("(\\\\[trn])+")) {
            throw setting.error("YAML reads " + setting.text() + " as a control character only in double quotes. Write "
                    + setting.key() + ": \"" + setting.text() + "\"");
        }
        return new Token(setting.text());
    }

    private static Token character(Setting setting) {
        if (setting.text().codePointCount(0, setting.text().length()) != 1) {
            throw setting.expected("one character");
        }
        return new Token(setting.text());
    }

    /** Whether the template says how records end, so that line breaks are data. */
    boolean hasRecordSeparator() {
        return recordSeparator.isPresent() || recordPattern.isPresent();
    }

    /** Whether this text already means something else, and so cannot separate cells. */
    boolean clashesWith(String separator) {
        return (quote.isPresent() && separator.startsWith(quote.text()))
                || (escape.isPresent() && separator.startsWith(escape.text()))
                || (hasRecordSeparator()
                        ? separator.equals(recordSeparator.text())
                        : separator.contains("\n") || separator.contains("\r"));
    }

    Dialect withCellSeparator(String separator) {
        return new Dialect(
                new Token(separator),
                recordSeparator,
                recordPattern,
                tableSeparator,
                quote,
                escape,
                comment,
                continuation,
                endMark);
    }

    /** How far past a byte the scanner may have to look to know what that byte means. */
    int lookahead() {
        return cellSeparator.length()
                + recordSeparator.length()
                + 2 * quote.length()
                + escape.length()
                + comment.length()
                + Long.BYTES;
    }
}
