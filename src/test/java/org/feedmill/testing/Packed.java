package org.feedmill.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;

/** Makes and takes apart gzip and zip files. */
public final class Packed {
    private Packed() {}

    public static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (OutputStream packer = new GZIPOutputStream(out)) {
            packer.write(content);
        }
        return out.toByteArray();
    }

    /** Each name is followed by its content, as text or bytes. */
    public static byte[] zip(Object... namesAndContents) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            for (int i = 0; i < namesAndContents.length; i += 2) {
                zip.putNextEntry(new ZipEntry((String) namesAndContents[i]));
                zip.write(
                        namesAndContents[i + 1] instanceof byte[] bytes
                                ? bytes
                                : ((String) namesAndContents[i + 1]).getBytes(UTF_8));
            }
        }
        return out.toByteArray();
    }

    public static Map<String, byte[]> unzip(byte[] archive) throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                entries.put(entry.getName(), zip.readAllBytes());
            }
        }
        return entries;
    }

    /** The archive with one entry's text changed. */
    public static byte[] edit(byte[] archive, String name, UnaryOperator<String> change) throws IOException {
        Map<String, byte[]> entries = unzip(archive);
        entries.put(name, change.apply(new String(entries.get(name), UTF_8)).getBytes(UTF_8));
        return zip(entries.entrySet().stream()
                .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                .toArray());
    }

    /** An xlsx whose one sheet has this XML for its rows, and whose one shared string is {@code shared}. */
    public static byte[] xlsxOf(String rows) throws IOException {
        return edit(
                Book.xlsx().row("shared").bytes(),
                "xl/worksheets/sheet1.xml",
                sheet -> sheet.substring(0, sheet.indexOf("<sheetData>")) + "<sheetData>" + rows
                        + "</sheetData></worksheet>");
    }

    /** The container of an xls, with one stream. */
    public static byte[] ole(String name, byte[] stream) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (POIFSFileSystem container = new POIFSFileSystem()) {
            container.createDocument(new ByteArrayInputStream(stream), name);
            container.writeFilesystem(file);
        }
        return file.toByteArray();
    }
}
