package org.feedmill.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipOutputStream;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.feedmill.testing.Packed;
import org.feedmill.unpack.Archive;

/**
 * Packs a fuzzer's input into a zip or an OLE file, so that mutations reach what is inside, and not just a checksum.
 *
 * <p>A line {@code @NAME} starts a part, and {@code %0a} is a byte. In a part of xls or xlsb, a line of three hex digits, a space
 * and data is a record. A part named {@code *.gz} or {@code *.zip} is packed once more. A line {@code !0123 BYTES} overwrites the
 * finished file at that hex offset, and {@code !-0123 BYTES} so far from its end.
 */
final class Container {
    private static final Pattern ESCAPE = Pattern.compile("%(\\p{XDigit}{2})");
    private static final Pattern RECORD = Pattern.compile("(?s)(\\p{XDigit}{3}) (.*)");
    private static final Pattern PATCH = Pattern.compile("(?s)!(-?\\p{XDigit}{1,4}) (.*)");
    private static final Pattern OLE_NAME = Pattern.compile("\\w{1,31}");

    private final Map<String, ByteArrayOutputStream> parts = new LinkedHashMap<>();
    private final Map<Integer, byte[]> patches = new LinkedHashMap<>();

    Container(byte[] input) {
        String name = "";
        for (String line : new String(input, ISO_8859_1).split("\n", -1)) {
            Matcher patch = PATCH.matcher(line);
            if (line.startsWith("@")) {
                name = line.substring(1);
            } else if (patch.matches()) {
                patches.put(Integer.parseInt(patch.group(1), 16), bytes(patch.group(2)));
            } else if (!line.isEmpty()) {
                write(name, line, parts.computeIfAbsent(name, _ -> new ByteArrayOutputStream()));
            }
        }
    }

    private static void write(String part, String line, ByteArrayOutputStream out) {
        Matcher record = RECORD.matcher(line);
        boolean isXls = part.equals("Workbook") || part.equals("Book");
        if (!record.matches() || !(isXls || part.endsWith(".bin"))) {
            out.writeBytes(bytes(line));
            return;
        }
        byte[] data = bytes(record.group(2));
        for (int number : new int[] {HexFormat.fromHexDigits(record.group(1)), data.length}) {
            if (isXls) {
                out.write(number);
                out.write(number >> Byte.SIZE);
            } else {
                writeBySevenBits(number, out);
            }
        }
        out.writeBytes(data);
    }

    private static void writeBySevenBits(int number, ByteArrayOutputStream out) {
        int rest = number;
        for (; rest > 0x7F; rest >>= 7) {
            out.write(rest | 0x80);
        }
        out.write(rest);
    }

    private static byte[] bytes(String escaped) {
        return ESCAPE.matcher(escaped)
                .replaceAll(hex -> Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(hex.group(1)))))
                .getBytes(ISO_8859_1);
    }

    byte[] zip() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(file)) {
            for (Map.Entry<String, ByteArrayOutputStream> part : parts.entrySet()) {
                String name = part.getKey();
                byte[] content = part.getValue().toByteArray();
                zip.putNextEntry(Archive.newEntry(name));
                zip.write(
                        name.endsWith(".gz")
                                ? Packed.gzip(content)
                                : name.endsWith(".zip") ? Packed.zip("inner", content) : content);
            }
        }
        return patched(file);
    }

    /** Each part is a member. */
    byte[] gzip() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        for (ByteArrayOutputStream part : parts.values()) {
            file.writeBytes(Packed.gzip(part.toByteArray()));
        }
        return patched(file);
    }

    byte[] ole() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (POIFSFileSystem container = new POIFSFileSystem()) {
            for (Map.Entry<String, ByteArrayOutputStream> part : parts.entrySet()) {
                if (OLE_NAME.matcher(part.getKey()).matches()
                        && !container.getRoot().hasEntryCaseInsensitive(part.getKey())) {
                    container.createDocument(
                            new ByteArrayInputStream(part.getValue().toByteArray()), part.getKey());
                }
            }
            container.writeFilesystem(file);
        }
        return patched(file);
    }

    private byte[] patched(ByteArrayOutputStream whole) {
        byte[] file = whole.toByteArray();
        patches.forEach((offset, bytes) -> {
            int at = Math.floorMod(offset, Math.max(file.length, 1));
            System.arraycopy(bytes, 0, file, at, Math.min(bytes.length, file.length - at));
        });
        return file;
    }
}
