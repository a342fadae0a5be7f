package org.feedmill.tokenize;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/** One pass over a text file. */
record TextReader(Utf8Input input, Dialect dialect, RowScanner scanner, int recordLength) implements RowReader {

    @Override
    public boolean read(RawBatch batch) throws IOException {
        return scanner.readBlock(batch);
    }

    @Override
    public Optional<String> cellSeparator() {
        return Optional.of(dialect.cellSeparator()).filter(Token::isPresent).map(Token::text);
    }

    @Override
    public boolean hasUnusedSeparator(RawBatch batch, int row) {
        if (dialect.cellSeparator().isPresent() || scanner instanceof FixedScanner) {
            return false;
        }
        return SeparatorSearch.wouldCut(batch, row, dialect);
    }

    @Override
    public boolean lacksRecordLength() {
        return scanner instanceof FixedScanner && recordLength == FixedScanner.ANY_LENGTH;
    }

    @Override
    public RejectsWriter openRejects(OutputStream out) throws IOException {
        return new TextRejects(input.writerLikeThis(out), dialect, recordLength);
    }
}
