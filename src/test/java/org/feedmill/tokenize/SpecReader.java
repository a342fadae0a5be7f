package org.feedmill.tokenize;

import java.util.ArrayList;
import java.util.List;

/** The rules for quotes, word for word and with no thought of speed. It shares nothing with the tokenizer. */
final class SpecReader {
    /** A record from its start to its line end. The cells of one with a bad quote mean nothing. */
    record Cut(int start, int end, List<String> cells, boolean badQuote) {}

    private final String text;
    private final String separator;
    private int at;

    private SpecReader(String text, String separator) {
        this.text = text;
        this.separator = separator;
    }

    static List<Cut> read(String text, String separator) {
        SpecReader reader = new SpecReader(text, separator);
        List<Cut> records = new ArrayList<>();
        while (reader.at < text.length()) {
            records.add(reader.readRecord());
            reader.at += text.startsWith("\r\n", reader.at) ? 2 : 1;
        }
        return records;
    }

    private Cut readRecord() {
        int start = at;
        List<String> cells = new ArrayList<>();
        int quoted = 0;
        int unquotedWithQuotes = 0;
        while (true) {
            // "Blanks outside the quotes are ignored."
            int opening = pastBlanks(at);
            if (text.startsWith("\"", opening)) {
                // "A quoted cell ends at its first undoubled quote."
                int closing = text.indexOf('"', opening + 1);
                while (closing >= 0 && text.startsWith("\"\"", closing)) {
                    closing = text.indexOf('"', closing + 2);
                }
                // "If there is none, or no separator or line end follows it, that costs its first line."
                if (closing < 0 || !endsCell(pastBlanks(closing + 1))) {
                    at = opening;
                    while (!endsLine(at)) {
                        at++;
                    }
                    return new Cut(start, at, cells, true);
                }
                cells.add(text.substring(opening + 1, closing).replace("\"\"", "\""));
                quoted++;
                at = pastBlanks(closing + 1);
            } else {
                // "A quote inside an unquoted cell is data."
                int from = at;
                while (!endsCell(at)) {
                    at++;
                }
                String cell = text.substring(from, at);
                cells.add(cell);
                unquotedWithQuotes += cell.contains("\"") ? 1 : 0;
            }
            if (endsLine(at)) {
                // "A row that has a quoted cell and also two unquoted cells with quotes in them has lost a separator."
                return new Cut(start, at, cells, quoted >= 1 && unquotedWithQuotes >= 2);
            }
            at += separator.length();
        }
    }

    private int pastBlanks(int from) {
        int place = from;
        while (!endsCell(place) && Character.isWhitespace(text.charAt(place))) {
            place++;
        }
        return place;
    }

    private boolean endsCell(int place) {
        return endsLine(place) || text.startsWith(separator, place);
    }

    private boolean endsLine(int place) {
        return place == text.length() || text.charAt(place) == '\r' || text.charAt(place) == '\n';
    }
}
