package org.feedmill.tokenize;

import java.io.IOException;
import org.feedmill.config.Limits;
import org.feedmill.config.Refusal;
import org.feedmill.unpack.Archive;
import org.feedmill.unpack.Input;
import org.feedmill.unpack.Magic;
import org.feedmill.workbook.Workbook;
import org.jspecify.annotations.Nullable;

/**
 * Tells by a file's bytes what it is, and hands it to the reader of that kind. Its name never decides.
 *
 * @param text null if the template takes only workbooks
 * @param workbooks null if it takes only text
 * @param readsArchiveAsSheets whether a zip archive is one import
 */
record FileTokenizer(
        @Nullable Tokenizer text, @Nullable WorkbookOptions workbooks, boolean readsArchiveAsSheets, Limits limits)
        implements Tokenizer {

    @Override
    public RowReader open(Input input, SampleJudge judge, int readSize) throws IOException {
        Magic magic = input.identify();
        if (magic == Magic.OLE) {
            return new WorkbookReader(
                    Workbook.openContainer(input, limits, forWorkbook().password), forWorkbook(), judge.sheets());
        }
        if (magic != Magic.ZIP) {
            return forText(magic).open(input, judge, readSize);
        }
        Archive archive = Archive.open(input, limits);
        if (archive.isDocument()) {
            WorkbookOptions options = forWorkbook();
            return new WorkbookReader(Workbook.openPackage(archive, input, limits), options, judge.sheets());
        }
        if (readsArchiveAsSheets) {
            return new ArchiveReader(
                    archive,
                    input,
                    judge.sheets(),
                    entry -> forText(entry.identify()).open(entry, judge, readSize));
        }
        throw Refusal.badFile("The file is a zip archive inside an archive. Have it packed just once.");
    }

    private WorkbookOptions forWorkbook() {
        if (workbooks == null) {
            throw Refusal.badFile(
                    "The file is a workbook or another document, but the template's tokenizer.type or continuation is for text. Remove that key, or have the file sent as text.");
        }
        return workbooks;
    }

    private Tokenizer forText(Magic magic) {
        if (magic == Magic.TEXT && text != null) {
            return text;
        }
        throw Refusal.badFile(
                switch (magic) {
                    case TEXT ->
                        "The file is no workbook, whatever its name says. If it is text, remove tokenizer.type.";
                    case GZIP -> "The file is packed with gzip twice. Have it packed just once.";
                    case TAR -> "The file is a tar archive, which is not read. Have it sent as a zip.";
                    case BARE_SHEET ->
                        "The file is a bare sheet, as Excel 4 and some old programs save it, which is not read. Save it as xlsx.";
                    case ZIP, OLE ->
                        "With zip: sheets, each entry must be text, and this one is a workbook or an archive. Remove that key, or name a 'sheet' for each table.";
                });
    }

    @Override
    public boolean splitsArchives() {
        return !readsArchiveAsSheets;
    }

    @Override
    public boolean isFixedWidth() {
        return text != null && text.isFixedWidth();
    }

    @Override
    public void applyUnit(RawBatch batch) {
        if (text != null) {
            text.applyUnit(batch);
        }
    }
}
