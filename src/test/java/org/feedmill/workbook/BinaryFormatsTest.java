package org.feedmill.workbook;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.feedmill.testing.Conversion;
import org.feedmill.testing.Packed;
import org.junit.jupiter.api.Test;

/** The formats that POI cannot write, put together record by record. */
class BinaryFormatsTest {
    private static final String TEMPLATE =
            "tokenizer: {merged: fill}\nparser: {header: false, columns: [{name: a}, {name: b}, {name: c}]}";
    private static final String LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/";

    private static byte[] fields(Object... values) {
        ByteBuffer out = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);
        for (Object value : values) {
            switch (value) {
                case Integer number -> out.putInt(number);
                case Character number -> out.putChar(number);
                case Double number -> out.putDouble(number);
                case String text -> out.putInt(text.length()).put(text.getBytes(UTF_16LE));
                default -> out.put((byte[]) value);
            }
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    private static byte[] bytes(int... values) {
        byte[] bytes = new byte[values.length];
        for (int i = 0; i < values.length; i++) {
            bytes[i] = (byte) values[i];
        }
        return bytes;
    }

    private static byte[] xlsb(int type, Object... values) {
        byte[] data = fields(values);
        return fields(type < 0x80 ? bytes(type) : bytes(type | 0x80, type >> 7), bytes(data.length), data);
    }

    private static byte[] xls(int type, Object... values) {
        byte[] data = fields(values);
        return fields((char) type, (char) data.length, data);
    }

    private static String links(String... typesAndTargets) {
        StringBuilder xml = new StringBuilder(
                "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'>");
        for (int i = 0; i < typesAndTargets.length; i += 2) {
            xml.append("<Relationship Id='r%d' Type='%s' Target='%s'/>"
                    .formatted(i / 2, LINKS + typesAndTargets[i], typesAndTargets[i + 1]));
        }
        return xml + "</Relationships>";
    }

    @Test
    void xlsbWithEveryKindOfCell() throws IOException {
        byte[] sheet = fields(
                xlsb(0x91),
                xlsb(0, 0),
                xlsb(7, 0, 0, 0),
                xlsb(2, 1, 0, 150 << 2 | 3),
                xlsb(5, 2, 1, 43923.0),
                xlsb(0x23),
                xlsb(5, 0, 0, 666.0),
                xlsb(0x24),
                xlsb(0, 2),
                xlsb(8, 0, 0, "żółć"),
                xlsb(15, 0, bytes(1)),
                xlsb(16, 0, 2.5),
                xlsb(0, 4),
                xlsb(1, 0, 0),
                xlsb(11, 1, 0, bytes(7)),
                xlsb(0x92),
                xlsb(0xB0, 2, 3, 0, 0));
        byte[] book = Packed.zip(
                "[Content_Types].xml",
                        "<Types xmlns='http://schemas.openxmlformats.org/package/2006/content-types'><Default Extension='bin' ContentType='application/vnd.ms-excel.sheet.binary.macroEnabled.main'/><Default Extension='rels' ContentType='application/vnd.openxmlformats-package.relationships+xml'/></Types>",
                "_rels/.rels", links("officeDocument", "xl/workbook.bin"),
                "xl/_rels/workbook.bin.rels",
                        links("worksheet", "sheet.bin", "styles", "styles.bin", "sharedStrings", "strings.bin"),
                "xl/workbook.bin",
                        fields(xlsb(0x99, 1), xlsb(0x9C, 1, 1, "r0", "Hidden"), xlsb(0x9C, 0, 2, "r0", "Shown")),
                "xl/styles.bin",
                        fields(
                                xlsb(0x2C, (char) 164, "d/m/yy"),
                                xlsb(0x2F, 164 << 16),
                                xlsb(0x269),
                                xlsb(0x2F, 0),
                                xlsb(0x2F, 164 << 16),
                                xlsb(0x26A)),
                "xl/strings.bin", xlsb(0x13, bytes(0), "shared"),
                "xl/sheet.bin", sheet);

        Conversion result = Conversion.of(TEMPLATE, book);

        assertThat(result.values("rows")).containsExactly("shared,1.5,2024-04-03", "żółć,true,2.5", "żółć,null,null");
        assertThat(result.errors()).containsExactly("Shown 5 B5 b bad-value");
    }

    @Test
    void excel95WithItsCodePageAndItsCellsInAnyOrder() throws IOException {
        byte[] city = "Łódź".getBytes(Charset.forName("windows-1250"));
        byte[] stream = fields(
                xls(0x809, (char) 0x500, (char) 5),
                xls(0x42, (char) 1250),
                xls(0x41E, (char) 164, bytes(3, '0', '0', '0')),
                xls(0xE0, 0),
                xls(0xE0, 164 << 16),
                xls(0x85, 0, (char) 0, bytes(1, 'S')),
                xls(0x0A),
                xls(0x809, (char) 0x500, (char) 0x10),
                xls(0x203, (char) 1, (char) 1, (char) 1, 7.0),
                xls(0x204, (char) 0, (char) 2, (char) 0, (char) 4, city),
                xls(0x809, (char) 0x500, (char) 0x20),
                xls(0x203, (char) 0, (char) 1, (char) 0, 666.0),
                xls(0x0A),
                xls(0x06, (char) 0, (char) 0, (char) 0, 0, 0xFFFF0000),
                xls(0x207, (char) 4, city),
                xls(0x0A));

        assertThat(Conversion.of(TEMPLATE, Packed.ole("Book", stream)).values("rows"))
                .containsExactly("Łódź,null,Łódź", "null,007,null");
    }
}
