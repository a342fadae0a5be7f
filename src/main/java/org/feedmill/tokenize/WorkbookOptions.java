package org.feedmill.tokenize;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.jspecify.annotations.Nullable;

/** What a template says about workbooks. It is no record, so that its password is never printed. */
final class WorkbookOptions {
    static final List<String> KEYS = List.of("password", "merged", "tableSeparator", "comment");

    final @Nullable String password;
    final boolean fillsMerged;
    private final Dialect dialect;

    WorkbookOptions(Section options) {
        this.password = options.find("password").map(Setting::text).orElse(null);
        this.fillsMerged = options.find("merged")
                .map(setting -> setting.choice(Map.of("first", false, "fill", true)))
                .orElse(false);
        this.dialect = Dialect.read(options);
    }

    /** A sheet that was made from a text file has the same comments and separator lines. */
    RowKind kindOf(RawBatch batch, int row) {
        if (dialect.comment().isPresent()
                && batch.rawLine(row).startsWith(dialect.comment().text())) {
            return RowKind.COMMENT;
        }
        return dialect.tableSeparator().isPresent()
                        && batch.rawLine(row)
                                .strip()
                                .equals(dialect.tableSeparator().get().text().strip())
                ? RowKind.TABLE_SEPARATOR
                : RowKind.CELLS;
    }

    Optional<String> tableSeparator() {
        return dialect.tableSeparator().map(Token::text);
    }
}
