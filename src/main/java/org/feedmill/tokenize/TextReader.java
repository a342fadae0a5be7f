package org.feedmill.tokenize;

import java.io.IOException;
import java.util.Optional;
import org.feedmill.config.Sheet;

/** One pass over a text file. */
record TextReader(Utf8Input input, Dialect dialect, RowScanner scanner, int recordLength) implements RowReader {

    @Override
    public boolean read(RawBatch batch) throws IOException {
        batch.setSheet(new Sheet(0, null, Sheet.Form.ofText(cellSeparator())));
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
    public RejectsWriter.Opener rejects() {
        return TextRejects.like(input.charset(), input.hasMark(), dialect, recordLength);
    }
}
