package org.feedmill.workbook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.feedmill.testing.Book;
import org.feedmill.testing.Book.Format;
import org.feedmill.testing.Book.Shown;
import org.feedmill.testing.Conversion;
import org.feedmill.testing.Packed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Damaged and oversized workbooks are refused with their cause, and honest ones that look like them are not. */
class BadWorkbooksTest {
    private static final String TEMPLATE = "parser: {header: false, columns: [{name: a}, {repeat: rest}]}\n";
    private static final String SHEET = "xl/worksheets/sheet1.xml";

    private static Book sample(Format file) {
        Book book = new Book(file);
        for (int n = 0; n < 300; n++) {
            book.row("text " + n, n, new Shown(45000 + n, "d/m/yy"));
        }
        return book;
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void aCutFileIsRefused(Format file) {
        byte[] whole = sample(file).bytes();

        for (int length = 8; length < whole.length - 600; length += whole.length / 25) {
            assertThat(Conversion.of(TEMPLATE, Arrays.copyOf(whole, length)).errors())
                    .as("cut at %d", length)
                    .last()
                    .asString()
                    .endsWith("bad-file");
        }
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void aChangedByteGivesAVerdictAndInXlsxNoOtherRows(Format file) {
        byte[] whole = sample(file).bytes();
        List<String> rows = Conversion.of(TEMPLATE, whole).rows();
        Random random = new Random(4);

        for (int i = 0; i < 150; i++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(whole.length)] ^= (byte) (1 + random.nextInt(255));
            Conversion result = Conversion.of(TEMPLATE, damaged);

            assertThat(result.exit()).as(result.said()).isIn(0, 3, 4);
            if (file == Format.XLSX && result.exit() != 4) {
                assertThat(result.rows()).isEqualTo(rows);
            }
        }
    }

    @Test
    void anHonestSheetThatRepeatsItselfIsRead() throws IOException {
        byte[] book = Packed.xlsxOf("<row><c t=\"s\"><v>0</v></c><c><v>0</v></c></row>".repeat(200_000));

        assertThat(book.length).as("past POI's ratio of 100").isLessThan(80_000);
        assertThat(Conversion.of(TEMPLATE, book).counts()).containsExactly(200_000L, 0L, 0L);
    }

    @Test
    void whateverUnpacksTooFarIsRefused() throws IOException {
        String template = TEMPLATE + "tokenizer: {merged: fill}\nlimits: {unpackedSize: 1 MiB}";
        String row = "<row><c t=\"s\"><v>0</v></c></row>";

        for (byte[] bomb : List.of(
                Packed.xlsxOf(" ".repeat(2 << 20)),
                Packed.edit(
                        Packed.xlsxOf(row.repeat(100)),
                        "xl/sharedStrings.xml",
                        xml -> xml.replace("shared<", "x".repeat(30_000) + "<")),
                Packed.xlsxOf(
                        "<row><c r=\"XFD1\"><v>1</v></c></row>" + "<row><c r=\"XFD\"><v>1</v></c></row>".repeat(100)),
                Packed.xlsxOf("<row r=\"999999999\"><c><v>1</v></c></row>"),
                Book.xlsx().row("x").merge("A1:XFD100000").bytes())) {
            assertThat(Conversion.of(template, bomb).said()).contains("refused", "limits.unpackedSize");
        }
    }

    @Test
    void aHugeCellIsRefusedBeforeItIsHeld() throws IOException {
        assertThat(Conversion.of(
                                TEMPLATE + "limits: {recordSize: 1 KiB}",
                                Packed.xlsxOf("<row><c t=\"str\"><v>" + "x".repeat(1 << 20) + "</v></c></row>"))
                        .said())
                .contains("such as a cell", "limits.recordSize");
    }

    @Test
    void entitiesDeepNestingAndRowsOutOfOrderAreRefused() throws IOException {
        byte[] entity = Packed.edit(
                Packed.xlsxOf("<row><c t=\"str\"><v>&e;</v></c></row>"),
                SHEET,
                xml -> xml.replace("<worksheet", "<!DOCTYPE worksheet [<!ENTITY e 'x'>]><worksheet"));

        assertThat(Conversion.of(TEMPLATE, entity).said()).contains("refused", "DTD");
        assertThat(Conversion.of(TEMPLATE, Packed.xlsxOf("<a>".repeat(5000) + "</a>".repeat(5000)))
                        .said())
                .contains("nested more than 100");
        assertThat(Conversion.of(
                                TEMPLATE,
                                Packed.xlsxOf("<row r=\"2\"><c><v>1</v></c></row><row r=\"1\"><c><v>1</v></c></row>"))
                        .said())
                .contains("row 1 stands after row 2");
    }

    @Test
    void anotherKindOfDocumentIsNoArchive() throws IOException {
        assertThat(Conversion.of(TEMPLATE, Packed.zip("mimetype", "x", "META-INF/manifest.xml", "<a/>"))
                        .said())
                .contains("refused", "save it as xlsx");
    }

    @Test
    void withoutItsStylesADateWouldPassForANumber() throws IOException {
        byte[] book = Packed.edit(
                Book.xlsx().row(1).bytes(),
                "xl/_rels/workbook.xml.rels",
                links -> links.replace("styles.xml", "gone.xml"));

        assertThat(Conversion.of(TEMPLATE, book).said()).contains("refused", "it lacks xl/gone.xml");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<n%d/>", "<a n%d=''/>", "<a xmlns:n%d='u'/>", "<?n%d?>"})
    void endlesslyNewNamesAreRefused(String piece) throws IOException {
        String xml = IntStream.range(0, 20_000).mapToObj(piece::formatted).collect(Collectors.joining());

        assertThat(Conversion.of(TEMPLATE, Packed.xlsxOf(xml)).said()).contains("refused", "different names");
    }

    @Test
    void aTagMayNotBeAsLongAsAText() throws IOException {
        String text = "x".repeat(3 << 20);

        assertThat(Conversion.of(TEMPLATE, Packed.xlsxOf("<row a='" + text + "'/>"))
                        .said())
                .contains("refused", "a tag of more than");
        assertThat(Conversion.of(
                                TEMPLATE + "tokenizer: {merged: fill}",
                                Packed.xlsxOf("<row><c t='str'><v>" + text + "</v></c></row>"))
                        .values("rows"))
                .containsExactly(text);
    }

    @Test
    void aSheetCountsForEachTabThatLeadsToIt() throws IOException {
        byte[] book = Packed.edit(
                Packed.xlsxOf("<a/>".repeat(25_000)),
                "xl/workbook.xml",
                xml -> xml.replaceFirst("<sheet [^>]*>", "$0".repeat(20)));

        assertThat(Conversion.of(TEMPLATE + "limits: {unpackedSize: 1 MiB}", book)
                        .said())
                .contains("refused", "limits.unpackedSize");
    }

    @Test
    void anXlsCountsEachTimeThatItsTabsHaveItReadAgain() throws IOException {
        ByteBuffer stream = ByteBuffer.allocate(1 << 14).order(ByteOrder.LITTLE_ENDIAN);
        int begin = 0x0002_0809;
        int end = 0x0A;
        stream.putInt(begin).putChar((char) 0x600);
        for (int offset = 500; offset > 0; offset--) {
            stream.putInt(0x0007_0085).putInt(offset).put(new byte[3]);
        }
        stream.putInt(end);
        for (int sheet = 0; sheet < 500; sheet++) {
            stream.putInt(begin).putChar((char) 0x600).putInt(end);
        }

        assertThat(Conversion.of(TEMPLATE + "limits: {unpackedSize: 1 MiB}", Packed.ole("Workbook", stream.array()))
                        .said())
                .contains("refused", "limits.unpackedSize");
    }

    @Test
    void whatPoiWouldBuildAHugeTreeOfIsRefused() throws IOException {
        String nodes = "<a/>".repeat(200_000);
        byte[] book = Packed.edit(Packed.xlsxOf(""), "_rels/.rels", xml -> xml.replace("</", nodes + "</"));

        assertThat(Conversion.of(TEMPLATE, book).said()).contains("refused", "lists of parts", "limits.held");
        assertThat(Conversion.of(
                                TEMPLATE,
                                Packed.ole("EncryptionInfo", ("\4\0\4\0@\0\0\0<a>" + nodes + "</a>").getBytes(UTF_8)))
                        .said())
                .contains("refused", "encryption is not sound");
    }

    @ParameterizedTest
    @CsvSource({
        "[Content_Types].xml, DOCTYPE",
        "_rels/.rels, _rels/.rels cannot be read",
        "xl/_rels/workbook.xml.rels, DOCTYPE",
        "xl/workbook.xml, DTD",
        "xl/styles.xml, DTD",
        "xl/sharedStrings.xml, DTD"
    })
    void noPartMayDeclareAnEntity(String part, String cause) throws IOException {
        byte[] book = Packed.edit(
                Book.xlsx().row("a").bytes(), part, xml -> xml.replace("?>", "?><!DOCTYPE a [<!ENTITY e 'x'>]>"));

        assertThat(Conversion.of(TEMPLATE, book).said()).contains("refused", cause);
    }
}
