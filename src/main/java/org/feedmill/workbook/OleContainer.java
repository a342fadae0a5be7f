package org.feedmill.workbook;

import java.io.IOException;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.util.stream.Stream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.crypt.EncryptionMode;
import org.apache.poi.poifs.crypt.Encryptor;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.DocumentEntry;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.feedmill.config.Limits;
import org.feedmill.unpack.Archive;
import org.feedmill.unpack.Input;

/** The file system in a file that holds an xls, or an encrypted xlsx or xlsb. */
final class OleContainer {
    /** POI builds a tree of the XML that describes the encryption, which takes a few thousand bytes. */
    private static final int LONGEST_DESCRIPTION = 256 << 10;

    private OleContainer() {}

    static Workbook open(Input input, Limits limits, Password password) throws IOException {
        DirectoryNode root =
                input.closing(new POIFSFileSystem(input.channel(), true)).getRoot();
        Book book = root.hasEntryCaseInsensitive("EncryptionInfo")
                ? decrypt(root, input, limits, password)
                : openXls(root, input, limits, password);
        return new Workbook(book, input, limits, password.ifNeeded());
    }

    private static Book decrypt(DirectoryNode root, Input input, Limits limits, Password password) throws IOException {
        if (root.getEntryCaseInsensitive("EncryptionInfo") instanceof DocumentEntry description
                && description.getSize() > LONGEST_DESCRIPTION) {
            throw new IOException("its encryption is not sound");
        }
        EncryptionInfo info = new EncryptionInfo(root);
        password.unlock(info);
        try {
            input.replace(info.getDecryptor().getDataStream(root), Workbook.THING);
        } catch (GeneralSecurityException e) {
            throw new IOException(e);
        }
        return BookPackage.open(Archive.open(input, limits), input, limits);
    }

    /** A file for both Excel 95 and 97 has both streams. */
    private static Book openXls(DirectoryNode root, Input input, Limits limits, Password password) throws IOException {
        String name = Stream.of("Workbook", "Book")
                .filter(root::hasEntryCaseInsensitive)
                .findFirst()
                .orElseThrow(Workbook::notOne);
        return new XlsBook(
                new XlsRecords(
                        () -> root.createDocumentInputStream(root.getEntryCaseInsensitive(name)), password, input),
                input.openSpill(),
                limits);
    }

    /** Encrypts what is written, and passes it on when it is closed. Until then it takes heap. */
    static OutputStream encrypting(OutputStream target, String password) throws IOException {
        POIFSFileSystem container = new POIFSFileSystem();
        Encryptor encryptor = new EncryptionInfo(EncryptionMode.agile).getEncryptor();
        encryptor.confirmPassword(password);
        try {
            return new ProxyOutputStream(encryptor.getDataStream(container)) {
                @Override
                public void close() throws IOException {
                    try (container;
                            target) {
                        super.close();
                        container.writeFilesystem(target);
                    }
                }
            };
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JVM has AES", e);
        }
    }
}
