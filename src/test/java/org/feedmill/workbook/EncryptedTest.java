package org.feedmill.workbook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HexFormat;
import org.apache.commons.io.IOUtils;
import org.apache.poi.hssf.record.crypto.Biff8EncryptionKey;
import org.apache.poi.poifs.crypt.Decryptor;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.crypt.EncryptionMode;
import org.apache.poi.poifs.crypt.Encryptor;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.feedmill.testing.Book;
import org.feedmill.testing.Book.Format;
import org.feedmill.testing.Conversion;
import org.feedmill.testing.Packed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EncryptedTest {
    private static final String PARSER = "parser: {columns: [{name: id, type: integer}, {name: city}]}";
    private static final String SECRET = "sécret-007";

    private static byte[] encrypted(String mode, String password) throws Exception {
        Book book = new Book(mode.equals("xls") ? Format.XLS : Format.XLSX)
                .sheet("A")
                .row("id", "city")
                .row(1, "Oslo")
                .sheet("B")
                .row("id", "city")
                .row("x", "Rome")
                .row(2, "Łódź");
        if (mode.equals("xls")) {
            Biff8EncryptionKey.setCurrentUserPassword(password);
            try {
                return book.bytes();
            } finally {
                Biff8EncryptionKey.setCurrentUserPassword(null);
            }
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (POIFSFileSystem container = new POIFSFileSystem()) {
            Encryptor encryptor = new EncryptionInfo(EncryptionMode.valueOf(mode)).getEncryptor();
            encryptor.confirmPassword(password);
            try (OutputStream plain = encryptor.getDataStream(container)) {
                plain.write(book.bytes());
            }
            container.writeFilesystem(out);
        }
        return out.toByteArray();
    }

    private static Conversion convert(String password, byte[] file) {
        Conversion result =
                Conversion.of((password.isEmpty() ? "" : "tokenizer: {password: " + password + "}\n") + PARSER, file);
        assertThat(result.said() + result.text("report.json") + result.text("errors.ndjson"))
                .doesNotContain("sécret");
        return result;
    }

    @ParameterizedTest
    @ValueSource(strings = {"agile", "standard", "xls"})
    void onlyThePasswordOpensTheFileAndItsRejects(String mode) throws Exception {
        byte[] file = encrypted(mode, SECRET);

        Conversion opened = convert(SECRET, file);

        assertThat(opened.values("rows")).containsExactly("1,Oslo", "2,Łódź");
        assertThat(convert("", file).said()).contains("refused", "Set tokenizer.password");
        assertThat(convert("sécret-8", file).errors()).containsExactly("bad-file");
        assertThat(convert("", opened.files().get("rejects.xlsx")).errors()).containsExactly("bad-file");
        assertThat(convert(SECRET, opened.files().get("rejects.xlsx")).errors()).containsExactly("B 2 A2 id bad-value");
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "xls"})
    void oneThatIsOnlyProtectedNeedsNone(String mode) throws Exception {
        byte[] file = encrypted(mode, Decryptor.DEFAULT_PASSWORD);

        assertThat(convert("", file).values("rows")).hasSize(2);
        assertThat(convert(SECRET, file).values("rows")).hasSize(2);
    }

    @Test
    void anXlsWhoseStreamIsCutInsideASoundContainerEndsThere() throws Exception {
        byte[] stream;
        try (POIFSFileSystem whole = new POIFSFileSystem(new ByteArrayInputStream(encrypted("xls", SECRET)))) {
            stream = IOUtils.toByteArray(whole.createDocumentInputStream("Workbook"));
        }
        for (int length = stream.length - 4; length > 1000; length -= 97) {
            Conversion result = convert(SECRET, Packed.ole("Workbook", Arrays.copyOf(stream, length)));

            assertThat(result.exit()).isEqualTo(4);
            assertThat(result.said()).contains("damaged or cut short");
        }
    }

    /** With XOR, what POI gives past the end can be records without end. */
    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aProtectedXlsWithNoEndIsRefused() throws Exception {
        byte[] stream = HexFormat.of().parseHex("0908040000060500" + "2f000600000059b30a9a");

        assertThat(convert("", Packed.ole("Workbook", stream)).said()).contains("it ends too early");
    }
}
