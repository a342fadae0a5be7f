package org.feedmill.workbook;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.StreamSupport;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.openxml4j.opc.PackageRelationship;
import org.apache.poi.openxml4j.opc.PackageRelationshipCollection;
import org.apache.poi.openxml4j.opc.PackagingURIHelper;
import org.feedmill.config.Limits;
import org.feedmill.spill.SpillSpace;
import org.feedmill.unpack.Allowance;
import org.feedmill.unpack.Archive;
import org.feedmill.unpack.Input;
import org.jspecify.annotations.Nullable;

/** The parts of an xlsx or xlsb, as POI finds them. Strict files have other namespaces, so a type goes by its last word. */
final class BookPackage {
    private final PackageEntries entries;
    private final PackagePart main;

    /** Many tabs can lead to one part, which is then unpacked for each. */
    private final Allowance ofSheets;

    private BookPackage(PackageEntries entries, PackagePart main, Allowance ofSheets) {
        this.entries = entries;
        this.main = main;
        this.ofSheets = ofSheets;
    }

    static Book open(Archive zip, Input input, Limits limits) throws IOException {
        PackageEntries entries = new PackageEntries(zip, limits);
        if (!zip.isOfficeDocument()) {
            throw Workbook.notOne();
        }
        try {
            // It is never closed, since that would try to save it; the input closes the zip.
            OPCPackage parts = OPCPackage.open(entries);
            // POI only logs what is wrong with this one.
            if (parts.getRelationships().isEmpty()) {
                throw new IOException("its _rels/.rels cannot be read");
            }
            PackageRelationship link =
                    ofType(parts.getRelationships(), "officeDocument").orElseThrow(Workbook::notOne);
            PackagePart main = parts.getPart(PackagingURIHelper.createPartName(link.getTargetURI()));
            if (main == null) {
                throw lacking(link);
            }
            if (!main.getContentType().matches("(?i).*(spreadsheetml|ms-excel).*")
                    && !main.getPartName().getName().startsWith("/xl/")) {
                throw Workbook.notOne();
            }
            BookPackage book = new BookPackage(entries, main, input.newAllowance());
            SpillSpace space = input.openSpill();
            return main.getPartName().getExtension().equalsIgnoreCase("bin")
                    ? new XlsbBook(book, space, limits)
                    : new XlsxBook(book, space, limits);
        } catch (InvalidFormatException e) {
            throw new IOException(e);
        }
    }

    InputStream openMain() throws IOException {
        return main.getInputStream();
    }

    /** The part with the styles or the shared strings, if the workbook has one. */
    @Nullable
    InputStream openShared(String type) throws IOException {
        try {
            Optional<PackageRelationship> link = ofType(main.getRelationships(), type);
            InputStream part = entries.open(link.map(BookPackage::target)
                    .orElse("xl/" + type + "." + main.getPartName().getExtension()));
            // A cell that names a missing string is noticed, but a date with no style would pass for a number.
            if (part == null && link.isPresent() && type.equals("styles")) {
                throw lacking(link.get());
            }
            return part;
        } catch (InvalidFormatException e) {
            throw new IOException(e);
        }
    }

    /** Counts a tab's sheet, and says whether it is one of cells, rather than a chart, a dialog or macros. */
    boolean admitWorksheet(String linkId) throws IOException {
        if (linkId.isEmpty() || !isOfType(link(linkId), "worksheet")) {
            return false;
        }
        ZipArchiveEntry sheet = entries.getEntry(target(link(linkId)));
        ofSheets.spend(sheet == null ? 0 : sheet.getSize());
        return true;
    }

    InputStream openSheet(String linkId) throws IOException {
        PackageRelationship link = link(linkId);
        InputStream sheet = entries.open(target(link));
        if (sheet == null) {
            throw lacking(link);
        }
        return sheet;
    }

    private PackageRelationship link(String id) throws IOException {
        PackageRelationship link = main.getRelationship(id);
        if (link == null) {
            throw new IOException("a sheet leads to no part");
        }
        return link;
    }

    private static Optional<PackageRelationship> ofType(PackageRelationshipCollection links, String type) {
        return StreamSupport.stream(links.spliterator(), false)
                .filter(link -> isOfType(link, type))
                .findFirst();
    }

    private static boolean isOfType(PackageRelationship link, String type) {
        return link.getRelationshipType().endsWith("/" + type);
    }

    private static String target(PackageRelationship link) {
        return Objects.toString(link.getTargetURI().getPath(), "").replaceFirst("^/", "");
    }

    private static IOException lacking(PackageRelationship link) {
        return new IOException("it lacks " + target(link));
    }
}
