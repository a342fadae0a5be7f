package org.feedmill.workbook;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BrokenInputStream;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.FilePassRecord;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.util.CodePageUtil;
import org.feedmill.config.Refusal;
import org.feedmill.unpack.Allowance;
import org.feedmill.unpack.Input;
import org.jspecify.annotations.Nullable;

/**
 * The records of an xls, decrypted, part by part: first the workbook's own, then each sheet's. Only those that a caller reads
 * are parsed, so a drawing or formula that POI cannot parse does no harm.
 */
final class XlsRecords {
    static final int END_OF_PART = -1;

    private static final int EXCEL_97 = 0x0600;
    private static final int HEAD_BYTES = 4;
    private static final int CIPHER_BLOCK = 1024;

    private final IOSupplier<InputStream> opener;
    private final Password password;
    private final Input input;
    private final boolean isExcel95;

    /** Tabs in another order than their sheets have the stream read again for each. */
    private final Allowance ofRereading;

    private RecordInputStream in;
    private @Nullable EncryptionInfo encryption;
    private int plainBytes;
    private int codePage = CodePageUtil.CP_WINDOWS_1252;
    private long bytesOfPass;
    private int part;
    private int depth = 1;

    /** Starts in the workbook's own part. */
    XlsRecords(IOSupplier<InputStream> opener, Password password, Input input) throws IOException {
        this.opener = opener;
        this.password = password;
        this.input = input;
        this.ofRereading = input.newAllowance();
        this.in = new RecordInputStream(opener.get());
        if (nextRecord() != BOFRecord.sid) {
            throw new IOException("it does not start as a workbook does");
        }
        this.isExcel95 = in.readUShort() < EXCEL_97;
    }

    /** The record at hand. */
    RecordInputStream in() {
        return in;
    }

    boolean isExcel95() {
        return isExcel95;
    }

    void setCodePage(int stated) {
        codePage = stated;
    }

    /** The type of the part's next record, or {@link #END_OF_PART}. A chart in a sheet has cells of its own, which are left out. */
    int next() throws IOException {
        while (depth > 0) {
            int type = nextRecord();
            if (type == BOFRecord.sid || type == EOFRecord.sid) {
                depth += type == BOFRecord.sid ? 1 : -1;
            } else if (type == FilePassRecord.sid && encryption == null) {
                startDecrypting();
            } else if (depth == 1) {
                return type;
            }
        }
        return END_OF_PART;
    }

    private int nextRecord() throws IOException {
        in.readRemainder();
        if (!in.hasNextRecord()) {
            throw new EOFException();
        }
        in.nextRecord();
        plainBytes += encryption == null ? HEAD_BYTES + in.remaining() : 0;
        bytesOfPass += HEAD_BYTES + in.remaining();
        input.noteFetched(HEAD_BYTES + in.remaining());
        return in.getSid();
    }

    private void startDecrypting() throws IOException {
        if (isExcel95) {
            throw Refusal.badFile(
                    "The workbook has a password of Excel 95, which is not read. Save it in a later format.");
        }
        encryption = new FilePassRecord(in).getEncryptionInfo();
        password.unlock(encryption);
        rewind();
    }

    /** Goes back into the workbook's own part. The cipher runs from the start of the stream, so nothing can be sought. */
    private void rewind() throws IOException {
        InputStream stream = opener.get();
        if (encryption == null) {
            in = new RecordInputStream(stream);
            nextRecord();
        } else {
            stream.skipNBytes(plainBytes);
            in = new RecordInputStream(withHardEnd(stream), encryption, plainBytes);
        }
        part = 0;
        depth = 1;
    }

    /** Past a stream's end, POI's ciphers give their last block again and again. Zeros fill that block up, and are no record. */
    private static InputStream withHardEnd(InputStream stream) {
        return new SequenceInputStream(
                new SequenceInputStream(stream, new ByteArrayInputStream(new byte[CIPHER_BLOCK])),
                new BrokenInputStream(EOFException::new));
    }

    /** Moves to the start of a sheet, by its place in the stream from 1. */
    void moveToPart(int wanted) throws IOException {
        if (wanted <= part) {
            ofRereading.spend(bytesOfPass);
            bytesOfPass = 0;
            rewind();
        }
        for (; part < wanted; part++) {
            while (next() != END_OF_PART) {
                in.readRemainder();
            }
            if (nextRecord() != BOFRecord.sid) {
                throw new IOException("a sheet is missing");
            }
            depth = 1;
        }
    }

    /** Reads a text whose length takes one byte or two. Before Excel 97, it is in the workbook's code page. */
    String text(boolean isShort) throws IOException {
        int length = isShort ? in.readUByte() : in.readUShort();
        if (isExcel95) {
            byte[] bytes = new byte[length];
            in.readFully(bytes);
            return CodePageUtil.getStringFromCodePage(bytes, codePage);
        }
        if (length == 0) {
            return "";
        }
        return (in.readByte() & 1) == 0 ? in.readCompressedUnicode(length) : in.readUnicodeLEString(length);
    }
}
