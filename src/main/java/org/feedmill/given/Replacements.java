package org.feedmill.given;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a program has made of the rows between the stages. The file still gives what it never saw, such as damaged and rejected
 * rows, so that one pass accounts for them all.
 *
 * @param rawRows a file of stored raw rows that stand in for the tokenizer's, if any do
 * @param records what stands in for the parser's, if anything does
 */
public record Replacements(@Nullable Path rawRows, @Nullable GivenRecords records) {
    public static final Replacements NONE = new Replacements(null, null);
}
