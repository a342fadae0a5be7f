package org.feedmill.workbook;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.feedmill.config.Limits;
import org.feedmill.config.Refusal;
import org.feedmill.unpack.Allowance;
import org.feedmill.unpack.Archive;
import org.feedmill.unpack.Damage;
import org.feedmill.unpack.Input;
import org.jspecify.annotations.Nullable;

/** An open workbook of any of Excel's formats. Whatever is wrong with its bytes is a refusal. */
public final class Workbook {
    static final String THING = "The workbook";

    /** A worksheet. */
    public record Tab(String name, boolean isHidden) {}

    private final Book book;
    private final Limits limits;
    private final Allowance allowance;
    private final @Nullable String passwordUsed;

    Workbook(Book book, Input input, Limits limits, @Nullable String passwordUsed) {
        this.book = book;
        this.limits = limits;
        this.allowance = input.newAllowance();
        this.passwordUsed = passwordUsed;
    }

    /** Opens xlsx or xlsb. */
    public static Workbook openPackage(Archive zip, Input input, Limits limits) {
        try {
            return new Workbook(BookPackage.open(zip, input, limits), input, limits, null);
        } catch (IOException | RuntimeException e) {
            throw Damage.of(THING, e);
        }
    }

    /** Opens xls, or an encrypted package. */
    public static Workbook openContainer(Input input, Limits limits, @Nullable String password) {
        try {
            return OleContainer.open(input, limits, new Password(password));
        } catch (IOException | RuntimeException e) {
            throw Damage.of(THING, e);
        }
    }

    static Refusal notOne() {
        return Refusal.badFile(
                "The file is a document, but no Excel workbook. If it is a spreadsheet, save it as xlsx or CSV.");
    }

    public DateSystem dates() {
        return book.dates;
    }

    public List<Tab> tabs() {
        return book.tabs;
    }

    /** Starts to read a sheet, once the one before has been read. */
    public SheetRows open(int tab, boolean fillsMerged) {
        MergedRanges merged = new MergedRanges(limits, allowance);
        try {
            return new SheetRows(
                    book.open(tab, fillsMerged ? merged::add : null), book.dates, merged, limits, allowance);
        } catch (IOException | RuntimeException e) {
            throw Damage.of(THING, e);
        }
    }

    /** Starts an xlsx with this workbook's date system, and its password if it needed one. */
    public XlsxWriter writerLikeThis(OutputStream out) throws IOException {
        return new XlsxWriter(passwordUsed == null ? out : OleContainer.encrypting(out, passwordUsed), book.dates);
    }
}
