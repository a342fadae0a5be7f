package com.example.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.feedmill.RawRow;
import org.feedmill.spi.Option;
import org.feedmill.spi.Options;
import org.feedmill.spi.TokenizerPlugin;

/** Reads lines such as {@code id=1 price=5}, and gives the keys of the first as a header. */
public final class KeyValueTokenizer implements TokenizerPlugin {
    @Override
    public String name() {
        return "keyValue";
    }

    @Override
    public List<Option> options() {
        return List.of(Option.required("between"));
    }

    @Override
    public FileTokenizer create(Options options) {
        String between = options.text("between").orElseThrow();
        if (between.contains("=")) {
            throw options.error("between", "'between' cannot hold an equals sign.");
        }
        return in -> new Lines(new BufferedReader(new InputStreamReader(in, UTF_8)), Pattern.quote(between));
    }

    private static final class Lines implements RowSource {
        private final BufferedReader reader;
        private final String between;
        private final Deque<RawRow> rows = new ArrayDeque<>();
        private long line;

        Lines(BufferedReader reader, String between) {
            this.reader = reader;
            this.between = between;
        }

        @Override
        public RawRow next() throws IOException {
            String text = rows.isEmpty() ? reader.readLine() : null;
            if (text != null) {
                if (!text.contains("=")) {
                    throw new IOException("a line has no key");
                }
                if (++line == 1) {
                    rows.add(new RawRow(line, "", sides(text, 0)));
                }
                rows.add(new RawRow(line, text, sides(text, 1)));
            }
            return rows.poll();
        }

        private List<String> sides(String text, int side) {
            return Arrays.stream(text.split(between, -1))
                    .map(pair -> pair.split("=", 2)[side])
                    .toList();
        }
    }
}
